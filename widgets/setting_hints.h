#pragma once

#include "base/settings.h"

#include <QString>

// What the forms say about a setting, beyond its declaration.
namespace pb {

/// Whether a newcomer should see it before unfolding its section.
bool isEssential(const SettingSpec& spec);
/// With its unit, unless the label is the unit already or the value is a pure number.
QString labelWithUnit(const SettingSpec& spec);
/// Its meaning, key and allowed values.
QString helpFor(const SettingSpec& spec);
/// Whether each of the words is in its label, key, help or choices.
bool matches(const SettingSpec& spec, const QStringList& words);

} // namespace pb
