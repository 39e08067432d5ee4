#pragma once

#include "analysis/figure.h"

namespace pb {

/// How one run classified its held-out records.
struct Classification {
    struct Curve {
        std::vector<double> falsePositiveRates;
        std::vector<double> truePositiveRates;
    };
    std::vector<std::string> classes;
    Heatmap confusion;      ///< [label][prediction]
    std::vector<Curve> roc; ///< For each class against the rest; none in older results.
};

/// Summed over `runs`, of which there is at least one, and which have the same classes.
Figure confusionFigure(const std::vector<Classification>& runs);
/// For each class, the mean over `runs` of the true positive rate at each false positive rate.
/// Many classes become one mean curve.
Figure rocFigure(const std::vector<Classification>& runs);

} // namespace pb
