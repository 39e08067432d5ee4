#pragma once

#include "base/settings.h"
#include "privacy/statement.h"

// The section tuned_by, by which a design remembers what choosing its settings cost.
namespace pb {

SettingSpecs priorTuningSettings();
std::optional<PriorTuning> priorTuningIn(const Settings& settings);
/// Records that the run named `run`, which made this statement, chose the settings.
void setPriorTuning(Settings& settings, const std::string& run, const PrivacyStatement& privacy);

} // namespace pb
