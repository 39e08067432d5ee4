#pragma once

#include "base/message.h"

#include <optional>

// Figures from the PrivacyBench paper, to set beside one's own. They were measured on other
// hardware and by other code, and the paper's ε is not one that our accountants would state.
namespace pb {

/// One configuration on one data set, from the paper's Table 2.
struct PublishedResult {
    std::string label;     ///< As printed, such as "FL+DP (CDP-SF-CNN)".
    std::string technique; ///< As RunSummary::technique.
    std::string model;     ///< "ResNet18" or "ViT-Base".
    std::string dataSet;   ///< "Alzheimer" or "Skin Lesion".
    double accuracy;       ///< A fraction.
    double co2Kg;
    double seconds;
    double energyKwh;
    double mcc;

    /// By its key in a run's `results`. None for what the table lacks.
    [[nodiscard]] std::optional<double> result(const std::string& key) const;
};

/// The accuracy that the paper's Table 11 expects of a rerun.
struct PublishedRange {
    std::string label;
    std::string dataSet;
    double lowest;
    double highest;
};

const std::vector<PublishedResult>& publishedResults();
const std::vector<PublishedRange>& publishedRanges();
/// To show wherever these figures are.
Message publishedCredit();

} // namespace pb
