#include "io/data_source.h"

#include "base/text.h"
#include "data/phantoms.h"
#include "io/files.h"
#include "io/formats.h"
#include "io/hub.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pb {
namespace {

QString dataPath(const Settings& settings) {
    return QString::fromStdString(toText(settings.value("dataset.data_path")));
}

bool isParquet(const QString& name) {
    return name.endsWith(".parquet", Qt::CaseInsensitive);
}

/// For the sources that have no table to find a column in.
void refuseColumns(const Settings& settings, bool hasPatientIds) {
    const auto noColumnsFor = [](const char* key) {
        return InputError(
            Message::tr(
                "This data has no columns. Give a folder of images and a table in dataset.labels."),
            key);
    };
    if (settings.has("dataset.label_column") && settings.has("dataset.data_path"))
        throw noColumnsFor("dataset.label_column");
    if (settings.has("dataset.group_column") && !(hasPatientIds && asksForPatientId(settings)))
        throw noColumnsFor("dataset.group_column");
    if (settings.has("dataset.client_column") && settings.flag("federated.enabled"))
        throw noColumnsFor("dataset.client_column");
}

DataSource openPhantoms(const Settings& settings, Task& /*task*/) {
    refuseColumns(settings, false);
    return {.name = "phantoms",
            .isSynthetic = true,
            .catalogue = phantomCatalogue(settings.integer("dataset.n_samples")),
            .read = drawPhantom,
            .preferredSize = 48};
}

/// Whether every shard that the names promise, as in "train-00000-of-00002", is among them.
bool hasEveryShard(const QStringList& files) {
    static const QRegularExpression shard(R"((.*)-\d{5}-of-(\d{5}))");
    std::map<QString, int> counts;
    for (const QString& file : files)
        ++counts[shard.match(file).captured(1)];
    return std::ranges::all_of(files, [&](const QString& file) {
        const QRegularExpressionMatch match = shard.match(file);
        return !match.hasMatch() || counts[match.captured(1)] == match.captured(2).toInt();
    });
}

/// Each of the Hub's sets that we name has a training and a test split.
DataSource openFromHub(const QString& id, const Settings& settings, Task& task) {
    HubRepository repository(HubRepository::Type::DataSet, id, task);
    QStringList files = repository.listCachedFiles();
    files.removeIf(std::not_fn(isParquet));
    const auto has = [&](Role role) {
        return std::ranges::any_of(files,
                                   [&](const QString& file) { return roleNamed(file) == role; });
    };
    if (!has(Role::Training) || !has(Role::Test) || !hasEveryShard(files))
        files = repository.listRemoteFiles();
    std::map<QString, QString> paths;
    for (const QString& file : std::as_const(files))
        if (isParquet(file))
            paths[file] = repository.fetch(file);
    if (paths.empty())
        throw InputError(
            Message::tr("%1 has no Parquet files. Give a local copy in dataset.data_path.")
                .arg(verbatim(id)),
            "dataset.name");
    return openParquet(paths, settings);
}

DataSource openFolder(const QString& folder, const Settings& settings) {
    const ImageTree tree = ImageTree::scan(folder);
    if (settings.has("dataset.labels"))
        return openLabelledFolder(tree, settings);
    constexpr qsizetype mostFigures = 10; // a download's README may bring a few
    if (tree.paths.size() > mostFigures || std::ranges::none_of(tree.passedOver, isParquet)) {
        refuseColumns(settings, true);
        return openClassFolders(tree, settings);
    }
    std::map<QString, QString> paths;
    QStringList names;
    for (QDirIterator file(folder, {"*.parquet"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        names << QDir(folder).relativeFilePath(file.next());
        paths[names.back()] = file.filePath();
    }
    if (!hasEveryShard(names))
        throw InputError(
            Message::tr("Some numbered Parquet files are missing from %1. Download them all.")
                .arg(verbatim(folder)),
            "dataset.data_path");
    return openParquet(paths, settings);
}

std::string nameOf(const QFileInfo& path) {
    const bool saysNothing =
        QStringList{"images", "data"}.contains(path.fileName(), Qt::CaseInsensitive);
    return (saysNothing && path.dir() != QDir::home() ? path.dir().dirName() : path.fileName())
        .toStdString();
}

DataSource openPath(const QFileInfo& path, const Settings& settings) {
    if (path.isDir())
        return openFolder(path.filePath(), settings);
    if (isParquet(path.fileName()))
        return openParquet({{path.fileName(), path.filePath()}}, settings);
    refuseColumns(settings, false);
    return openNpz(path.filePath());
}

} // namespace

bool namesDataFile(const QString& path) {
    return isParquet(path) || path.endsWith(".npz", Qt::CaseInsensitive);
}

const Registry<DataSource (*)(const Settings&, Task&)>& builtInDataSets() {
    static const Registry<DataSource (*)(const Settings&, Task&)> registry{
        {"phantoms",
         Message::tr("Synthetic MRI-like slices in four classes, generated on the spot."),
         openPhantoms},
        {"alzheimer_mri",
         Message::tr("Brain MRI slices in four classes, downloaded from Falah/Alzheimer_MRI."),
         [](const Settings& settings, Task& task) {
             return openFromHub("Falah/Alzheimer_MRI", settings, task);
         }},
        {"skin_lesions",
         Message::tr("Dermoscopy in eight classes, downloaded from flwrlabs/fed-isic2019."),
         [](const Settings& settings, Task& task) {
             return openFromHub("flwrlabs/fed-isic2019", settings, task);
         }}};
    return registry;
}

void DataSource::check(const Settings& settings, std::vector<Problem>& problems) {
    const std::string builtIn = join(builtInDataSets().names());
    const QFileInfo path(dataPath(settings));
    const std::string name = toText(settings.value("dataset.name"));
    if (settings.has("dataset.data_path")) {
        if (!path.isDir() && !(path.isFile() && namesDataFile(path.fileName())))
            problems.push_back({Message::tr("There is no folder, .parquet file or .npz file at %1.")
                                    .arg(verbatim(path.filePath())),
                                "dataset.data_path"});
    } else if (name.empty()) {
        problems.push_back({Message::tr("No data set is named. Give a folder of images here, or "
                                        "set dataset.name to a built-in set (%1).")
                                .arg(builtIn),
                            "dataset.data_path"});
    } else if (builtInDataSets().find(lowerCase(name)) == nullptr) {
        problems.push_back(
            {Message::tr(
                 "'%1' is not a built-in data set (%2). Give its folder in dataset.data_path.")
                 .arg(name)
                 .arg(builtIn),
             "dataset.name"});
    }
    if (settings.has("dataset.labels") && (!settings.has("dataset.data_path") || path.isFile()))
        problems.push_back(
            {Message::tr("A label table needs a folder of images in dataset.data_path."),
             "dataset.labels"});
    if (settings.has("dataset.window_center") != settings.has("dataset.window_width"))
        problems.push_back({Message::tr("A window needs both window_center and window_width."),
                            "dataset.window_width"});
}

DataSource DataSource::open(const Settings& settings, Task& task) {
    const std::string name = toText(settings.value("dataset.name"));
    const QFileInfo path(dataPath(settings));
    const bool isLocal = settings.has("dataset.data_path");
    DataSource source =
        isLocal ? openPath(path, settings) : builtInDataSets().at(lowerCase(name))(settings, task);
    if (source.name.empty())
        source.name = name.empty() || lowerCase(name) == "phantoms" ? nameOf(path) : name;
    return source;
}

} // namespace pb
