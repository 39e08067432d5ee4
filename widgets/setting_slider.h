#pragma once

#include "base/settings.h"

#include <QSlider>

namespace pb {

/// Chooses among round values of a numeric setting, on a logarithmic scale.
class SettingSlider : public QSlider {
public:
    SettingSlider(const SettingSpec& spec, double lowest, double highest);

    [[nodiscard]] const SettingSpec& spec() const { return m_spec; }
    [[nodiscard]] Value chosen() const;

    // Neither emits a signal, or takes the handle from the user's hand.
    void setSpan(double lowest, double highest);
    /// Goes to the nearest round value.
    void display(const Value& value);

private:
    const SettingSpec& m_spec;
    std::vector<double> m_stops;
};

} // namespace pb
