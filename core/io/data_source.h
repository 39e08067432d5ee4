#pragma once

#include "base/control.h"
#include "base/registry.h"
#include "base/settings.h"
#include "data/image_set.h"

namespace pb {

/// A data set that has been listed but not yet decoded.
struct DataSource {
    std::string name;
    bool isSynthetic = false;
    Catalogue catalogue = {};
    /// Must be safe to call from several threads.
    std::function<Pixels(std::size_t record, int size)> read = {};
    std::optional<int> preferredSize = {};
    std::vector<Message> notes = {}; ///< What was passed over. It may name files.

    static SettingSpecs settings();
    /// Reports what is wrong without listing any files.
    static void check(const Settings& settings, std::vector<Problem>& problems);
    static DataSource open(const Settings& settings);

    /// Decodes every image once, on all cores.
    [[nodiscard]] ImageSet load(int size, const Control& control) const;
};

const Registry<DataSource (*)(const Settings&)>& builtInDataSets();

} // namespace pb
