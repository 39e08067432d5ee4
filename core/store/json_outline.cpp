#include "store/json_outline.h"

#include "store/folders.h"

#include <cstring>

namespace pb {
namespace {

/// Past the closing quote of the string that opens at `quote`, or at the text's end.
const char* pastString(const char* quote) {
    const char* next = quote + 1;
    for (;; next += 2) {
        next += std::strcspn(next, "\"\\");
        if (*next != '\\' || next[1] == '\0')
            return *next == '\0' ? next : next + 1;
    }
}

std::string outlineOf(const char* text, std::initializer_list<std::string_view> sections,
                      int depth) {
    std::string outline;
    std::string_view lastString;
    const char* kept = text; // from here on, unless a part is being passed over
    int level = 0;
    int passedLevel = 0; // of the part that is being passed over; 0 for none
    for (const char* next = text; *(next += std::strcspn(next, "\"[]{}")) != '\0';) {
        if (*next == '"') {
            lastString = {next, pastString(next)};
            next += lastString.size();
            continue;
        }
        if (*next == '[' || *next == '{') {
            ++level;
            const bool isSection =
                lastString.size() >= 2 &&
                std::ranges::contains(sections, lastString.substr(1, lastString.size() - 2));
            if (passedLevel == 0 && (level == 2 ? !isSection : level > depth + 1)) {
                outline.append(kept, next).append("null");
                passedLevel = level;
            }
        } else if (level-- == passedLevel && passedLevel > 0) {
            passedLevel = 0;
            kept = next + 1;
        }
        ++next;
    }
    return passedLevel == 0 ? outline + kept : std::string();
}

} // namespace

Json readOutline(const QString& path, std::initializer_list<std::string_view> sections, int depth) {
    Json json = Json::parse(outlineOf(readBytes(path, kLargestJson).constData(), sections, depth),
                            nullptr, false);
    if (!json.is_object())
        throw damaged(path);
    return json;
}

} // namespace pb
