#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pb {

struct ClassAverages {
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    /// One against the rest, over the classes that have both positives and negatives.
    std::optional<double> rocAuc;
};

/// One class against the rest, from (0, 0) to (1, 1), thinned to at most 52 of its points.
/// It is empty unless the class has both positives and negatives.
struct RocCurve {
    std::vector<double> falsePositiveRates;
    std::vector<double> truePositiveRates;
};

/// As scikit-learn defines them. An undefined ratio counts as 0, and the macro average is over
/// the classes that occur among the labels or the predictions.
struct Metrics {
    double loss = 0; ///< Mean cross-entropy.
    double accuracy = 0;
    double mcc = 0;
    ClassAverages weighted;
    ClassAverages macro;
    std::vector<std::vector<std::int64_t>> confusion; ///< [label][prediction]
    std::vector<RocCurve> roc;                        ///< For each class.
};

/// `logits` holds one row of class scores for each label.
Metrics computeMetrics(std::span<const int> labels, std::span<const float> logits);

} // namespace pb
