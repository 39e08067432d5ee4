#include "store/naming.h"

#include "io/files.h"
#include "io/json.h"
#include "store/folders.h"

#include <QFile>
#include <QRegularExpression>
#include <string>
#include <vector>

namespace pb {
namespace {

constexpr qsizetype kLongestText = 120;
constexpr qsizetype kMostTags = 50;

QString oneShortLine(QString text) {
    static const QRegularExpression controls(R"(\p{Cc})");
    text = text.replace(controls, " ").simplified().left(kLongestText);
    return !text.isEmpty() && text.back().isHighSurrogate() ? text.chopped(1) : text;
}

Naming tidied(Naming naming) {
    naming.name = oneShortLine(naming.name);
    for (QString& tag : naming.tags)
        tag = oneShortLine(tag);
    naming.tags.removeAll(QString());
    naming.tags.removeDuplicates();
    naming.tags = naming.tags.mid(0, kMostTags);
    return naming;
}

} // namespace

QString Naming::fileIn(const QString& folder) {
    return folder + "/naming.json";
}

Naming Naming::of(const QString& folder) try {
    if (!QFile::exists(fileIn(folder)))
        return {};
    const Json json = readJson(fileIn(folder));
    Naming naming{QString::fromStdString(json.value("name", ""))};
    for (const std::string& tag : json.value("tags", std::vector<std::string>()))
        naming.tags << QString::fromStdString(tag);
    return tidied(naming);
} catch (const std::exception&) {
    return {};
}

void Naming::saveIn(const QString& folder) const {
    const Naming tidy = tidied(*this);
    Json list = Json::array();
    for (const QString& tag : tidy.tags)
        list.push_back(tag.toStdString());
    writeFile(fileIn(folder), dump({{"format_version", kFormatVersion},
                                    {"name", tidy.name.toStdString()},
                                    {"tags", list}},
                                   2));
}

} // namespace pb
