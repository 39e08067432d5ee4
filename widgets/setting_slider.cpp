#include "widgets/setting_slider.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

std::vector<double> roundValues(double lowest, double highest, bool areWhole) {
    const std::vector<double> mantissas =
        highest / lowest > 1e7 ? std::vector<double>{1, 2, 5}
                               : std::vector<double>{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8};
    std::vector<double> values;
    for (int decade = static_cast<int>(std::floor(std::log10(lowest)));
         decade < std::log10(highest); ++decade) {
        for (const double mantissa : mantissas) {
            const double value =
                parseNumber(formatNumber(mantissa * std::pow(10, decade))).value_or(0);
            if (value >= lowest && value < highest && (!areWhole || value == std::floor(value)))
                values.push_back(value);
        }
    }
    values.push_back(highest);
    return values;
}

} // namespace

SettingSlider::SettingSlider(const SettingSpec& spec, double lowest, double highest)
    : QSlider(Qt::Horizontal), m_spec(spec) {
    setObjectName(spec.key);
    setPageStep(3);
    setSpan(lowest, highest);
}

Value SettingSlider::chosen() const {
    const double stop = m_stops.at(value());
    return m_spec.kind == Kind::Integer ? Value(static_cast<std::int64_t>(stop)) : Value(stop);
}

void SettingSlider::setSpan(double lowest, double highest) {
    if (isSliderDown())
        return;
    const QSignalBlocker quiet(this);
    m_stops = roundValues(lowest, highest, m_spec.kind == Kind::Integer);
    setRange(0, static_cast<int>(m_stops.size()) - 1);
}

void SettingSlider::display(const Value& value) {
    if (isSliderDown())
        return;
    const QSignalBlocker quiet(this);
    const double number = parseNumber(toText(value)).value_or(m_stops.front());
    const auto distance = [&](double stop) { return std::abs(std::log(stop / number)); };
    setValue(static_cast<int>(std::ranges::min_element(m_stops, {}, distance) - m_stops.begin()));
}

} // namespace pb
