#pragma once

#include "io/regression_source.h"

#include <QStringList>

namespace pb {

/// A column as the user describes it: a number within bounds, or else one of some categories.
struct StatedColumn {
    QString name;
    double lower = 0;
    double upper = 0;
    QStringList categories = {};

    [[nodiscard]] bool isNumeric() const { return categories.isEmpty(); }
    [[nodiscard]] double middle() const { return (lower + upper) / 2; }
    [[nodiscard]] double halfWidth() const { return (upper - lower) / 2; }
    /// −1 at the lower bound, and 1 at the upper.
    [[nodiscard]] double scaled(double value) const { return (value - middle()) / halfWidth(); }
};

/// All that shapes a model of a table. None of it comes from the table, which is private.
///
/// A stored row is 1 for the intercept, then each feature: a number scaled to [−1, 1], or one
/// value for each category, which is 1 for the row's own and otherwise 0.
struct StatedColumns {
    std::vector<StatedColumn> features;
    StatedColumn target;

    /// Throws InputError with every problem.
    static StatedColumns from(const Settings& settings);

    [[nodiscard]] std::size_t dimension() const;
    [[nodiscard]] Metadata metadataFor(std::size_t trainingRows) const;
    [[nodiscard]] RegressionSource::Equation equationOf(const LinearModel& model) const;
};

/// The same for all spellings of a category: in any letter case, and 2 like 2.0.
std::string categoryKey(const QString& text);

} // namespace pb
