#include "training/watchdog.h"

#include "training/state.h"

namespace pb {
namespace {

constexpr auto kDetection = "monitoring.early_failure_detection";
constexpr auto kThreshold = "monitoring.convergence_threshold";
constexpr auto kHours = "monitoring.max_runtime_hours";

} // namespace

SettingSpecs Watchdog::Options::settings() {
    return {
        {.key = kDetection,
         .kind = Kind::Flag,
         .label = Message::tr("Stop a collapse"),
         .help =
             Message::tr("Once half the epochs or rounds have run, end the run if its last three "
                         "held-out MCCs were below the threshold."),
         .fallback = false},
        {.key = kThreshold,
         .kind = Kind::Real,
         .label = Message::tr("Least MCC"),
         .help = Message::tr("A model that guesses, or always names one class, has an MCC of 0."),
         .fallback = 0.1,
         .range = {-1, 1},
         .usedWhen = [](const Settings& settings) { return settings.flag(kDetection); }},
        {.key = kHours,
         .kind = Kind::Real,
         .label = Message::tr("Time limit (hours)"),
         .help = Message::tr(
             "End training after this long, and give the result so far. Pauses do not count."),
         .range = {.lower = 0, .upper = 1e6, .excludesLower = true},
         .scale = Scale::Log},
    };
}

Watchdog::Options Watchdog::Options::from(const Settings& settings) {
    return {settings.flag(kDetection) ? std::optional(settings.real(kThreshold)) : std::nullopt,
            settings.has(kHours) ? std::optional(settings.real(kHours)) : std::nullopt};
}

// Accuracy would miss a model that always names the largest class.
void Watchdog::noteEvaluation(double mcc, double shareDone) {
    if (!m_options.leastMcc)
        return;
    m_poorEvaluations = mcc < *m_options.leastMcc ? m_poorEvaluations + 1 : 0;
    if (m_cause == None && m_poorEvaluations >= 3 && shareDone >= 0.5)
        m_cause = PoorMcc;
}

void Watchdog::checkClock() {
    if (m_cause == None && m_options.mostHours && seconds() >= *m_options.mostHours * 3600)
        m_cause = TimeLimit;
}

std::optional<EarlyEnd> Watchdog::end() const {
    switch (m_cause) {
    case PoorMcc:
        return EarlyEnd{
            EarlyEnd::Collapsed,
            Message::tr("Collapsed: the held-out MCC was below %1 at three successive evaluations.")
                .arg(m_options.leastMcc.value_or(0))};
    case Divergence:
        return EarlyEnd{EarlyEnd::Collapsed,
                        Message::tr("Diverged: the model's weights or outputs are no longer "
                                    "finite. Lower the learning rate.")};
    case NoRound:
        return EarlyEnd{
            EarlyEnd::Collapsed,
            Message::tr("Untrained: every round aborted. Lower federated.dropout_rate.")};
    case TimeLimit:
        return EarlyEnd{EarlyEnd::TimedOut, Message::tr("Stopped at the time limit of %1 hours.")
                                                .arg(m_options.mostHours.value_or(0))};
    default:
        return std::nullopt;
    }
}

bool Watchdog::outsideTheClock(const std::function<bool()>& wait) {
    m_earlierSeconds = seconds();
    const bool answer = wait();
    m_since = Clock::now();
    return answer;
}

void Watchdog::save(TrainingState& state) const {
    state.setCount("poor_evaluations", m_poorEvaluations);
    state.setCount("early_end", m_cause);
    state.numbers["seconds"] = seconds();
}

void Watchdog::restore(const TrainingState& state) {
    m_poorEvaluations = state.count("poor_evaluations");
    m_cause = static_cast<Cause>(state.count("early_end"));
    m_earlierSeconds = state.numbers.at("seconds");
}

double Watchdog::seconds() const {
    return m_earlierSeconds + std::chrono::duration<double>(Clock::now() - m_since).count();
}

} // namespace pb
