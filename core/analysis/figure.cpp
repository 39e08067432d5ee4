#include "analysis/figure.h"

#include <algorithm>
#include <cmath>

namespace pb {

Axis paddedAxis(Message label, const std::vector<double>& values) {
    if (values.empty())
        return {std::move(label)};
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double room =
        0.06 * (highest > lowest ? highest - lowest : std::max(1.0, std::abs(lowest)));
    return {std::move(label), lowest - room, highest + room};
}

Axis paddedLogAxis(Message label, const std::vector<double>& values) {
    std::vector<double> decades;
    for (const double value : values)
        if (value > 0)
            decades.push_back(std::log10(value));
    const auto [lowest, highest] =
        decades.empty() ? std::ranges::minmax_result{0.0, 0.0} : std::ranges::minmax(decades);
    const double room = std::max(0.08 * (highest - lowest), 0.4 - (highest - lowest) / 2);
    return {.label = std::move(label),
            .lower = std::pow(10, lowest - room),
            .upper = std::pow(10, highest + room),
            .isLog = true};
}

Shape nthShape(int index) {
    return static_cast<Shape>(index % static_cast<int>(Shape::Star));
}

bool Figure::isEmpty() const {
    return markers.empty() && heatmap.empty() &&
           std::ranges::all_of(series, [](auto& one) { return one.x.empty(); });
}

bool Figure::hasPrivateValues() const {
    return !publicTwin.empty() || std::ranges::any_of(series, &Series::isPrivate);
}

bool Figure::isWhollyPrivate() const {
    return !series.empty() && std::ranges::all_of(series, &Series::isPrivate);
}

Figure Figure::withheld() const {
    if (!publicTwin.empty())
        return publicTwin.front();
    Figure released = *this;
    std::erase_if(released.series, [](const Series& one) { return one.isPrivate; });
    if (isWhollyPrivate()) {
        released.x = {x.label}; // ranges and ticks follow the points
        released.y = {y.label};
        released.placeholder = Message::tr("Withheld, because ε does not cover these curves.");
        return released;
    }
    for (const Series& one : series)
        if (one.isPrivate && !one.name.empty())
            released.notes.push_back(
                Message::tr("The %1 curve is withheld, because ε does not cover it.")
                    .arg(one.name));
    return released;
}

} // namespace pb
