#pragma once

#include "io/files.h"
#include "models/parameters.h"

namespace pb {

/// A safetensors file. Its floating-point tensors are read as, and written in, fp32.
struct TensorFile {
    NamedTensors tensors;
    std::map<std::string, std::string> metadata;

    /// Throws InputError if the file is damaged.
    static TensorFile read(const QString& path);
    void write(const QString& path, Access access) const;
};

} // namespace pb
