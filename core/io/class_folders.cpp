#include "io/class_folders.h"

#include "io/files.h"
#include "io/image_file.h"
#include "io/image_tree.h"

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

QString folded(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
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

} // namespace

DataSource openClassFolders(const QString& root) {
    ImageTree tree = ImageTree::scan(root);
    const std::vector<Place> places = placesIn(tree);
    DataSource source{.name = QDir(root).dirName().toStdString(), .notes = tree.notes()};
    const std::map<QString, int> labels = labelClasses(places, source.catalogue.classes);
    if (labels.size() < 2)
        refuse(Message::tr("A classifier needs at least two classes, and %1 has %2. Put each "
                           "class's images in its own folder.")
                   .arg(verbatim(root))
                   .arg(labels.size()));
    QStringList files;
    for (const Place& place : places) {
        const auto label = labels.find(folded(place.className));
        if (label == labels.end())
            refuse(Message::tr("%1 is a class with no training images. Remove it, or add it to the "
                               "training folder.")
                       .arg(verbatim(tree.root.filePath(place.path.section('/', 0, 1)))));
        const std::uint64_t key = Sha256().addText(place.path.toStdString()).finishAsNumber();
        source.catalogue.records.push_back(
            {.key = key, .group = key, .label = label->second, .role = place.role});
        files << tree.root.filePath(place.path);
    }
    source.read = [files](std::size_t record, int size) {
        return readImage(files.at(static_cast<qsizetype>(record)), size);
    };
    return source;
}

} // namespace pb
