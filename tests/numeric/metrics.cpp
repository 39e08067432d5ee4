#include "training/metrics.h"

#include "tests/numeric/check.h"

#include <cmath>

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
    expect(!found.macro.rocAuc && found.mcc == 0 && found.roc.at(1).truePositiveRates.empty());
    expect(found.confusion == std::vector<std::vector<std::int64_t>>{{0, 0}, {1, 2}});
}

/// The example in scikit-learn's documentation of roc_curve.
void rocCurveHasEveryThreshold() {
    const RocCurve curve = computeMetrics(std::vector{0, 0, 1, 1},
                                          std::vector<float>{0, 0.1F, 0, 0.4F, 0, 0.35F, 0, 0.8F})
                               .roc.at(1);
    expect(curve.falsePositiveRates == std::vector{0.0, 0.0, 0.5, 0.5, 1.0});
    expect(curve.truePositiveRates == std::vector{0.0, 0.5, 0.5, 1.0, 1.0});
}

/// Negatives score u and positives √u, for u spread evenly, so the curve is 1 - (1 - x)².
void thinnedRocCurveKeepsItsShape() {
    std::vector<int> labels;
    std::vector<float> logits;
    for (int i = 0; i < 2000; ++i) {
        const float u = static_cast<float>(i) / 2000;
        labels.insert(labels.end(), {0, 1});
        logits.insert(logits.end(), {0, u, 0, std::sqrt(u)});
    }
    const auto [x, y] = computeMetrics(labels, logits).roc.at(1);
    expect(x.size() > 40 && x.size() <= 52 && x.back() == 1 && y.back() == 1);
    for (std::size_t i = 0; i < x.size(); ++i)
        expectNear(y[i], 1 - (1 - x[i]) * (1 - x[i]), 2e-3);
}

} // namespace

Checks metrics() {
    return {{"agree with scikit-learn", agreeWithScikitLearn},
            {"one class has no ROC curve", oneClassHasNoRocCurve},
            {"an ROC curve has every threshold", rocCurveHasEveryThreshold},
            {"a thinned ROC curve keeps its shape", thinnedRocCurveKeepsItsShape}};
}

} // namespace pb::checks
