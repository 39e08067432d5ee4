#pragma once

#include "config/experiment.h"
#include "io/json.h"

namespace pb {

/// Checked values that a study's variant or axis lays over its base. No value resets a setting.
struct Patch {
    std::vector<std::pair<const SettingSpec*, Value>> changes = {};

    /// Keys may be dotted or nested, and start with `prefix`. Throws
    /// InputError, naming the key.
    static Patch read(const Json& mapping, const std::string& prefix = {});

    [[nodiscard]] bool sets(const SettingSpec* spec) const;
    /// Of an experiment that has not been completed.
    void applyTo(Experiment& experiment, const Experiment::Origin& origin) const;
    [[nodiscard]] Json toJson() const;
};

} // namespace pb
