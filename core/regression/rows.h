#pragma once

#include "privacy/algorithm.h"

namespace pb {

/// Some rows of a table of features and a target. A row is a privacy unit.
class RegressionRecords : public Records {
public:
    /// `values` holds one row after another: `dimension` features, and then the target.
    RegressionRecords(std::size_t dimension, std::vector<double> values);

    [[nodiscard]] std::size_t unitCount() const override;
    [[nodiscard]] std::unique_ptr<Records> slice(std::span<const std::size_t> units) const override;

    [[nodiscard]] std::size_t dimension() const { return m_dimension; }
    [[nodiscard]] std::span<const double> values() const { return m_values; }
    /// Its features, and then its target.
    [[nodiscard]] std::span<const double> row(std::size_t index) const {
        return values().subspan(index * (m_dimension + 1), m_dimension + 1);
    }

private:
    std::size_t m_dimension;
    std::vector<double> m_values;
};

/// `input` as rows. It is a bug if they are anything else, or not of the stated dimension.
const RegressionRecords& rowsOf(const Records& input, const Metadata& metadata);

struct LinearModel : Release {
    LinearModel() = default;
    explicit LinearModel(std::vector<double> values) : coefficients(std::move(values)) {}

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
