#pragma once

#include "engine/plan.h"

namespace pb {

/// How long runs of one kind take on this machine.
struct Pace {
    double secondsPerRun = 0; ///< To plan, load and set up.
    double secondsPerWork = 0;

    /// Plans of one kind differ only in what leaves their pace alone, such as ε or their epochs.
    static std::string kindOf(const Plan& plan);
    /// Passes over the data; or 1 for a regression or a tuner, which are timed as a whole.
    static double workOf(const Plan& plan);
    /// Trains for a few seconds at most, or repeats a regression. It keeps no model and releases
    /// nothing, and it never downloads.
    static Pace measure(const Experiment& experiment);

    [[nodiscard]] double secondsFor(double work) const {
        return secondsPerRun + secondsPerWork * work;
    }
};

} // namespace pb
