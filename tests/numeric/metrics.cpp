#include "training/metrics.h"

#include "tests/numeric/check.h"

namespace pb::checks {
namespace {

void agreeWithScikitLearn() {
    const auto rows = fixture("metrics.csv");
    for (std::size_t row = 0; row < rows.size(); row += 3) {
        const Metrics found =
            computeMetrics(std::vector<int>(rows[row].begin(), rows[row].end()),
                           std::vector<float>(rows[row + 1].begin(), rows[row + 1].end()));
        std::vector<double> values = {found.accuracy, found.mcc, found.loss};
        for (const ClassAverages& average : {found.weighted, found.macro})
            values.insert(values.end(), {average.precision, average.recall, average.f1,
                                         average.rocAuc.value_or(-1)});
        for (std::size_t i = 0; i < values.size(); ++i)
            expectNear(values[i], rows[row + 2].at(i), 1e-12);
    }
}

void oneClassHasNoRocCurve() {
    const Metrics found =
        computeMetrics(std::vector{1, 1, 1}, std::vector<float>{0, 1, 0, 1, 1, 0});
    expect(!found.macro.rocAuc && found.mcc == 0);
    expect(found.confusion == std::vector<std::vector<std::int64_t>>{{0, 0}, {1, 2}});
}

} // namespace

Checks metrics() {
    return {{"agree with scikit-learn", agreeWithScikitLearn},
            {"one class has no ROC curve", oneClassHasNoRocCurve}};
}

} // namespace pb::checks
