#pragma once

#include "io/files.h"

#include <arrow/result.h>

namespace pb {

/// The value, or else an InputError that names the file.
template <typename Value>
Value valueOf(arrow::Result<Value> result, const QString& path) {
    if (!result.ok())
        throw InputError({Problem{
            .message = Message::tr("The file cannot be read (%1).").arg(result.status().message()),
            .source = path.toStdString()}});
    return std::move(result).ValueUnsafe();
}

} // namespace pb
