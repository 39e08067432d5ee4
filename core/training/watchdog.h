#pragma once

#include "base/event.h"
#include "base/settings.h"

#include <chrono>

namespace pb {

struct TrainingState;

/// Why a run gave a result before its time.
struct EarlyEnd {
    enum Kind : std::uint8_t { Collapsed, TimedOut };
    Kind kind;
    Message reason;
};

/// Ends a run that has failed or is out of time. It reads only held-out metrics and the clock.
class Watchdog {
public:
    enum Cause : std::uint8_t { None, PoorMcc, Divergence, NoRound, TimeLimit };

    struct Options {
        std::optional<double> leastMcc = {};
        std::optional<double> mostHours = {};

        static SettingSpecs settings();
        static Options from(const Settings& settings);
    };

    explicit Watchdog(const Options& options) : m_options(options) {}

    void noteEvaluation(double mcc, double shareDone);
    void endFor(Cause cause) { m_cause = cause; }
    /// Call it between steps.
    void checkClock();
    /// The time that `wait` takes, such as a pause, does not count.
    bool outsideTheClock(const std::function<bool()>& wait);

    [[nodiscard]] std::optional<EarlyEnd> end() const;
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    using Clock = std::chrono::steady_clock;
    [[nodiscard]] double seconds() const;

    Options m_options;
    Cause m_cause = None;
    std::int64_t m_poorEvaluations = 0; ///< In a row.
    double m_earlierSeconds = 0;
    Clock::time_point m_since = Clock::now();
};

} // namespace pb
