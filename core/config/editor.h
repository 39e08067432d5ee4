#pragma once

#include "base/settings.h"

#include <QString>

namespace pb {

/// `yaml` with one setting changed, added or (given no value) removed. Everything else stays as it
/// was typed, comments included. Throws InputError if `yaml` is not a well-formed mapping.
QString withSetting(const QString& yaml, const SettingSpec& spec, const Value& value);

} // namespace pb
