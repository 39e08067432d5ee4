// The members of Comparison that set a hybrid against its parts.
#include "analysis/pairing.h"

#include <algorithm>

namespace pb {
namespace {

constexpr std::string_view kSecureFederation = "FL+SMPC";

/// The techniques of the cells that a hybrid is measured against; none for any other technique.
std::vector<std::string> partsOf(const std::string& technique) {
    if (technique == "FL+DP")
        return {"Plain", "FL", "DP"};
    if (technique == "FL+DP+SMPC")
        return {"Plain", std::string(kSecureFederation), "DP"};
    if (technique == kSecureFederation)
        return {"FL"};
    return {};
}

/// Finds every hybrid's parts.
class Matching {
public:
    struct Match {
        std::size_t hybrid;
        std::vector<std::size_t> parts; ///< In the order of partsOf.
    };

    explicit Matching(const Comparison& comparison) : m_comparison(comparison) {
        for (std::size_t index = 0; index < comparison.cells.size(); ++index)
            if (comparison.studyOf(index) != nullptr)
                m_byTechnique[comparison.cells[index].runs.front().technique].push_back(index);
        for (std::size_t index = 0; index < comparison.cells.size(); ++index)
            if (comparison.studyOf(index) != nullptr)
                match(index);
    }

    std::vector<Match> matches;
    std::vector<Message> failures;

private:
    void match(std::size_t hybrid) {
        const Cell& cell = m_comparison.cells[hybrid];
        Match match{hybrid, {}};
        for (const std::string& technique : partsOf(cell.runs.front().technique)) {
            std::vector<std::size_t> found = candidates(hybrid, technique);
            if (found.empty() && technique == kSecureFederation)
                found = candidates(hybrid, "FL"); // the default strategy brings SMPC unasked
            if (found.size() != 1) {
                failures.push_back(describeFailure(cell, technique, found));
                return;
            }
            match.parts.push_back(found.front());
        }
        if (!match.parts.empty())
            matches.push_back(std::move(match));
    }

    /// Of several, those that the study names: as its baseline, or in a comparison with the hybrid.
    std::vector<std::size_t> candidates(std::size_t hybrid, const std::string& technique) {
        const std::vector<Cell>& cells = m_comparison.cells;
        const StudySummary& study = *m_comparison.studyOf(hybrid);
        const std::string& own = placeOf(cells[hybrid])->variant;
        std::vector<std::size_t> all;
        std::vector<std::size_t> named;
        for (const std::size_t index : m_byTechnique[technique]) {
            if (!areComparable(cells[hybrid], cells[index], Switches::MayDiffer))
                continue;
            all.push_back(index);
            const std::string& other = placeOf(cells[index])->variant;
            const auto joinsThem = [&](const auto& pair) {
                return std::minmax(pair.first, pair.second) == std::minmax(own, other);
            };
            if (other == study.baseline || std::ranges::any_of(study.comparisons, joinsThem))
                named.push_back(index);
        }
        return named.empty() ? all : named;
    }

    [[nodiscard]] Message describeFailure(const Cell& hybrid, const std::string& technique,
                                          const std::vector<std::size_t>& found) const {
        if (found.empty())
            return Message::tr("%1 is not compared with its parts: its study has no completed %2 "
                               "run to match it.")
                .arg(hybrid.label)
                .arg(technique);
        return Message::tr("%1 is not compared with its parts: %2 configurations could be its %3 "
                           "part, such as '%4' "
                           "and '%5'. Pair it with one in study.comparisons.")
            .arg(hybrid.label)
            .arg(found.size())
            .arg(technique)
            .arg(m_comparison.cells[found[0]].label)
            .arg(m_comparison.cells[found[1]].label);
    }

    const Comparison& m_comparison;
    std::map<std::string, std::vector<std::size_t>> m_byTechnique;
};

std::optional<Interaction> interactionOf(const std::vector<Cell>& cells,
                                         const Matching::Match& match, const std::string& key) {
    const Cell& hybrid = cells[match.hybrid];
    const Cell& plain = cells[match.parts[0]];
    const Cell& federated = cells[match.parts[1]];
    const Cell& noisy = cells[match.parts[2]];
    const auto values = pairedValues({&hybrid, &plain, &federated, &noisy}, key);
    std::vector<double> predictions(values[0].size());
    for (std::size_t seed = 0; seed < predictions.size(); ++seed)
        predictions[seed] = values[2][seed] + values[3][seed] - values[1][seed];
    const auto observed = Estimate::of(values[0]);
    const auto predicted = Estimate::of(predictions);
    const auto test = PairedTest::of(predictions, values[0]);
    if (!observed || !predicted || !test)
        return std::nullopt;
    return Interaction{.hybrid = match.hybrid,
                       .baseline = match.parts[0],
                       .parts = {match.parts[1], match.parts[2]},
                       .key = key,
                       .observed = *observed,
                       .predicted = *predicted,
                       .effect = test->difference,
                       .partsProtectAnotherUnit =
                           noisy.runs.front().privacy.unit != hybrid.runs.front().privacy.unit,
                       .energyBasis = hybrid.energyBasis() | plain.energyBasis() |
                                      federated.energyBasis() | noisy.energyBasis()};
}

} // namespace

std::vector<Interaction> Comparison::interactions() const {
    std::vector<Interaction> interactions;
    const Matching matching(*this);
    for (const Matching::Match& match : matching.matches) {
        if (cells[match.hybrid].runs.front().technique == kSecureFederation)
            continue;
        for (const std::string& key : cells[match.hybrid].comparedKeys())
            if (auto interaction = interactionOf(cells, match, key))
                interactions.push_back(std::move(*interaction));
    }
    return interactions;
}

std::vector<std::pair<std::size_t, std::size_t>> Comparison::secureAndPlainFederations() const {
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    const Matching matching(*this);
    for (const Matching::Match& match : matching.matches)
        if (cells[match.hybrid].runs.front().technique == kSecureFederation)
            pairs.emplace_back(match.hybrid, match.parts.front());
    return pairs;
}

std::vector<Message> Comparison::unmatchedHybrids() const {
    return Matching(*this).failures;
}

} // namespace pb
