#pragma once

#include <QString>
#include <chrono>
#include <optional>

namespace pb {

/// Estimates when some work ends, from the pace at which its progress has been seen to grow.
class TimeLeft {
public:
    using Clock = std::chrono::steady_clock;

    /// After a pause, or for other work.
    void reset() { *this = {}; }
    /// `share` is the part that is done, from 0 to 1.
    void observe(double share, Clock::time_point now = Clock::now());
    /// Nothing until the pace has been watched for two seconds.
    [[nodiscard]] std::optional<double> seconds() const;
    /// `progress`, followed by the estimate in round words if there is one.
    [[nodiscard]] QString appendedTo(const QString& progress) const;

private:
    struct Sighting {
        double share;
        Clock::time_point time;
    };
    std::optional<Sighting> m_first; ///< The first advance, so that loading the data is left out.
    std::optional<Sighting> m_latest;
};

} // namespace pb
