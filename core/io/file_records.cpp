// Records that are one file each.

#include "base/parallel.h"
#include "io/dicom_file.h"
#include "io/files.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/labels.h"

#include <sys/stat.h>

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

/// Asked again, as it is after decoding, it reads only the files that were touched in between.
class FilesHash {
public:
    FilesHash(const QStringList& paths, std::string window) : m_window(std::move(window)) {
        for (const QString& path : paths)
            m_files.push_back({path});
    }

    std::string operator()(const Task& task) {
        parallelFor(m_files.size(), [&](std::size_t index) {
            task.throwIfCancelled();
            File& file = m_files[index];
            struct stat status{};
            const bool exists = stat(QFile::encodeName(file.path), &status) == 0;
            const Stamp stamp = {status.st_ino, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
            if (!exists || stamp != file.stamp)
                file.hash = hashOfFile(file.path);
            file.stamp = stamp;
        });
        Sha256 hash;
        for (const File& file : m_files)
            hash.addText(file.hash);
        return hash.addText(m_window).finishAsHex();
    }

private:
    using Stamp = std::tuple<ino_t, time_t, long>;
    struct File {
        QString path;
        Stamp stamp = {};
        std::string hash = {};
    };

    std::vector<File> m_files;
    std::string m_window;
};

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
    source.contentHash = FilesHash(files, source.dicomWindow.text());
}

bool asksForPatientId(const Settings& settings) {
    return ColumnNames::from(settings).group.remove('_').remove(' ').compare(
               "PatientID", Qt::CaseInsensitive) == 0;
}

} // namespace pb
