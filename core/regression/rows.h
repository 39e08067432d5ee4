#pragma once

#include "privacy/algorithm.h"

namespace pb {

/// Some rows of a table of features and a target. A row is a privacy unit.
class RegressionRecords : public Records {
public:
    [[nodiscard]] std::size_t unitCount() const override;
    [[nodiscard]] std::unique_ptr<Records> slice(std::span<const std::size_t> units) const override;
};

struct LinearModel : Release {
    std::vector<double> coefficients;
};

/// Each row's (y − x·β)², unclipped.
std::vector<double> squaredErrors(const LinearModel& model, const RegressionRecords& records);

/// One regression problem. No guarantee covers its held-out rows.
struct RegressionInstance {
    std::shared_ptr<const RegressionRecords> training;
    std::shared_ptr<const RegressionRecords> validation;
    std::shared_ptr<const RegressionRecords> test; ///< May be null.
    std::optional<std::vector<double>> truth;      ///< Of generated data.
    double targetScale = 1; ///< What one unit of a stored target is in the user's units.

    /// The mean squared error on `heldOut`, in the user's units.
    [[nodiscard]] double errorOn(const RegressionRecords& heldOut, const LinearModel& model) const;
    /// ‖β − β*‖₂, if the truth is known.
    [[nodiscard]] std::optional<double> parameterError(const LinearModel& model) const;
};

} // namespace pb
