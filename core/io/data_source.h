#pragma once

#include "base/registry.h"
#include "base/settings.h"
#include "data/image_set.h"
#include "io/task.h"

namespace pb {

/// A data set that has been listed but not yet decoded.
struct DataSource {
    std::string name = {};
    bool isSynthetic = false;
    Catalogue catalogue = {};
    /// Must be safe to call from several threads.
    std::function<Pixels(std::size_t record, int size)> read = {};
    /// Of all that `read` depends on. A source without one is not worth caching.
    std::function<std::string(const Task&)> contentHash = {};
    std::optional<int> preferredSize = {};
    /// Its records have no names. Loading then keys them by their pixels, since a key that moved
    /// when another row was removed would let that row change every later one's augmentation.
    bool keysAreRowNumbers = false;
    Message dicomWindow = {};        ///< Empty unless there are DICOM files.
    std::vector<Message> notes = {}; ///< What was passed over. It may name files.

    static SettingSpecs settings();
    /// Reports what is wrong without listing any files.
    static void check(const Settings& settings, std::vector<Problem>& problems);
    static DataSource open(const Settings& settings, Task& task);

    /// Decodes every image once, on all cores, into the cache, or finds them there.
    [[nodiscard]] ImageSet load(int size, Task& task) const;
};

/// Whether its suffix is that of a file that holds a whole data set.
bool namesDataFile(const QString& path);

const Registry<DataSource (*)(const Settings&, Task&)>& builtInDataSets();

} // namespace pb
