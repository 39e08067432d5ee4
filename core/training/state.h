#pragma once

#include "base/event.h"
#include "models/parameters.h"

namespace pb {

/// Everything needed to go on from a step. No random key is part of it.
struct TrainingState {
    NamedTensors tensors;
    Numbers numbers;

    [[nodiscard]] std::int64_t count(const std::string& name) const {
        return static_cast<std::int64_t>(numbers.at(name));
    }
    void setCount(const std::string& name, std::int64_t value) {
        numbers[name] = static_cast<double>(value);
    }
};

} // namespace pb
