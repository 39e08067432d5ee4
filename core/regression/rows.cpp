#include "regression/rows.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace pb {

RegressionRecords::RegressionRecords(std::size_t dimension, std::vector<double> values)
    : m_dimension(dimension), m_values(std::move(values)) {
    if (dimension == 0 || m_values.size() % (dimension + 1) != 0)
        throw std::logic_error("the values are not whole rows");
}

std::size_t RegressionRecords::unitCount() const {
    return m_values.size() / (m_dimension + 1);
}

std::unique_ptr<Records> RegressionRecords::slice(std::span<const std::size_t> units) const {
    const std::size_t count = unitCount();
    std::vector<double> taken;
    taken.reserve(units.size() * (m_dimension + 1));
    for (const std::size_t unit : units) {
        if (unit >= count)
            throw std::out_of_range("there is no such row");
        taken.insert(taken.end(), row(unit).begin(), row(unit).end());
    }
    return std::make_unique<RegressionRecords>(m_dimension, std::move(taken));
}

const RegressionRecords& rowsOf(const Records& input, const Metadata& metadata) {
    const auto* rows = dynamic_cast<const RegressionRecords*>(&input);
    if (rows == nullptr || rows->dimension() != metadata.dimension)
        throw std::logic_error("the records are not the rows that the metadata describes");
    return *rows;
}

std::vector<double> squaredErrors(const LinearModel& model, const RegressionRecords& records) {
    const std::vector<double>& beta = model.coefficients;
    if (beta.size() != records.dimension())
        throw std::logic_error("the model is of another dimension");
    std::vector<double> errors(records.unitCount());
    for (std::size_t index = 0; index < errors.size(); ++index) {
        const auto row = records.row(index);
        const double error =
            row.back() - std::inner_product(beta.begin(), beta.end(), row.begin(), 0.0);
        errors[index] = error * error;
    }
    return errors;
}

double RegressionInstance::errorOn(const RegressionRecords& heldOut,
                                   const LinearModel& model) const {
    const std::vector<double> errors = squaredErrors(model, heldOut);
    return std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size()) *
           targetScale * targetScale;
}

std::optional<double> RegressionInstance::parameterError(const LinearModel& model) const {
    if (!truth)
        return std::nullopt;
    double sum = 0;
    for (std::size_t index = 0; index < truth->size(); ++index)
        sum += std::pow(model.coefficients.at(index) - (*truth)[index], 2);
    return std::sqrt(sum);
}

} // namespace pb
