#include "tuning/tuner.h"

#include "base/text.h"
#include "tuning/private_tuner.h"
#include "tuning/search.h"
#include <utility>

namespace pb {

std::unique_ptr<Tuner> Tuner::create(TunerOptions options, std::shared_ptr<Tunable> tunable) {
    if (!TunerOptions::takesRanges(options.method) && options.space.hasRange())
        throw InputError(
            Message::tr("%1 tries every combination, so it cannot take a range. Give a "
                        "list, or add points: 5 beside lower and upper.")
                .arg(TunerOptions::nameOf(options.method)),
            "tuner.grid");
    return TunerOptions::paysForSelection(options.method)
               ? privateTuner(std::move(options), std::move(tunable))
               : openSearch(std::move(options), std::move(tunable));
}

Outcome Tuner::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                   const Randomness& randomness) {
    TuningHost host;
    return tune(metadata, input, budget, randomness, host);
}

AlgorithmPlan Tuner::planAll(const Metadata& metadata, const Allowance& budget) const {
    std::optional<AlgorithmPlan> first;
    for (const Point& point : m_options.space.combinations()) {
        const Candidate candidate = m_options.space.candidateAt(point);
        try {
            const AlgorithmPlan plan =
                m_tunable->create(candidate, metadata, Tunable::Use::Plan)->plan(metadata, budget);
            if (!first)
                first = plan;
            if (plan.privacy.unit != first->privacy.unit ||
                plan.privacy.guarantee != first->privacy.guarantee)
                throw InputError(Message::tr("It does not protect what the other candidates do."));
        } catch (const InputError& error) {
            const Problem& problem = error.problems().front();
            throw InputError(
                Message::tr("With %1: %2").arg(describe(candidate)).arg(problem.message),
                problem.key);
        }
    }
    return first.value_or(AlgorithmPlan());
}

Outcome Tuner::fitWinner(const Metadata& metadata, const Records& input, const Allowance& budget,
                         const Randomness& randomness, TuningHost& host) const {
    if (!std::exchange(host.state.isDecided, true))
        host.save(); // a checkpoint of the final fit must never meet another winner
    const auto best = bestOf(host.state.trials);
    if (!best) // in the same words whether there were trials or not
        return NoRelease{Message::tr("The selection ended without a winner.")};
    const Trial& winner = host.state.trials[*best];
    auto release = std::make_unique<TunedRelease>();
    release->winner = m_options.space.candidateAt(winner.point);
    release->score = winner.score.value_or(0);
    host.stopIfAsked();
    const auto algorithm = m_tunable->create(release->winner, metadata, Tunable::Use::Final);
    release->finalPlan = algorithm->plan(metadata, budget);
    Outcome fitted = algorithm->run(metadata, input, budget,
                                    {randomness.seeded, randomness.secret.derive("final fit")});
    if (std::holds_alternative<NoRelease>(fitted))
        return fitted;
    release->fitted = std::get<std::unique_ptr<Release>>(std::move(fitted));
    return release;
}

Message describe(const Candidate& candidate) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : candidate) {
        const auto* real = std::get_if<double>(&value);
        parts.push_back(key + " = " + (real != nullptr ? formatNumber(*real, 4) : toText(value)));
    }
    return Message::verbatim(join(parts));
}

} // namespace pb
