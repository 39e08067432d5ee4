#include "audit/suspects.h"

#include "base/arithmetic.h"

namespace pb {

std::vector<std::size_t> matchedSuspects(const Catalogue& catalogue,
                                         std::span<const std::size_t> members,
                                         std::span<const std::size_t> others,
                                         const RandomKey& key) {
    constexpr std::int64_t most = 10'000;
    struct Sides {
        std::vector<std::size_t> members;
        std::vector<std::size_t> others;

        [[nodiscard]] std::int64_t pairs() const {
            return std::min(std::ssize(members), std::ssize(others));
        }
    };
    std::vector<Sides> classes(catalogue.classes.size());
    for (const std::size_t index : members)
        classes[catalogue.records[index].label].members.push_back(index);
    for (const std::size_t index : others)
        classes[catalogue.records[index].label].others.push_back(index);
    std::int64_t pairs = 0;
    for (const Sides& sides : classes)
        pairs += sides.pairs();

    const auto turnOf = [&, seed = key.number()](std::size_t index) {
        const Record& record = catalogue.records[index];
        return std::pair(mix(seed, record.group), mix(seed, record.key));
    };
    std::vector<std::size_t> suspects;
    for (Sides& sides : classes) {
        const std::int64_t taken = divideUp(sides.pairs() * most, std::max(pairs, most));
        for (std::vector<std::size_t>* side : {&sides.members, &sides.others}) {
            std::ranges::partial_sort(*side, side->begin() + taken, {}, turnOf);
            suspects.insert(suspects.end(), side->begin(), side->begin() + taken);
        }
    }
    return suspects;
}

} // namespace pb
