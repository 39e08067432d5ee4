#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pb {

enum class Role : std::uint8_t { Training, Validation, Test };

struct Record {
    /// Identifies the record wherever it stands, so that its shuffling, augmentation and dropout
    /// do not change when another record is added or removed.
    std::uint64_t key = 0;
    /// Records of one group, such as a patient, stay on one side of a split and in one client.
    std::uint64_t group = 0;
    int label = 0;
    int client = 0;
    Role role = Role::Training;
};

/// All that is known of a data set before any image is read.
struct Catalogue {
    std::vector<std::string> classes;
    std::vector<Record> records;

    [[nodiscard]] std::vector<std::size_t> indicesWith(Role role) const;
    [[nodiscard]] std::vector<std::size_t> classCounts() const;
    /// The record indices of each group that has `role`, ordered by group id.
    [[nodiscard]] std::vector<std::vector<std::size_t>> groupsWith(Role role) const;
};

} // namespace pb
