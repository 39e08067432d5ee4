#pragma once

#include "analysis/comparison.h"
#include "io/json.h"

#include <QStringList>

namespace pb {

/// What one part of a bundle reports on: a study, or the runs that belong to none.
struct Subject {
    /// Every study at or under `root` is one, and all other runs together are one more. Those with
    /// no completed run are left out. With `includePrivate`, `comparison` has the private
    /// membership figures, and `released` the withheld costs too.
    static void visitAll(const QString& root, bool includePrivate,
                         const std::function<void(const Subject&, bool isAlone)>& visit);

    std::string name;
    Comparison comparison;
    std::optional<Comparison> released = {};
    std::optional<PrivacyStatement> combinedPrivacy = {}; ///< Of a study.
    /// Each different `system_info` of its results, with its `git_commit`.
    std::vector<Json> systems = {};
    std::set<std::string> models = {};

    [[nodiscard]] const StudySummary* study() const {
        return comparison.studies.empty() ? nullptr : &comparison.studies.front();
    }
};

} // namespace pb
