#pragma once

#include "base/settings.h"

namespace pb {

/// Every setting, gathered from the parts that declare them, in the order of a resolved file.
const SettingSpecs& schema();
/// By key or alias; null if unknown.
const SettingSpec* findSetting(std::string_view key);
/// Whether some key or alias continues `key` with a dot.
bool isSection(std::string_view key);
/// The known key or section that `unknownKey` was most likely meant to be.
std::string nearestKey(std::string_view unknownKey);

/// Lets each part fill in defaults that depend on other settings, and report its conflicts.
void completeAndCheck(Settings& settings, std::vector<Problem>& problems);

/// docs/settings.md.
std::string settingsReference();

} // namespace pb
