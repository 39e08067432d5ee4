#pragma once

#include "base/settings.h"

// Which settings belong to image classification, which to linear regression, and which to both.
namespace pb {

SettingSpec taskSetting();
/// Those of both tasks. `imageSettings` become unused in a regression, unless it shares them.
SettingSpecs withRegression(SettingSpecs imageSettings);
/// Takes the task from the architecture unless it is given, and applies that task's defaults.
void applyTaskDefaults(Settings& settings, const std::function<bool(const std::string&)>& isGiven);
/// The seed that picks the held-out records, or draws a regression's generated ones.
const char* dataSeedKey(const Settings& settings);
std::int64_t dataSeedIn(const Settings& settings);
/// Reports, and resets, an architecture or a switch that belongs to the other task.
void checkTask(Settings& settings, std::vector<Problem>& problems);

} // namespace pb
