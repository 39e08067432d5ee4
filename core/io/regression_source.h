#pragma once

#include "base/registry.h"
#include "base/settings.h"
#include "io/task.h"
#include "regression/rows.h"

namespace pb {

/// The data of a regression: generated, or a user's table within the bounds that the user states.
struct RegressionSource {
    /// A fitted model in the user's own columns and units.
    struct Equation {
        std::vector<std::pair<std::string, double>> coefficients;
        double intercept = 0;
    };

    /// With the intercept and each category.
    static constexpr std::size_t kMostFeatures = 1000;
    /// Rows times columns: a gigabyte.
    static constexpr std::size_t kMostValues = 125'000'000;

    std::string name = {};
    bool isSynthetic = false;
    Metadata metadata = {};
    std::size_t validationCount = 0;
    std::size_t testCount = 0;
    std::vector<Message> notes = {}; ///< They may tell of training rows.
    /// The seed draws generated data, or splits a table. Safe to call from several threads.
    std::function<RegressionInstance(std::uint64_t seed)> instance = {};
    std::function<Equation(const LinearModel&)> equationOf = {};
    /// Of all that an instance depends on, but for its seed.
    std::string contentHash = {};

    /// Those that images do not share.
    static SettingSpecs settings();
    /// Reports what is wrong without reading any file.
    static void check(const Settings& settings, std::vector<Problem>& problems);
    static RegressionSource open(const Settings& settings, Task& task);
    /// Throws InputError about `key` if there are too many values.
    static void requireRoomFor(std::size_t rows, std::size_t dimension, const std::string& key);
};

const Registry<RegressionSource (*)(const Settings&)>& regressionGenerators();

} // namespace pb
