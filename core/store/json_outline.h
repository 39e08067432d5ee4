#pragma once

#include "io/json.h"

#include <QString>

namespace pb {

/// A file's JSON object with only its scalars and some `sections`, to `depth` levels within them.
/// Other lists and objects are null: they are passed over unparsed, which is many times quicker.
/// Throws InputError, naming the file, if its brackets do not close or the rest is not JSON.
Json readOutline(const QString& path, std::initializer_list<std::string_view> sections, int depth);

} // namespace pb
