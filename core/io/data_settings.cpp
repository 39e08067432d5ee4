// DataSource::settings.

#include "base/text.h"
#include "io/data_source.h"

namespace pb {
namespace {

bool isGenerated(const Settings& settings) {
    return !settings.has("dataset.data_path") &&
           lowerCase(toText(settings.value("dataset.name"))) == "phantoms";
}

bool isReal(const Settings& settings) {
    return !isGenerated(settings);
}

bool isLocal(const Settings& settings) {
    return settings.has("dataset.data_path");
}

bool hasTable(const Settings& settings) {
    return settings.has("dataset.labels");
}

} // namespace

SettingSpecs DataSource::settings() {
    return {
        {.key = "dataset.name",
         .kind = Kind::Text,
         .label = Message::tr("Data set"),
         .help = Message::tr(
             "A built-in set: phantoms, alzheimer_mri, skin_lesions or, for regression, "
             "gaussian_covariates_and_noise. With a data_path, only a label."),
         .usedWhen =
             [](const Settings& settings) {
                 return !isLocal(settings) ||
                        lowerCase(toText(settings.value("dataset.name"))) != "phantoms";
             }},
        {.key = "dataset.data_path",
         .kind = Kind::Folder,
         .label = Message::tr("Path"),
         .help = Message::tr("A folder of images, DICOM slices or Parquet files, or one .parquet "
                             "or MedMNIST .npz file. For regression, a CSV or Parquet table. It "
                             "wins over the name.")},
        {.key = "dataset.labels",
         .kind = Kind::File,
         .label = Message::tr("Label table"),
         .help = Message::tr(
             "A CSV file with a row for each image. Without one, each class needs its own folder."),
         .usedWhen = isLocal},
        {.key = "dataset.id_column",
         .kind = Kind::Text,
         .label = Message::tr("Image column"),
         .help = Message::tr("The column that names the images. Needed only if several could."),
         .usedWhen = hasTable},
        {.key = "dataset.label_column",
         .kind = Kind::Text,
         .label = Message::tr("Label column"),
         .help = Message::tr(
             "The column of classes, or the one-hot columns with commas, if it is not obvious."),
         .usedWhen = isReal},
        {.key = "dataset.group_column",
         .kind = Kind::Text,
         .label = Message::tr("Patient column"),
         .help = Message::tr("Images with the same value stay on one side of every split and in "
                             "one client. For DICOM, PatientID needs no table."),
         .usedWhen = isReal},
        {.key = "dataset.client_column",
         .kind = Kind::Text,
         .label = Message::tr("Hospital column"),
         .help = Message::tr("Each value is one federated client, instead of a drawn partition."),
         .usedWhen =
             [](const Settings& settings) {
                 return isReal(settings) && settings.flag("federated.enabled");
             }},
        {.key = "dataset.delimiter",
         .kind = Kind::Text,
         .label = Message::tr("Separator"),
         .help =
             Message::tr("The table's separator, or the word tab or spaces, if it is not obvious."),
         .usedWhen = hasTable},
        {.key = "dataset.header_row",
         .kind = Kind::Integer,
         .label = Message::tr("Header row"),
         .help = Message::tr("The line of the column names, from 1, if it is not obvious. With 0 "
                             "there is none, and the columns are called 1, 2 and so on."),
         .range = {0, 1e6},
         .usedWhen = hasTable},
        {.key = "dataset.window_center",
         .kind = Kind::Real,
         .label = Message::tr("DICOM window centre"),
         .help = Message::tr("The value that becomes mid-grey, such as 40 for brain CT. By "
                             "default, each file's own window, or else each slice's whole range."),
         .usedWhen = isLocal},
        {.key = "dataset.window_width",
         .kind = Kind::Real,
         .label = Message::tr("DICOM window width"),
         .help = Message::tr("The range of values from black to white, such as 80 for brain CT."),
         .range = {1, 1e12},
         .usedWhen = isLocal},
        {.key = "dataset.n_samples",
         .kind = Kind::Integer,
         .label = Message::tr("Generated records"),
         .help =
             Message::tr("The size of a generated data set. For regression, the default is 200."),
         .fallback = 6000,
         .range = {8, 1e6},
         .usedWhen = isGenerated},
        {.key = "dataset.image_size",
         .kind = Kind::Integer,
         .label = Message::tr("Image size"),
         .help =
             Message::tr("Images are stretched to this many pixels square. By default 48 for "
                         "phantoms, and otherwise 64 for small_cnn and 224 for the other models."),
         .range = {8, 2048}},
        {.key = "dataset.validation_split",
         .kind = Kind::Real,
         .label = Message::tr("Validation share"),
         .help = Message::tr("The share of each class that is held out for validation, unless the "
                             "data has its own."),
         .fallback = 0.08,
         .range = {.lower = 0, .upper = 1, .excludesLower = true, .excludesUpper = true}},
        {.key = "dataset.test_split",
         .kind = Kind::Real,
         .label = Message::tr("Test share"),
         .help = Message::tr("The share of each class that is held out first, to report the result "
                             "on, unless the data has its own. Early stopping never sees it."),
         .fallback = 0.0,
         .range = {.lower = 0, .upper = 1, .excludesUpper = true}},
        {.key = "dataset.split_seed",
         .kind = Kind::Integer,
         .label = Message::tr("Split seed"),
         .help = Message::tr("Picks the held-out records, so that runs with different seeds can "
                             "share them. By default, the experiment's seed."),
         .range = {0, 4294967295}},
        {.key = "dataset.num_workers",
         .kind = Kind::Integer,
         .label = Message::tr("Workers"),
         .help = Message::tr("Accepted from the paper's files, and never used: images are decoded "
                             "once, on all cores."),
         .range = {0, 1e4},
         .usedWhen = [](const Settings&) { return false; }},
    };
}

} // namespace pb
