#pragma once

#include "config/patch.h"

namespace pb {

/// One dimension of a study: its variants, its budgets, or an entry of its sweep.
struct StudyAxis {
    struct Level {
        std::string label;
        Patch patch;
    };

    std::string name;
    std::vector<Level> levels = {};
    Experiment::Origin origin = {};

    /// Without variants there is one, named after the experiment. Each throws InputError.
    static StudyAxis variantsOf(const Experiment& base);
    static std::vector<StudyAxis> sweptIn(const Experiment& base);

    /// As named levels, which can stand for any axis.
    [[nodiscard]] Json toJson() const;
};

} // namespace pb
