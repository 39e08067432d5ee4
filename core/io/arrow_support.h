#pragma once

#include "io/files.h"

#include <arrow/result.h>

namespace pb {

/// The value, or else an InputError that names the file.
template <typename Value>
Value valueOf(arrow::Result<Value> result, const QString& path) {
    if (!result.ok())
        refuse(path, Message::tr("The file cannot be read (%1).").arg(result.status().message()));
    return std::move(result).ValueUnsafe();
}

} // namespace pb
