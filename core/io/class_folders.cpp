#include "io/class_folders.h"

#include "io/files.h"
#include "io/image_file.h"

#include <QDir>
#include <map>

namespace pb {
namespace {

[[noreturn]] void refuse(Message message) {
    throw InputError(std::move(message), "dataset.data_path");
}

std::optional<Role> roleNamed(const QString& folder) {
    static const std::map<QString, Role> roles = {
        {"train", Role::Training},        {"training", Role::Training}, {"val", Role::Validation},
        {"validation", Role::Validation}, {"valid", Role::Validation},  {"test", Role::Test},
        {"testing", Role::Test}};
    const auto found = roles.find(folder.toLower());
    return found != roles.end() ? std::optional(found->second) : std::nullopt;
}

/// What operating systems and archivers leave behind. Qt already skips names with a leading dot.
bool isLitter(const QString& name) {
    static const QStringList litter = {"__MACOSX", "Thumbs.db", "desktop.ini"};
    return litter.contains(name, Qt::CaseInsensitive);
}

QStringList entriesOf(const QDir& folder, QDir::Filters kind) {
    if (!folder.isReadable())
        refuse(Message::tr("The folder %1 cannot be read. Check its permissions.")
                   .arg(verbatim(folder.path())));
    QStringList names = folder.entryList(kind | QDir::NoDotAndDotDot, QDir::NoSort);
    names.removeIf(isLitter);
    names.sort(); // by code unit, not by locale, so that every machine agrees
    return names;
}

class Listing {
public:
    explicit Listing(const QString& path) : m_root(path) {
        // An archive often unpacks into one folder that holds the real root.
        for (int depth = 0; depth < 3; ++depth) {
            const QStringList inner = entriesOf(m_root, QDir::Dirs);
            if (inner.size() != 1 ||
                entriesOf(m_root.filePath(inner.front()), QDir::Dirs).size() < 2)
                break;
            m_root.cd(inner.front());
        }
        const QStringList folders = entriesOf(m_root, QDir::Dirs);
        if (std::ranges::none_of(folders,
                                 [](auto& name) { return roleNamed(name) == Role::Training; })) {
            addClasses(m_root, Role::Training);
            return;
        }
        for (const Role role : {Role::Training, Role::Validation, Role::Test})
            for (const QString& name : folders)
                if (roleNamed(name) == role)
                    addClasses(m_root.filePath(name), role);
        for (const QString& name : folders)
            if (!roleNamed(name))
                m_passedOver << m_root.filePath(name);
    }

    DataSource toSource(const QString& name) && {
        if (m_source.catalogue.classes.size() < 2)
            refuse(Message::tr("%1 has %2 folders of training images, and a classifier needs at "
                               "least two. Put each class's images in its own folder.")
                       .arg(verbatim(m_root.path()))
                       .arg(m_source.catalogue.classes.size()));
        if (!m_passedOver.isEmpty())
            m_source.notes.push_back(
                Message::tr(
                    "%1 files or folders are not images of a class and are not used, such as %2.")
                    .arg(m_passedOver.size())
                    .arg(verbatim(m_root.relativeFilePath(m_passedOver.front()))));
        m_source.name = name.toStdString();
        m_source.read = [paths = std::move(m_paths)](std::size_t record, int size) {
            return readImage(paths.at(static_cast<qsizetype>(record)), size);
        };
        return std::move(m_source);
    }

private:
    void addClasses(const QDir& parent, Role role) {
        for (const QString& file : entriesOf(parent, QDir::Files))
            if (hasImageSuffix(file))
                m_passedOver << parent.filePath(file);
        for (const QString& name : entriesOf(parent, QDir::Dirs)) {
            const qsizetype first = m_paths.size();
            addImages(parent.filePath(name), {});
            if (m_paths.size() == first)
                m_passedOver << parent.filePath(name);
            else
                addRecords(first, labelOf(parent, name, role), role);
        }
    }

    void addImages(const QDir& folder, QStringList ancestors) {
        if (ancestors.contains(folder.canonicalPath()))
            return; // a link back up the tree
        ancestors << folder.canonicalPath();
        // QDir::System brings in broken links, so that they are named instead of dropped.
        for (const QString& file : entriesOf(folder, QDir::Files | QDir::System))
            (hasImageSuffix(file) ? m_paths : m_passedOver) << folder.filePath(file);
        for (const QString& inner : entriesOf(folder, QDir::Dirs))
            addImages(folder.filePath(inner), ancestors);
    }

    void addRecords(qsizetype firstPath, int label, Role role) {
        for (const QString& path : m_paths.mid(firstPath)) {
            const std::uint64_t key =
                Sha256().addText(m_root.relativeFilePath(path).toStdString()).finishAsNumber();
            m_source.catalogue.records.push_back(
                {.key = key, .group = key, .label = label, .role = role});
        }
    }

    int labelOf(const QDir& parent, const QString& name, Role role) {
        std::vector<std::string>& classes = m_source.catalogue.classes;
        const QString folded = name.normalized(QString::NormalizationForm_C).toCaseFolded();
        if (const auto found = m_labels.find(folded); found != m_labels.end()) {
            if (role == Role::Training && classes[found->second] != name.toStdString())
                refuse(Message::tr("The classes %1 and %2 differ only in letter case. Merge or "
                                   "rename them.")
                           .arg(classes[found->second])
                           .arg(verbatim(name)));
            return found->second;
        }
        if (role != Role::Training)
            refuse(Message::tr("%1 is a class with no training images. Remove it, or add it to "
                               "the training folder.")
                       .arg(verbatim(parent.filePath(name))));
        classes.push_back(name.toStdString());
        return m_labels[folded] = static_cast<int>(classes.size()) - 1;
    }

    QDir m_root;
    DataSource m_source;
    QStringList m_paths;
    QStringList m_passedOver;
    std::map<QString, int> m_labels;
};

} // namespace

DataSource openClassFolders(const QString& root) {
    return Listing(root).toSource(QDir(root).dirName());
}

} // namespace pb
