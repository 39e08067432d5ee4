#include "regression/least_squares.h"

#include "base/error.h"
#include "regression/linear_algebra.h"

namespace pb {
namespace {

void refuseAnyBudget(const Allowance& budget) {
    if (budget)
        throw InputError(Message::tr("ols adds no noise, so it cannot meet a budget. Turn "
                                     "differential_privacy.enabled off, or choose vanilla_ssp or "
                                     "ada_ssp."),
                         "model.architecture");
}

} // namespace

AlgorithmPlan LeastSquares::plan(const Metadata& /*metadata*/, const Allowance& budget) const {
    refuseAnyBudget(budget);
    return {.privacy = {.notCovered = Message::tr("The coefficients are exact, and can reveal "
                                                  "the rows that they were fitted to.")},
            .steps = 1,
            .passes = 1};
}

Outcome LeastSquares::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                          const Randomness& /*randomness*/) {
    refuseAnyBudget(budget);
    if (auto coefficients = leastSquares(rowsOf(input, metadata)))
        return std::make_unique<LinearModel>(std::move(*coefficients));
    return NoRelease{Message::tr("The rows have no finite least-squares fit.")};
}

} // namespace pb
