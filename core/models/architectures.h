#pragma once

#include "base/registry.h"
#include "base/settings.h"

namespace pb {

class Sequence;
struct Parts;

struct ModelOptions {
    std::string architecture;
    std::int64_t classes = 0;
    double dropout = 0;
    /// No layer may mix records or keep their statistics, as private training requires.
    bool isolatesRecords = false;

    static SettingSpecs settings();
    static ModelOptions from(const Settings& settings, std::size_t classes);
};

struct Architecture {
    void (*build)(Sequence& network, Parts& parts, const ModelOptions& options);
    int imageSize; ///< Used unless the experiment or data set gives one.
};

const Registry<Architecture>& architectures();

void buildResNet18(Sequence& network, Parts& parts, const ModelOptions& options);
void buildSmallCnn(Sequence& network, Parts& parts, const ModelOptions& options);

} // namespace pb
