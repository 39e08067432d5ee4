#include "data/catalogue.h"

#include <map>

namespace pb {

std::vector<std::size_t> Catalogue::indicesWith(Role role) const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < records.size(); ++index)
        if (records[index].role == role)
            indices.push_back(index);
    return indices;
}

std::vector<std::size_t> Catalogue::classCounts() const {
    std::vector<std::size_t> counts(classes.size());
    for (const Record& record : records)
        ++counts[record.label];
    return counts;
}

std::vector<std::vector<std::size_t>> Catalogue::groupsWith(Role role) const {
    std::map<std::uint64_t, std::vector<std::size_t>> members;
    for (const std::size_t index : indicesWith(role))
        members[records[index].group].push_back(index);
    std::vector<std::vector<std::size_t>> groups;
    groups.reserve(members.size());
    for (auto& entry : members)
        groups.push_back(std::move(entry.second));
    return groups;
}

} // namespace pb
