#include "report/methods.h"

#include "analysis/comparison_tables.h"
#include "analysis/leakage.h"
#include "base/text.h"

namespace pb {
namespace {

/// The first few, and how many more.
Message listOf(std::vector<std::string> names, std::string_view separator) {
    constexpr std::size_t most = 12;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    const Message shown = Message::verbatim(join(names, separator));
    return count > most ? Message::tr("%1 and %2 more").arg(shown).arg(count - most) : shown;
}

Message listOf(const std::set<std::int64_t>& seeds) {
    std::vector<std::string> names;
    std::ranges::transform(seeds, std::back_inserter(names),
                           [](std::int64_t seed) { return std::to_string(seed); });
    return listOf(names, ", ");
}

void describeDesign(const Subject& subject, std::vector<Message>& sentences) {
    std::size_t runs = 0;
    std::size_t endedEarly = 0;
    std::set<std::int64_t> seeds;
    std::set<std::int64_t> instances;
    for (const Cell& cell : subject.comparison.cells) {
        for (const RunSummary& run : cell.runs) {
            ++runs;
            endedEarly += run.endedEarly() ? 1 : 0;
            if (run.place)
                seeds.insert(run.place->seed);
            if (run.place && run.place->instanceSeed)
                instances.insert(*run.place->instanceSeed);
        }
    }
    sentences.push_back(Message::tr("We trained %1 on %2 (configurations: %3; runs: %4).")
                            .arg(join({subject.models.begin(), subject.models.end()}))
                            .arg(dataSetsOf(subject.comparison))
                            .arg(subject.comparison.cells.size())
                            .arg(runs));
    if (!seeds.empty())
        sentences.push_back(Message::tr("The seeds were %1.").arg(listOf(seeds)));
    if (!instances.empty())
        sentences.push_back(
            Message::tr("Each ran on the data of instance seeds %1.").arg(listOf(instances)));
    std::ranges::move(notesOnMissingRuns(subject.comparison), std::back_inserter(sentences));
    if (endedEarly > 0)
        sentences.push_back(Message::tr("Runs that collapsed, timed out or released nothing: %1. "
                                        "They count in the mean of every figure that they have.")
                                .arg(endedEarly));
}

void describeAnalysis(const Comparison& comparison, std::vector<Message>& sentences) {
    if (comparison.studies.empty())
        return;
    sentences.push_back(
        Message::tr("We report means over the seeds with 95% Student-t intervals."));
    if (const auto contrasts = comparison.contrasts();
        !contrasts.empty() && contrasts.front().family > 0)
        sentences.push_back(
            Message::tr("Configurations are compared by two-sided t-tests paired by seed, with a "
                        "Bonferroni correction over %1 tests, and by Cohen's d.")
                .arg(contrasts.front().family));
    if (!comparison.interactions().empty())
        sentences.push_back(Message::tr("A hybrid's interaction effect is its result less the "
                                        "plain result and each part's own change, seed by seed."));
    constexpr std::size_t mostNotes = 8;
    const std::vector<Message> unmatched = comparison.unmatchedHybrids();
    std::copy_n(unmatched.begin(), std::min(mostNotes, unmatched.size()),
                std::back_inserter(sentences));
    if (unmatched.size() > mostNotes)
        sentences.push_back(Message::tr("Nor are %1 more.").arg(unmatched.size() - mostNotes));
}

void describeAudits(const Comparison& comparison, std::vector<Message>& sentences) {
    const auto anyRunHas = [&](const Quantity& quantity) {
        return std::ranges::any_of(comparison.cells, [&](const Cell& cell) {
            return std::ranges::any_of(cell.runs, std::bind_front(&Quantity::appliesTo, &quantity));
        });
    };
    if (anyRunHas(leakageQuantities().front()))
        sentences.push_back(Message::tr(
            "Audited runs also trained on canaries that coin flips included, which bound ε from "
            "below at 95% confidence (Steinke, Nasr and Jagielski 2023)."));
    if (anyRunHas(leakageQuantities().back()))
        sentences.insert(
            sentences.end(),
            {Message::tr("Membership was inferred from losses, plain and calibrated by "
                         "class, on training and held-out records matched by class."),
             leakageCaution()});
}

void describeCosts(const Subject& subject, std::vector<Message>& sentences) {
    sentences.push_back(Message::tr("Costs leave out loading the data and caching features."));
    EnergyBasis basis = EnergyBasis::Untracked;
    for (const Cell& cell : subject.comparison.cells)
        basis = basis | cell.energyBasis();
    if (basis == EnergyBasis::Measured)
        sentences.push_back(Message::tr("Energy was measured by hardware counters."));
    else if (basis == EnergyBasis::Estimated)
        sentences.push_back(Message::tr("Energy is an estimate, in whole or in part."));
    else if (basis == EnergyBasis::Mixed)
        sentences.push_back(
            Message::tr("Energy was measured for some runs and estimated for others."));
    std::set<std::string> seen;
    for (const Json& system : subject.systems) {
        const auto text = [&](const char* key) {
            return optionalAt<std::string>(system, key).value_or("");
        };
        Message sentence = Message::tr("Runs used PrivacyBench %1 with LibTorch %2, on %3.")
                               .arg(text("privacybench"))
                               .arg(text("libtorch"))
                               .arg(text("gpu").empty() ? text("cpu") : text("gpu"));
        if (seen.insert(sentence.text()).second)
            sentences.push_back(std::move(sentence));
    }
}

/// Cells that make the same statement share a paragraph.
std::vector<Message> privacyOf(const Comparison& comparison) {
    std::vector<std::pair<Message, std::vector<std::string>>> groups;
    std::map<std::string, std::size_t> indices;
    for (const Cell& cell : comparison.cells) {
        const Message statement = cell.representative().privacy.text();
        const auto [entry, isNew] = indices.emplace(statement.text(), groups.size());
        if (isNew)
            groups.emplace_back(statement, std::vector<std::string>());
        groups[entry->second].second.push_back(cell.label);
    }
    std::vector<Message> paragraphs;
    paragraphs.reserve(groups.size());
    for (const auto& [statement, labels] : groups)
        paragraphs.push_back(
            Message::tr("Privacy of each run of %1: %2").arg(listOf(labels, "; ")).arg(statement));
    return paragraphs;
}

} // namespace

std::vector<Message> methodsOf(const Subject& subject, bool includePrivate) {
    const Comparison& comparison = subject.released ? *subject.released : subject.comparison;
    std::vector<Message> sentences;
    describeDesign(subject, sentences);
    describeAnalysis(comparison, sentences);
    describeAudits(comparison, sentences);
    describeCosts(subject, sentences);
    std::vector<Message> paragraphs = {Message::join(sentences, " ")};
    std::ranges::move(privacyOf(comparison), std::back_inserter(paragraphs));
    paragraphs.push_back(subject.combinedPrivacy
                             ? describeCombined(*subject.combinedPrivacy)
                             : Message::tr("These runs are no study, and have no combined "
                                           "guarantee."));
    if (includePrivate)
        paragraphs.push_back(Message::tr("This report also holds values that no ε covers. Each is "
                                         "marked. Releasing them voids those guarantees."));
    return paragraphs;
}

} // namespace pb
