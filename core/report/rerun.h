#pragma once

#include "analysis/expectations.h"
#include "config/experiment.h"
#include "io/json.h"

namespace pb {

/// One study or lone run of a bundle, as `verify` repeats it. A bundle lists them in expected.json.
struct Rerun {
    static constexpr auto kFile = "expected.json";

    std::string id;                 ///< Of the original.
    std::string configuration = {}; ///< Its YAML file, relative to the bundle.
    bool isStudy = true;
    std::map<std::string, std::string> inputs = {}; ///< As PortableYaml's.
    std::vector<Expectation> expectations = {};

    static Json toJson(const std::vector<Rerun>& reruns);
    /// Throws InputError if `bundle` is none, or is damaged.
    static std::vector<Rerun> listedIn(const QString& bundle);

    /// Always a study. Besides settings, `overrides` can give inputs, as "inputs.NAME=PATH".
    /// Throws InputError if an input is missing, the YAML has problems, or an expected cell is
    /// gone.
    [[nodiscard]] Experiment experiment(const QString& bundle,
                                        const std::vector<std::string>& overrides) const;
};

/// Throws InputError if an override gives an input that none of `reruns` has.
void requireKnownInputs(const std::vector<Rerun>& reruns,
                        const std::vector<std::string>& overrides);

} // namespace pb
