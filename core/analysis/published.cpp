#include "analysis/published.h"

namespace pb {

std::optional<double> PublishedResult::result(const std::string& key) const {
    for (const auto& [name, value] : {std::pair("accuracy", accuracy),
                                      {"co2_kg", co2Kg},
                                      {"training_time", seconds},
                                      {"energy_kwh", energyKwh},
                                      {"mcc", mcc}})
        if (key == name)
            return value;
    return std::nullopt;
}

const std::vector<PublishedResult>& publishedResults() {
    static const std::vector<PublishedResult> results = {
        {"CNN Baseline", "Plain", "ResNet18", "Alzheimer", 0.98, 0.011, 584.9, 0.026, 0.97},
        {"ViT Baseline", "Plain", "ViT-Base", "Alzheimer", 0.99, 0.051, 2609.3, 0.118, 0.98},
        {"FL (CNN)", "FL", "ResNet18", "Alzheimer", 0.98, 0.016, 684.3, 0.036, 0.97},
        {"FL (ViT)", "FL", "ViT-Base", "Alzheimer", 0.96, 0.045, 2404.6, 0.104, 0.94},
        {"DP (CNN)", "DP", "ResNet18", "Alzheimer", 0.57, 0.007, 506.5, 0.017, 0.36},
        {"DP (ViT)", "DP", "ViT-Base", "Alzheimer", 0.50, 0.012, 1091.3, 0.034, 0.00},
        {"FL+SMPC (CNN)", "FL+SMPC", "ResNet18", "Alzheimer", 0.98, 0.018, 1048.4, 0.041, 0.97},
        {"FL+SMPC (ViT)", "FL+SMPC", "ViT-Base", "Alzheimer", 0.96, 0.048, 2421.7, 0.104, 0.93},
        {"FL+DP (CDP-SF-CNN)", "FL+DP", "ResNet18", "Alzheimer", 0.13, 0.069, 14137.1, 0.734, 0.00},
        {"FL+DP (CDP-SF-ViT)", "FL+DP", "ViT-Base", "Alzheimer", 0.25, 0.036, 2522.5, 0.084, 0.00},
        {"FL+DP (CDP-SA-CNN)", "FL+DP", "ResNet18", "Alzheimer", 0.13, 0.111, 8916.6, 0.265, 0.00},
        {"FL+DP (CDP-SA-ViT)", "FL+DP", "ViT-Base", "Alzheimer", 0.07, 0.016, 1521.9, 0.039, 0.00},
        {"FL+DP (LDP-Mod-CNN)", "FL+DP", "ResNet18", "Alzheimer", 0.13, 0.009, 211.2, 0.021, 0.00},
        {"FL+DP (LDP-Mod-ViT)", "FL+DP", "ViT-Base", "Alzheimer", 0.48, 0.029, 1648.2, 0.068, 0.11},
        {"FL+DP (LDP-PE-CNN)", "FL+DP", "ResNet18", "Alzheimer", 0.01, 0.030, 2058.0, 0.069, 0.00},
        {"FL+DP (LDP-PE-ViT)", "FL+DP", "ViT-Base", "Alzheimer", 0.01, 0.002, 99.1, 0.004, 0.00},
        {"CNN Baseline", "Plain", "ResNet18", "Skin Lesion", 0.83, 0.048, 2451.6, 0.112, 0.75},
        {"ViT Baseline", "Plain", "ViT-Base", "Skin Lesion", 0.88, 0.177, 8982.5, 0.431, 0.82},
        {"FL (CNN)", "FL", "ResNet18", "Skin Lesion", 0.81, 0.049, 2354.6, 0.102, 0.73},
        {"FL (ViT)", "FL", "ViT-Base", "Skin Lesion", 0.87, 0.156, 8325.0, 0.362, 0.82},
        {"DP (CNN)", "DP", "ResNet18", "Skin Lesion", 0.62, 0.031, 2692.4, 0.137, 0.43},
        {"DP (ViT)", "DP", "ViT-Base", "Skin Lesion", 0.59, 0.048, 3584.5, 0.124, 0.38},
        {"FL+SMPC (CNN)", "FL+SMPC", "ResNet18", "Skin Lesion", 0.81, 0.045, 2508.8, 0.105, 0.73},
        {"FL+SMPC (ViT)", "FL+SMPC", "ViT-Base", "Skin Lesion", 0.86, 0.155, 8478.0, 0.369, 0.81},
        {"FL+DP (CDP-SF-CNN)", "FL+DP", "ResNet18", "Skin Lesion", 0.18, 0.303, 22543.5, 1.070,
         0.00},
        {"FL+DP (CDP-SF-ViT)", "FL+DP", "ViT-Base", "Skin Lesion", 0.01, 0.036, 2522.5, 0.084,
         0.00},
        {"FL+DP (CDP-SA-CNN)", "FL+DP", "ResNet18", "Skin Lesion", 0.18, 0.03, 2208.4, 0.070, 0.00},
        {"FL+DP (CDP-SA-ViT)", "FL+DP", "ViT-Base", "Skin Lesion", 0.31, 0.057, 4990.2, 0.135,
         0.02},
        {"FL+DP (LDP-Mod-CNN)", "FL+DP", "ResNet18", "Skin Lesion", 0.18, 0.029, 5023.8, 0.069,
         0.00},
        {"FL+DP (LDP-Mod-ViT)", "FL+DP", "ViT-Base", "Skin Lesion", 0.48, 0.101, 5690.1, 0.236,
         0.26},
        // Table 2 prints 0.03 in its column of percentages; Table 3 shows it to be a fraction.
        {"FL+DP (LDP-PE-CNN)", "FL+DP", "ResNet18", "Skin Lesion", 0.03, 0.099, 6810.3, 0.231,
         0.00},
        {"FL+DP (LDP-PE-ViT)", "FL+DP", "ViT-Base", "Skin Lesion", 0.15, 0.261, 14604.1, 0.607,
         0.00},
    };
    return results;
}

const std::vector<PublishedRange>& publishedRanges() {
    static const std::vector<PublishedRange> ranges = {
        {"CNN Baseline", "Alzheimer", 0.96, 1.00},   {"FL (CNN)", "Alzheimer", 0.96, 1.00},
        {"FL+SMPC (CNN)", "Alzheimer", 0.95, 1.01},  {"FL+DP (Any)", "Alzheimer", 0.05, 0.25},
        {"ViT Baseline", "Skin Lesion", 0.85, 0.91}, {"FL (ViT)", "Skin Lesion", 0.84, 0.90}};
    return ranges;
}

Message publishedCredit() {
    return Message::tr("Published figures are from Tables 2 and 11 of \"%1\".")
        .arg("PrivacyBench: Privacy Isn't Free in Hybrid Privacy-Preserving Vision Systems");
}

} // namespace pb
