#include "analysis/class_figures.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

using Curve = Classification::Curve;

/// The top of a vertical stretch.
double heightAt(const Curve& curve, double across) {
    const auto& [x, y] = curve;
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(x, across) - x.begin());
    if (next == 0 || next == x.size())
        return next == 0 ? 0 : y.back();
    return std::lerp(y[next - 1], y[next], (across - x[next - 1]) / (x[next] - x[next - 1]));
}

void addMeanCurve(Figure& figure, const Message& name, const std::vector<const Curve*>& curves) {
    if (curves.empty())
        return;
    const auto colour = static_cast<int>(figure.series.size());
    Series& mean =
        figure.series.emplace_back(Series{.name = name, .colour = colour, .dashes = colour});
    if (curves.size() == 1) {
        mean.x = curves.front()->falsePositiveRates;
        mean.y = curves.front()->truePositiveRates;
        return;
    }
    constexpr int steps = 200;
    mean.x = mean.y = {0};
    for (int step = 0; step <= steps; ++step) {
        const double across = static_cast<double>(step) / steps;
        double sum = 0;
        for (const Curve* curve : curves)
            sum += heightAt(*curve, across);
        mean.x.push_back(across);
        mean.y.push_back(sum / static_cast<double>(curves.size()));
    }
}

} // namespace

Figure confusionFigure(const std::vector<Classification>& runs) {
    const std::vector<std::string>& classes = runs.front().classes;
    const auto last = static_cast<double>(classes.size()) - 0.5;
    Figure figure{
        .id = "confusion",
        .title = Message::tr("Confusion matrix"),
        .x = {.label = Message::tr("Predicted class"),
              .lower = -0.5,
              .upper = last,
              .hasOwnTicks = true},
        .y = {.label = Message::tr("True class"),
              .lower = -last,
              .upper = 0.5,
              .hasOwnTicks = true},
        .notes = {runs.size() > 1
                      ? Message::tr(
                            "Counts are summed over seeds, and shaded by their share of the row.")
                      : Message::tr("Counts are shaded by their share of the row.")},
        .heatmap = Heatmap(classes.size(), std::vector<std::int64_t>(classes.size()))};
    for (std::size_t row = 0; row < classes.size(); ++row) {
        figure.x.ticks.emplace_back(static_cast<double>(row), classes[row]);
        figure.y.ticks.emplace_back(-static_cast<double>(row), classes[row]);
        figure.x.slantsTicks = figure.x.slantsTicks || classes[row].size() * classes.size() > 24;
        for (const Classification& run : runs)
            for (std::size_t column = 0; column < classes.size(); ++column)
                figure.heatmap[row][column] += run.confusion.at(row).at(column);
    }
    return figure;
}

Figure rocFigure(const std::vector<Classification>& runs) {
    constexpr std::size_t mostCurves = 8;
    const std::vector<std::string>& classes = runs.front().classes;
    Figure figure{.id = "roc",
                  .title = Message::tr("ROC curves"),
                  .x = {Message::tr("False positive rate"), -0.02, 1.02},
                  .y = {Message::tr("True positive rate"), -0.02, 1.02},
                  .notes = {runs.size() > 1
                                ? Message::tr("Each class against the rest, averaged over seeds.")
                                : Message::tr("Each class against the rest.")},
                  .placeholder = Message::tr("These results hold no ROC curves.")};
    std::vector<const Curve*> curves;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        for (const Classification& run : runs)
            if (index < run.roc.size() && !run.roc[index].falsePositiveRates.empty())
                curves.push_back(&run.roc[index]);
        if (classes.size() <= mostCurves) {
            addMeanCurve(figure, Message::verbatim(classes[index]), curves);
            curves.clear();
        }
    }
    addMeanCurve(figure, Message::tr("mean of %1 classes").arg(classes.size()), curves);
    if (!figure.series.empty())
        figure.series.push_back({.name = Message::tr("chance"),
                                 .colour = kNeutral,
                                 .stroke = Stroke::Dashed,
                                 .x = {0, 1},
                                 .y = {0, 1},
                                 .isGuide = true});
    return figure;
}

} // namespace pb
