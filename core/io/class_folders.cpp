

#include "io/dicom_file.h"
#include "io/files.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/labels.h"

namespace pb {
namespace {

struct Place {
    QString path;
    QString className;
    Role role;
};

[[noreturn]] void refuse(Message message) {
    throw InputError(std::move(message), "dataset.data_path");
}

std::vector<Place> placesIn(ImageTree& tree) {
    // A class may be called "train" too; a split has classes inside it.
    const bool isDeep =
        std::ranges::any_of(tree.paths, [](const QString& path) { return path.count('/') > 1; });
    const int classLevel = isDeep && tree.hasSplits() ? 1 : 0;
    std::vector<Place> places;
    for (const QString& path : std::exchange(tree.paths, {})) {
        const QStringList parts = path.split('/');
        const auto role = classLevel > 0 ? roleNamed(parts.front()) : Role::Training;
        const bool isUsed = role && parts.size() > classLevel + 1;
        (isUsed ? tree.paths : tree.passedOver) << path;
        if (isUsed)
            places.push_back({path, parts[classLevel], *role});
    }
    return places;
}

/// By folded name, since splits often differ in letter case.
std::map<QString, int> labelClasses(const std::vector<Place>& places,
                                    std::vector<std::string>& classes) {
    std::map<QString, int> labels;
    for (const Place& place : places) {
        if (place.role != Role::Training)
            continue;
        const auto [entry, isNew] = labels.emplace(folded(place.className), classes.size());
        if (isNew)
            classes.push_back(place.className.toStdString());
        else if (classes[entry->second] != place.className.toStdString())
            refuse(Message::tr(
                       "The classes %1 and %2 differ only in letter case. Merge or rename them.")
                       .arg(classes[entry->second])
                       .arg(verbatim(place.className)));
    }
    return labels;
}

/// A folder for each patient is how DICOM usually comes, and class names are published.
void refusePatientFolders(const Catalogue& catalogue, const QStringList& files) {
    std::vector<bool> isChecked(catalogue.classes.size());
    for (qsizetype index = 0; index < files.size(); ++index) {
        const int label = catalogue.records[index].label;
        if (isChecked[label] || hasImageSuffix(files[index]))
            continue;
        isChecked[label] = true;
        const QString patient = readPatientId(files[index]);
        const QString name = QString::fromStdString(catalogue.classes[label]);
        if (patient.size() > 3 && name.contains(patient, Qt::CaseInsensitive))
            refuse(Message::tr(
                "These folders are patients, not classes. Give the classes in dataset.labels."));
    }
}

} // namespace

DataSource openClassFolders(ImageTree tree, const Settings& settings) {
    const std::vector<Place> places = placesIn(tree);
    DataSource source{.notes = tree.notes()};
    const std::map<QString, int> labels = labelClasses(places, source.catalogue.classes);
    if (labels.size() < 2)
        refuse(Message::tr("A classifier needs at least two classes, and %1 has %2. Put each "
                           "class's images in its own folder, or give a table in dataset.labels.")
                   .arg(verbatim(tree.root.path()))
                   .arg(labels.size()));
    QStringList files;
    for (const Place& place : places) {
        const auto label = labels.find(folded(place.className));
        if (label == labels.end())
            refuse(Message::tr("%1 is a class with no training images. Remove it, or add it to the "
                               "training folder.")
                       .arg(verbatim(tree.root.filePath(place.path.section('/', 0, 1)))));
        const std::uint64_t key = keyOf(place.path);
        source.catalogue.records.push_back(
            {.key = key, .group = key, .label = label->second, .role = place.role});
        files << tree.root.filePath(place.path);
    }
    refusePatientFolders(source.catalogue, files);
    readFromFiles(source, files, settings, asksForPatientId(settings));
    return source;
}

} // namespace pb
