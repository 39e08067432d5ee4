#include "store/comparison_figures.h"

#include "analysis/cell_captions.h"
#include "analysis/class_figures.h"
#include "analysis/interaction_figure.h"
#include "analysis/learning_figure.h"
#include "analysis/tradeoff.h"
#include "base/text.h"
#include "store/audits.h"
#include "store/figure_edits_file.h"
#include "store/folders.h"
#include "store/run_folder.h"

namespace pb {
namespace {

using Cells = std::vector<const Cell*>;

RunFolder folderOf(const RunSummary& run) {
    return RunFolder(QString::fromStdString(run.folder));
}

/// None for a run that released no model.
std::optional<Classification> classificationOf(const RunSummary& run) try {
    const Json result = folderOf(run).result(false);
    const Json& results = result.at("results");
    if (!results.contains("confusion_matrix"))
        return std::nullopt;
    Classification found{result.at("data").at("classes"), results["confusion_matrix"], {}};
    for (const Json& curve : results.value("roc_curves", Json::array()))
        found.roc.push_back({curve.at("false_positive_rate"), curve.at("true_positive_rate")});
    const auto hasEveryClass = [&](const auto& row) { return row.size() == found.classes.size(); };
    const auto isPaired = [](const Classification::Curve& curve) {
        return curve.falsePositiveRates.size() == curve.truePositiveRates.size();
    };
    if (!hasEveryClass(found.confusion) || !std::ranges::all_of(found.confusion, hasEveryClass) ||
        !std::ranges::all_of(found.roc, isPaired))
        throw damaged(folderOf(run).path());
    return found;
} catch (const Json::exception&) {
    throw damaged(folderOf(run).path());
}

Figure classFigure(const Cell& cell, Figure (*draw)(const std::vector<Classification>&)) {
    std::vector<Classification> runs;
    for (const RunSummary& run : cell.runs)
        if (auto one = classificationOf(run);
            one && (runs.empty() || one->classes == runs[0].classes))
            runs.push_back(std::move(*one));
    if (runs.empty())
        return {.id = {}, .title = {}, .placeholder = Message::tr("These runs released no model.")};
    Figure figure = draw(runs);
    figure.notes.push_back(provenanceOf(cell));
    return figure;
}

Figure learningFigureOf(const Cells& cells, const std::string& key) {
    std::vector<Learning> curves;
    curves.reserve(cells.size());
    for (const Cell* cell : cells) {
        Learning& curve = curves.emplace_back(
            Learning{captionOf(*cell), isFederated(cell->runs.front().technique)});
        for (const RunSummary& run : cell->runs) {
            std::vector<Event>& events = curve.runs.emplace_back();
            folderOf(run).reader(Visibility::Public).visitNew([&](Event event) {
                if (event.type == "validation")
                    events.push_back(std::move(event));
            });
        }
    }
    Figure figure = learningFigure(curves, key);
    figure.notes.insert(
        figure.notes.begin(),
        Message::tr("Validation data of %1.").arg(cells.front()->runs.front().dataSetLabel()));
    return figure;
}

Figure membershipFigureOf(const Cells& cells, const char* attack) {
    std::vector<MembershipCurve> curves;
    std::vector<std::string> withheld;
    for (const Cell* cell : cells) {
        if (cell->estimate(kMembershipFigures[0]))
            curves.push_back(membershipCurveOf(*cell, attack));
        else
            withheld.push_back(cell->label);
    }
    Figure figure = membershipFigure(curves);
    figure.notes.insert(figure.notes.begin(),
                        Message::tr("Data: %1.").arg(cells.front()->runs.front().dataSetLabel()));
    if (!withheld.empty())
        figure.notes.push_back(
            Message::tr("Withheld, because ε does not cover them: %1.").arg(join(withheld, "; ")));
    return figure;
}

class Planner {
public:
    explicit Planner(const Comparison& comparison) : m_comparison(comparison) {}

    std::vector<FigurePlan> plan() && {
        addScatter("tradeoff", Message::tr("Privacy, utility and cost"),
                   tradeoffChoice(m_comparison));
        if (m_comparison.cells.empty())
            return std::move(m_plans);
        addScatter("cost", Message::tr("Utility against cost"), costChoice(m_comparison));
        if (std::ranges::any_of(m_comparison.cells, [](const Cell& cell) {
                return cell.runs.front().privacy.guarantee;
            }))
            addScatter("epsilon", Message::tr("Utility against ε"), epsilonChoice(m_comparison));
        if (std::ranges::any_of(m_comparison.cells, [](const Cell& cell) {
                return cell.estimate(kLowerBound).has_value();
            }))
            addScatter("audit", Message::tr("Proven ceiling and measured floor of ε"),
                       {.x = kEpsilon, .y = kLowerBound, .showsFront = false});
        addInteractions();
        const Cells cells = detailedCells();
        addMembership(cells);
        addLearning(cells);
        addForEach(cells, "confusion_", Message::tr("Confusion: %1"), confusionFigure);
        addForEach(cells, "roc_", Message::tr("ROC: %1"), rocFigure);
        return std::move(m_plans);
    }

private:
    FigurePlan& add(const std::string& stem, const Message& title,
                    std::function<Figure(const ScatterChoice&)> builder) {
        std::string id = stem;
        for (int copy = 2; std::ranges::count(m_plans, id, &FigurePlan::id) > 0; ++copy)
            id = stem + "_" + std::to_string(copy);
        return m_plans.emplace_back(FigurePlan{id, title, std::move(builder)});
    }

