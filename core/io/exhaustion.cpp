#include "io/exhaustion.h"

#include "base/error.h"
#include "io/files.h"
#include "io/json.h"

#include <algorithm>
#include <cerrno>
#include <initializer_list>
#include <new>
#include <string_view>
#include <unistd.h>

namespace pb {

std::error_code tryToWrite(const QFileDevice& file, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        if (const auto count = ::write(file.handle(), bytes.data(), bytes.size()); count >= 0)
            bytes = bytes.subspan(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return {errno, std::generic_category()};
    }
    return {};
}

void writeWhole(const QFileDevice& file, std::span<const std::byte> bytes) {
    if (const std::error_code cause = tryToWrite(file, bytes))
        throw Error(Message::tr("%1 cannot be written (%2). Free some space, then try again.")
                        .arg(verbatim(file.fileName()))
                        .arg(cause.message()));
}

std::optional<Message> memoryShortage(const std::exception& error) {
    // Their texts can quote the user's.
    if (dynamic_cast<const Error*>(&error) != nullptr ||
        dynamic_cast<const Json::exception*>(&error) != nullptr)
        return std::nullopt;
    // LibTorch has a type for only one of these.
    const auto mentions = [text = std::string_view(error.what())](
                              std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases,
                                   [&](std::string_view phrase) { return text.contains(phrase); });
    };
    if (mentions({"CUDA out of memory", "CUDA error: out of memory", "_STATUS_ALLOC_FAILED"}))
        return Message::tr("The GPU is out of memory. Lower dataset.batch_size or "
                           "dataset.image_size, or stop other programs that use it.");
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
        mentions({"can't allocate memory"}))
        return describe(std::bad_alloc());
    return std::nullopt;
}

} // namespace pb
