#pragma once

#include "base/registry.h"
#include "base/settings.h"

#include <memory>

namespace pb {

class Parts;
struct StartingWeights;

/// Which parameters train. The head always does.
struct Trainable {
    enum Kind : std::uint8_t { All, Bias, Last };
    Kind kind = All;
    std::int64_t blocks = 0; ///< With Last; 0 is the head alone.
};

struct ModelOptions {
    std::string architecture;
    std::int64_t classes = 0;
    double dropout = 0;
    /// No layer may mix records or keep their statistics, as private training requires.
    bool isolatesRecords = false;
    std::int64_t imageSize = 0;
    Trainable trainable = {};
    bool gradientCheckpointing = false;
    bool centresFeatures = false;
    double layerNormEpsilon = 1e-6;
    std::shared_ptr<const StartingWeights> start = {}; ///< Null trains from scratch.

    static SettingSpecs settings();
    /// Fills in the defaults that depend on the architecture, and reports conflicts.
    static void complete(Settings& settings, std::vector<Problem>& problems);
    static bool trainsOnlyTheHead(const Settings& settings);
    static ModelOptions from(const Settings& settings, std::size_t classes);
};

struct Architecture {
    void (*build)(Parts& parts);
    std::int64_t blocks; ///< With none, only the head has weights.
    int imageSize;       ///< Used unless the experiment or data set gives one.
    std::string normalisation = "imagenet";
    std::string hubId = {}; ///< Of its pretrained weights, if it has any.
    bool isVit = false;
};

const Registry<Architecture>& architectures();
/// Without allocating the model.
std::int64_t trainableCount(const ModelOptions& options);

constexpr std::int64_t kVitPatch = 16;
constexpr int kVitBlocks = 12;

void buildResNet18(Parts& parts);
void buildScattering(Parts& parts);
void buildSmallCnn(Parts& parts);
void buildVit(Parts& parts, std::int64_t width);

} // namespace pb