    void addScatter(const std::string& id, const Message& title, const ScatterChoice& usual) {
        add(id, title, [&comparison = m_comparison](const ScatterChoice& choice) {
            return tradeoffFigure(comparison, choice);
        }).scatter = usual;
    }

    void addInteractions() {
        const std::vector<Interaction> interactions = m_comparison.interactions();
        for (const Measure& measure : measures())
            if (std::ranges::count(interactions, measure.key, &Interaction::key) > 0)
                add("interaction_" + measure.key, Message::tr("Interaction: %1").arg(measure.name),
                    [&comparison = m_comparison, interactions, &measure](const ScatterChoice&) {
                        return interactionFigure(comparison, interactions, measure);
                    });
    }

    [[nodiscard]] Cells detailedCells() const {
        Cells cells;
        for (const std::size_t index : cellsInOrder(m_comparison))
            if (!m_comparison.cells[index].runs.front().isRegression)
                cells.push_back(&m_comparison.cells[index]);
        cells.erase(cells.begin(), cells.end() - static_cast<std::ptrdiff_t>(
                                                     std::min(cells.size(), kMostDetailedCells)));
        return cells;
    }

    void addMembership(Cells cells) {
        std::erase_if(cells, [](const Cell* cell) {
            return !cell->estimate(kMembershipFigures[0]) &&
                   !cell->runs.front().withholdsMembership;
        });
        if (std::ranges::none_of(cells, [](const Cell* cell) {
                return cell->estimate(kMembershipFigures[0]).has_value();
            }))
            return;
        addScatter("leakage", Message::tr("Utility against measured leakage"),
                   {.x = kMembershipFigures[0], .y = "accuracy"});
        addPages(cells, "membership_loss", Message::tr("Membership by loss threshold"),
                 std::bind_back(membershipFigureOf, kLossAttack));
        addPages(cells, "membership_calibrated", Message::tr("Membership, calibrated by class"),
                 std::bind_back(membershipFigureOf, kCalibratedAttack));
    }

    void addLearning(const Cells& cells) {
        addPages(cells, "learning_accuracy", Message::tr("Validation accuracy"),
                 std::bind_back(learningFigureOf, "accuracy"));
        addPages(cells, "learning_loss", Message::tr("Validation loss"),
                 std::bind_back(learningFigureOf, "loss"));
    }

    /// A figure holds one data set, and no more curves than the palette has colours.
    void addPages(const Cells& cells, const std::string& stem, const Message& name,
                  const std::function<Figure(const Cells&)>& draw) {
        constexpr std::size_t mostCurves = 8;
        std::map<std::string, Cells> byDataSet;
        for (const Cell* cell : cells)
            byDataSet[cell->runs.front().dataSet].push_back(cell);
        std::vector<Cells> pages;
        for (const auto& [dataSet, own] : byDataSet) {
            const std::size_t first = pages.size();
            const std::size_t count = (own.size() + mostCurves - 1) / mostCurves;
            pages.resize(first + count);
            for (std::size_t index = 0; index < own.size(); ++index)
                pages[first + index * count / own.size()].push_back(own[index]);
        }
        for (std::size_t page = 0; page < pages.size(); ++page)
            add(stem,
                pages.size() > 1
                    ? Message::tr("%1 (%2 of %3)").arg(name).arg(page + 1).arg(pages.size())
                    : name,
                [shown = pages[page], draw](const ScatterChoice&) { return draw(shown); });
    }

    void addForEach(const Cells& cells, const std::string& prefix, const Message& title,
                    Figure (*draw)(const std::vector<Classification>&)) {
        for (const Cell* cell : cells)
            add(prefix + safeName(cell->label).toStdString(), title.arg(captionOf(*cell)),
                [cell, draw](const ScatterChoice&) { return classFigure(*cell, draw); });
    }

    const Comparison& m_comparison;
    std::vector<FigurePlan> m_plans;
};

} // namespace

Figure FigurePlan::unedited(const FigureEdits& edits) const {
    Figure figure = builder(edits.scatter.value_or(scatter.value_or(ScatterChoice())));
    figure.id = id;
    figure.title = title;
    for (Figure& twin : figure.publicTwin) {
        twin.id = id;
        twin.title = title;
    }
    return figure;
}

Figure FigurePlan::build(const FigureEdits& edits) const {
    Figure figure = unedited(edits);
    edits.applyTo(figure);
    return figure;
}

std::vector<FigurePlan> planFigures(const Comparison& comparison) {
    return Planner(comparison).plan();
}

std::vector<Figure> comparisonFigures(const Comparison& comparison, const QString& workspace) {
    std::map<std::string, FigureEdits> edits = FigureEditsFile(comparison, workspace).read();
    std::vector<Figure> figures;
    for (const FigurePlan& plan : planFigures(comparison))
        if (Figure figure = plan.build(edits[plan.id]); !figure.isEmpty())
            figures.push_back(std::move(figure));
    return figures;
}

} // namespace pb
