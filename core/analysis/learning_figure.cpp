#include "analysis/learning_figure.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pb {
namespace {

std::map<double, std::vector<double>> valuesByPosition(const Learning& curve,
                                                       const std::string& key, double scale) {
    std::map<double, std::vector<double>> all;
    for (const std::vector<Event>& events : curve.runs) {
        std::map<double, double> own;
        for (const Event& event : events) {
            const auto position = event.value("position");
            const auto value = event.value(key);
            if (!position || !value || !std::isfinite(*value))
                continue;
            own.erase(own.lower_bound(*position), own.end()); // it was resumed from before these
            own.emplace(*position, scale * *value);
        }
        for (const auto& [position, value] : own)
            all[position].push_back(value);
    }
    return all;
}

Message positionLabel(const std::vector<Learning>& curves) {
    const auto federated = std::ranges::count_if(curves, &Learning::isFederated);
    if (federated == 0)
        return Message::tr("Epoch");
    return federated == std::ssize(curves) ? Message::tr("Round")
                                           : Message::tr("Epoch, or round if federated");
}

} // namespace

Figure learningFigure(const std::vector<Learning>& curves, const std::string& key) {
    const bool isAccuracy = key == "accuracy";
    Figure figure{.id = "learning_" + key,
                  .title = isAccuracy ? Message::tr("Validation accuracy")
                                      : Message::tr("Validation loss"),
                  .placeholder = Message::tr("These runs logged no validation.")};
    std::vector<double> positions;
    std::vector<double> ends;
    bool hasBand = false;
    bool thinsOut = false;
    int colour = 0;
    for (const Learning& curve : curves) {
        Series band{.name = {}, .colour = colour, .stroke = Stroke::Shaded};
        Series mean{.name = Message::verbatim(curve.name),
                    .colour = colour,
                    .stroke = Stroke::LineWithPoints,
                    .glyph = {nthShape(colour)},
                    .dashes = colour};
        ++colour;
        for (const auto& [position, values] : valuesByPosition(curve, key, isAccuracy ? 100 : 1)) {
            const auto [lowest, highest] = std::ranges::minmax(values);
            mean.x.push_back(position);
            mean.y.push_back(std::reduce(values.begin(), values.end()) /
                             static_cast<double>(values.size()));
            band.y.push_back(lowest);
            band.yAbove.push_back(highest);
            positions.push_back(position);
            ends.insert(ends.end(), {lowest, highest});
            thinsOut = thinsOut || values.size() < curve.runs.size();
        }
        band.x = mean.x;
        hasBand = hasBand || curve.runs.size() > 1;
        figure.series.push_back(std::move(mean));
        if (curve.runs.size() > 1)
            figure.series.push_back(std::move(band));
    }
    figure.x = paddedAxis(positionLabel(curves), positions);
    // One run that diverges would flatten all the others.
    const bool isLog = !isAccuracy && !ends.empty() && std::ranges::min(ends) > 0 &&
                       std::ranges::max(ends) > 30 * std::ranges::min(ends);
    figure.y = (isLog ? paddedLogAxis : paddedAxis)(
        isAccuracy ? Message::tr("Accuracy (%)") : Message::tr("Loss"), ends);
    if (hasBand)
        figure.notes.push_back(
            Message::tr("Means over seeds, in bands from the lowest seed to the highest."));
    if (thinsOut)
        figure.notes.push_back(
            Message::tr("Some points lack seeds, such as those that stopped early."));
    return figure;
}

} // namespace pb
