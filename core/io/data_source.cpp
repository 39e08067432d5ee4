#include "io/data_source.h"

#include "base/parallel.h"
#include "base/text.h"
#include "data/phantoms.h"
#include "io/class_folders.h"
#include "monitor/process_usage.h"

#include <QFileInfo>

namespace pb {
namespace {

bool namesBuiltIn(const Settings& settings) {
    return builtInDataSets().find(lowerCase(toText(settings.value("dataset.name")))) != nullptr;
}

/// All at once, so that the user does not need a run to find each.
void refuseDamaged(std::vector<Problem> damaged) {
    constexpr std::size_t most = 20;
    if (const std::size_t count = damaged.size(); count > most) {
        damaged.resize(most);
        damaged.push_back({Message::tr("In all, %1 images cannot be read.").arg(count)});
    }
    if (!damaged.empty())
        throw InputError(std::move(damaged));
}

DataSource openPhantoms(const Settings& settings) {
    return {.name = "phantoms",
            .isSynthetic = true,
            .catalogue = phantomCatalogue(settings.integer("dataset.n_samples")),
            .read = drawPhantom,
            .preferredSize = 48};
}

} // namespace

const Registry<DataSource (*)(const Settings&)>& builtInDataSets() {
    static const Registry<DataSource (*)(const Settings&)> registry{
        {"phantoms",
         Message::tr("Synthetic MRI-like slices in four classes, generated on the spot."),
         openPhantoms}};
    return registry;
}

SettingSpecs DataSource::settings() {
    return {
        {.key = "dataset.name",
         .kind = Kind::Text,
         .label = Message::tr("Data set"),
         .help = Message::tr("A built-in set, such as phantoms. With a data_path, only a label."),
         .usedWhen =
             [](const Settings& settings) {
                 return !settings.has("dataset.data_path") || !namesBuiltIn(settings);
             }},
        {.key = "dataset.data_path",
         .kind = Kind::Folder,
         .label = Message::tr("Folder"),
         .help = Message::tr("A folder with one folder of images for each class, directly or "
                             "under train, val and test.")},
        {.key = "dataset.n_samples",
         .kind = Kind::Integer,
         .label = Message::tr("Generated images"),
         .help = Message::tr("The size of a generated data set."),
         .fallback = 6000,
         .range = {8, 1e6},
         .usedWhen = [](const Settings& settings) { return !settings.has("dataset.data_path"); }},
        {.key = "dataset.image_size",
         .kind = Kind::Integer,
         .label = Message::tr("Image size"),
         .help = Message::tr("Images are stretched to this many pixels square. By default 48 for "
                             "phantoms, and otherwise 224 for resnet18 and 64 for small_cnn."),
         .range = {8, 2048}},
        {.key = "dataset.validation_split",
         .kind = Kind::Real,
         .label = Message::tr("Validation share"),
         .help = Message::tr("The share of each class that is held out, unless the data has its "
                             "own val folder."),
         .fallback = 0.08,
         .range = {.lower = 0, .upper = 1, .excludesLower = true, .excludesUpper = true}},
        {.key = "dataset.num_workers",
         .kind = Kind::Integer,
         .label = Message::tr("Workers"),
         .help = Message::tr("Accepted from the paper's files, and never used: images are decoded "
                             "once, on all cores."),
         .range = {0, 1e4},
         .usedWhen = [](const Settings&) { return false; }},
    };
}

void DataSource::check(const Settings& settings, std::vector<Problem>& problems) {
    const std::string builtIn = join(builtInDataSets().names());
    if (settings.has("dataset.data_path")) {
        const std::string& path = settings.text("dataset.data_path");
        if (!QFileInfo(QString::fromStdString(path)).isDir())
            problems.push_back({Message::tr("There is no folder %1. Give the folder that holds "
                                            "one folder of images for each class.")
                                    .arg(path),
                                "dataset.data_path"});
    } else if (!settings.has("dataset.name")) {
        problems.push_back({Message::tr("No data set is named. Give a folder of images here, or "
                                        "set dataset.name to a built-in set (%1).")
                                .arg(builtIn),
                            "dataset.data_path"});
    } else if (!namesBuiltIn(settings)) {
        problems.push_back({Message::tr("'%1' is not a built-in data set (%2). Give its folder in "
                                        "dataset.data_path.")
                                .arg(settings.text("dataset.name"))
                                .arg(builtIn),
                            "dataset.name"});
    }
}

DataSource DataSource::open(const Settings& settings) {
    if (!settings.has("dataset.data_path"))
        return builtInDataSets().at(lowerCase(settings.text("dataset.name")))(settings);
    DataSource source =
        openClassFolders(QString::fromStdString(settings.text("dataset.data_path")));
    if (settings.has("dataset.name") && !namesBuiltIn(settings))
        source.name = settings.text("dataset.name");
    return source;
}

ImageSet DataSource::load(int size, const Control& control) const {
    const std::size_t count = catalogue.records.size();
    const double bytes = static_cast<double>(count) * size * size; // if all are grey
    if (bytes > 0.8 * static_cast<double>(physicalMemoryBytes()))
        throw InputError(
            Message::tr("At this size the images take %1 GB or more, which is more memory "
                        "than there is to spare. Use a smaller size.")
                .arg(formatNumber(bytes / 1e9, 3)),
            "dataset.image_size");
    ImageSet set{.catalogue = catalogue, .size = size, .images = std::vector<Pixels>(count)};
    std::vector<Problem> damaged(count);
    parallelFor(count, [&](std::size_t record) {
        control.throwIfCancelled();
        try {
            set.images[record] = read(record, size);
        } catch (const InputError& error) {
            damaged[record] = error.problems().front();
        }
    });
    std::erase_if(damaged, [](const Problem& problem) { return problem.message.empty(); });
    refuseDamaged(std::move(damaged));
    return set;
}

} // namespace pb
