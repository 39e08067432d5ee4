#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <span>

// Decoded images and features, as memory-mapped files that only their owner can read. An entry is
// named by a hash of all that it depends on, so it is never out of date.
namespace pb::cache {

/// Stays valid even if its file is removed.
using Entry = std::shared_ptr<const std::span<const std::byte>>;
using Append = std::function<void(std::span<const std::byte>)>;

/// Null if there is none.
Entry find(const std::string& key);
/// Makes an entry from what `fill` appends, dropping the least recently used ones to stay within
/// the limit. One that alone passes the limit is not kept after its use.
Entry store(const std::string& key, const std::function<void(const Append&)>& fill);

QString folder();
qint64 limitInBytes();
qint64 sizeInBytes();
void clear();

} // namespace pb::cache
