#include "io/image_tree.h"

#include "io/dicom_file.h"
#include "io/files.h"
#include "io/image_file.h"

#include <QRegularExpression>
#include <filesystem>
#include <unordered_map>

namespace pb {
namespace {

namespace fs = std::filesystem;

/// What operating systems and archivers leave behind.
bool isLitter(const QString& name) {
    static const QStringList litter = {"__MACOSX", "Thumbs.db", "desktop.ini", "DICOMDIR"};
    return name.startsWith('.') || litter.contains(name, Qt::CaseInsensitive);
}

class Walk {
public:
    explicit Walk(ImageTree& tree) : m_tree(tree) {}

    void enter(const fs::path& realFolder, const QString& prefix) {
        if (std::ranges::count(m_ancestors, realFolder) > 0)
            return; // a link back up the tree
        m_ancestors.push_back(realFolder);
        std::vector<fs::directory_entry> entries(fs::directory_iterator(realFolder), {});
        std::ranges::sort(entries, {}, [](const auto& entry) -> const std::string& {
            return entry.path().native();
        });
        for (const fs::directory_entry& entry : entries) {
            const QString name = QString::fromStdString(entry.path().filename());
            if (isLitter(name))
                continue;
            // A broken link stays, so that it is named when it cannot be read.
            const fs::path real = entry.is_symlink() ? fs::weakly_canonical(entry) : entry.path();
            if (entry.is_directory())
                enter(real, prefix + name + '/');
            else if (hasImageSuffix(name) ||
                     (entry.is_regular_file() && isDicom(QString::fromStdString(real))))
                add(real, prefix + name);
            else
                m_tree.passedOver << prefix + name;
        }
        m_ancestors.pop_back();
    }

private:
    void add(const fs::path& real, const QString& path) {
        const auto [first, isNew] = m_seen.emplace(real.native(), path);
        if (!isNew)
            throw InputError(Message::tr("%1 and %2 are the same file, through a link. Remove one.")
                                 .arg(verbatim(first->second))
                                 .arg(verbatim(path)),
                             "dataset.data_path");
        m_tree.paths << path;
    }

    ImageTree& m_tree;
    std::vector<fs::path> m_ancestors;
    std::unordered_map<std::string, QString> m_seen;
};

QStringList topFolders(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths)
        if (path.contains('/') && (names.isEmpty() || !path.startsWith(names.back() + '/')))
            names << path.section('/', 0, 0);
    names.removeDuplicates();
    return names;
}

/// An archive often unpacks into one folder that holds the real root.
void unwrap(ImageTree& tree) {
    const auto isDeep = [](const QString& path) { return path.count('/') >= 2; };
    while (!tree.paths.isEmpty() && std::ranges::all_of(tree.paths, isDeep)) {
        const QString top = tree.paths.front().section('/', 0, 0) + '/';
        if (!tree.paths.back().startsWith(top))
            return;
        tree.root.cd(top);
        for (QStringList* list : {&tree.paths, &tree.passedOver})
            for (QString& path : *list)
                path = path.startsWith(top) ? path.mid(top.size()) : path;
    }
}

} // namespace

ImageTree ImageTree::scan(const QString& folder) {
    ImageTree tree{folder};
    try {
        Walk(tree).enter(fs::canonical(folder.toStdString()), {});
    } catch (const fs::filesystem_error& error) {
        throw InputError(Message::tr("%1 cannot be read (%2).")
                             .arg(error.path1().string())
                             .arg(error.code().message()),
                         "dataset.data_path");
    }
    unwrap(tree);
    return tree;
}

bool ImageTree::hasSplits() const {
    return std::ranges::any_of(
        topFolders(paths), [](const QString& name) { return roleNamed(name) == Role::Training; });
}

std::vector<Message> ImageTree::notes() const {
    if (passedOver.isEmpty())
        return {};
    std::vector<Message> notes = {
        Message::tr("Files that are not images of a class, and are not used: %1, such as %2.")
            .arg(passedOver.size())
            .arg(verbatim(passedOver.front()))};
    const QStringList used = topFolders(paths);
    QStringList unused = topFolders(passedOver);
    unused.removeIf([&](const QString& name) { return used.contains(name); });
    if (!unused.isEmpty())
        notes.push_back(Message::tr("Nothing in these folders is used: %1.")
                            .arg(verbatim(unused.mid(0, 10).join(", "))));
    return notes;
}

std::optional<Role> roleNamed(const QString& name) {
    // As in "train", "Training Data", "trainset" and "seg_train".
    static const QRegularExpression split(
        "(?<![a-z])(train(?:ing)?|val(?:id(?:ation)?)?|test(?:ing)?)(?:set|data)?(?![a-z])");
    const QString word = split.match(name.toLower()).captured(1);
    if (word.isEmpty())
        return std::nullopt;
    return word.startsWith("train") ? Role::Training
           : word.startsWith("val") ? Role::Validation
                                    : Role::Test;
}

} // namespace pb
