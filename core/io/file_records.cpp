// Records that are one file each.

#include "base/parallel.h"
#include "io/dicom_file.h"
#include "io/files.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/labels.h"

namespace pb {
namespace {

void groupByPatient(Catalogue& catalogue, const QStringList& files) {
    parallelFor(catalogue.records.size(), [&](std::size_t record) {
        const QString& path = files.at(static_cast<qsizetype>(record));
        const QString patient = hasImageSuffix(path) ? QString() : readPatientId(path);
        if (patient.isEmpty())
            throw InputError(
                Message::tr("%1 has no DICOM patient id. Give the groups in a label table.")
                    .arg(verbatim(path)),
                "dataset.group_column");
        catalogue.records[record].group = keyOf(patient);
    });
}

std::string hashOfFiles(const QStringList& files, const std::string& window, const Task& task) {
    std::vector<std::string> hashes(files.size());
    parallelFor(hashes.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        hashes[index] = hashOfFile(files.at(static_cast<qsizetype>(index)));
    });
    Sha256 hash;
    for (const std::string& one : hashes)
        hash.addText(one);
    return hash.addText(window).finishAsHex();
}

} // namespace

void readFromFiles(DataSource& source, const QStringList& files, const Settings& settings,
                   bool groupsByPatient) {
    std::optional<DicomWindow> window;
    if (settings.has("dataset.window_center"))
        window = {settings.real("dataset.window_center"), settings.real("dataset.window_width")};
    if (!std::ranges::all_of(files, hasImageSuffix)) {
        source.dicomWindow = describe(window);
        if (!settings.has("dataset.group_column"))
            source.notes.push_back(
                Message::tr("A patient's slices can fall on both sides of the split. Set "
                            "dataset.group_column to PatientID to prevent that."));
    }
    if (groupsByPatient)
        groupByPatient(source.catalogue, files);
    source.read = [files, window](std::size_t record, int size) {
        const QString& path = files.at(static_cast<qsizetype>(record));
        return toPixels(hasImageSuffix(path) ? readImage(path) : readDicom(path, window), size);
    };
    source.contentHash = [files, text = source.dicomWindow.text()](const Task& task) {
        return hashOfFiles(files, text, task);
    };
}

bool asksForPatientId(const Settings& settings) {
    return ColumnNames::from(settings).group.remove('_').remove(' ').compare(
               "PatientID", Qt::CaseInsensitive) == 0;
}

} // namespace pb
