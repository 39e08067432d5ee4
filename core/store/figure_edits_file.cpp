#include "store/figure_edits_file.h"

#include "analysis/scatter_points.h"
#include "store/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace pb {
namespace {

constexpr std::array<std::string_view, 3> kLegendPlaces = {"above", "below", "hidden"};

Json toJson(const AxisEdits& axis) {
    return {{"label", orNull(axis.label)},
            {"lower", orNull(axis.lower)},
            {"upper", orNull(axis.upper)}};
}

AxisEdits axisFrom(const Json& json) {
    return {optionalAt<std::string>(json, "label"), optionalAt<double>(json, "lower"),
            optionalAt<double>(json, "upper")};
}

Json toJson(const ScatterChoice& choice) {
    return {{"x", choice.x},
            {"y", choice.y},
            {"colour", choice.colour},
            {"size", choice.size},
            {"log_x", orNull(choice.logX)},
            {"log_y", orNull(choice.logY)},
            {"intervals", choice.showsIntervals},
            {"front", choice.showsFront},
            {"region", choice.showsRegion},
            {"each_run", choice.showsEachRun},
            {"preferred_x", orNull(choice.preferredX)},
            {"preferred_y", orNull(choice.preferredY)},
            {"published", choice.published}};
}

ScatterChoice scatterFrom(const Json& json) {
    ScatterChoice choice{json.at("x"),
                         json.at("y"),
                         json.value("colour", ScatterChoice::kByTechnique),
                         json.value("size", ""),
                         optionalAt<bool>(json, "log_x"),
                         optionalAt<bool>(json, "log_y"),
                         json.value("intervals", true),
                         json.value("front", true),
                         json.value("region", true),
                         json.value("each_run", false),
                         optionalAt<double>(json, "preferred_x"),
                         optionalAt<double>(json, "preferred_y"),
                         json.value("published", "")};
    Channels::of(choice); // refuses an unknown metric
    return choice;
}

Json toJson(const FigureEdits& edits) {
    Json colours = Json::object();
    for (const auto& [name, colour] : edits.colours)
        colours[name] = QString::asprintf("#%06x", colour & 0xFFFFFFU).toStdString();
    return {{"title", orNull(edits.title)},
            {"x", toJson(edits.x)},
            {"y", toJson(edits.y)},
            {"legend", kLegendPlaces.at(static_cast<std::size_t>(edits.legend))},
            {"labels", edits.showsLabels},
            {"notes", edits.showsNotes},
            {"order", edits.order},
            {"names", edits.names},
            {"colours", colours},
            {"scatter", edits.scatter ? toJson(*edits.scatter) : Json()}};
}

std::uint32_t colourFrom(const std::string& text) {
    static const QRegularExpression form("^#[0-9a-fA-F]{6}$");
    const QString colour = QString::fromStdString(text);
    if (!form.match(colour).hasMatch())
        throw InputError(Message::tr("'%1' is not a colour such as #0072b2.").arg(text));
    return colour.sliced(1).toUInt(nullptr, 16);
}

FigureEdits editsFrom(const Json& json) {
    using Texts = std::map<std::string, std::string>;
    const std::string legend = json.value("legend", "above");
    const auto* place = std::ranges::find(kLegendPlaces, legend);
    if (place == kLegendPlaces.end())
        throw InputError(Message::tr("A legend is above, below or hidden, not '%1'.").arg(legend));
    FigureEdits edits{.title = optionalAt<std::string>(json, "title"),
                      .x = axisFrom(json.value("x", Json::object())),
                      .y = axisFrom(json.value("y", Json::object())),
                      .legend = static_cast<LegendPlace>(place - kLegendPlaces.begin()),
                      .showsLabels = json.value("labels", true),
                      .showsNotes = json.value("notes", true),
                      .order = json.value("order", std::vector<std::string>()),
                      .names = json.value("names", Texts())};
    for (const auto& [name, colour] : json.value("colours", Texts()))
        edits.colours[name] = colourFrom(colour);
    if (const Json scatter = json.value("scatter", Json()); !scatter.is_null())
        edits.scatter = scatterFrom(scatter);
    return edits;
}

QString folderOf(const Comparison& comparison, const QString& workspace) {
    const StudySummary* study = comparison.cells.empty() ? nullptr : comparison.studyOf(0);
    const bool holdsAll =
        study != nullptr && std::ranges::all_of(comparison.cells, [&](const Cell& cell) {
            const auto& place = cell.runs.front().place;
            return place && place->study == study->id;
        });
    return holdsAll ? QString::fromStdString(study->folder) : workspace;
}

} // namespace

FigureEditsFile::FigureEditsFile(const Comparison& comparison, const QString& workspace)
    : m_path(QDir(folderOf(comparison, workspace)).filePath("figures.json")) {}

std::map<std::string, FigureEdits> FigureEditsFile::read() const {
    if (!QFile::exists(m_path))
        return {};
    const Message remedy = Message::tr("Correct it, or delete it to have unedited figures.");
    try {
        const Json json = Json::parse(readBytes(m_path, 16 << 20).toStdString());
        requireKnownVersion(json, m_path);
        std::map<std::string, FigureEdits> all;
        for (const auto& [figure, edits] : json.at("figures").get_ref<const Json::object_t&>())
            all.emplace(figure, editsFrom(edits));
        return all;
    } catch (const Json::exception&) {
        refuse(m_path, Message::tr("This is not a file of figure edits. %1").arg(remedy));
    } catch (const InputError& error) {
        refuse(m_path, Message::join({error.problems().front().message, remedy}, " "));
    }
}

void FigureEditsFile::write(const std::string& figure, const FigureEdits& edits) const {
    std::map<std::string, FigureEdits> all = read();
    all[figure] = edits;
    Json figures = Json::object();
    for (const auto& [id, one] : all)
        if (one != FigureEdits())
            figures[id] = toJson(one);
    writeFile(m_path, dump({{"format_version", kFormatVersion}, {"figures", figures}}, 2));
}

} // namespace pb
