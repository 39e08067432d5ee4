#include "analysis/run_figures.h"

#include "base/text.h"

#include <cmath>
#include <limits>

namespace pb {
namespace {

Axis positionAxis(const RunSummary& run) {
    return {isFederated(run.technique) ? Message::tr("Round") : Message::tr("Epoch"), 0};
}

std::vector<Figure> withProvenance(std::vector<Figure> figures, const RunSummary& run) {
    for (Figure& figure : figures)
        figure.provenance = run.provenance();
    return figures;
}

std::string abscissaOf(const std::string& type) {
    return type == "cost" ? "seconds" : "position";
}

Axis epsilonAxis(const PrivacyStatement& privacy) {
    if (!privacy.delta || !privacy.epsilon)
        return {.label = Message::tr("ε")};
    const Message label = privacy.simulation ? Message::tr("Simulated ε at δ = %1, no guarantee")
                          : privacy.unit == "client" ? Message::tr("Client-level ε at δ = %1")
                                                     : Message::tr("ε at δ = %1");
    return {.label = label.arg(*privacy.delta), .lower = 0};
}

/// These figures are too low to say it on their axis.
Message plannedTitle(const Message& title, const AlgorithmPlan& plan) {
    return plan.privacy.simulation ? Message::tr("%1 (%2)").arg(title).arg(plan.privacy.summary())
                                   : title;
}

/// Why a tuned run has no training curves.
Message beforeTheFinalFit(const RunSummary& run) {
    return run.ending == Ending::NoRelease ? Message::tr("Nothing was released.")
                                           : Message::tr("The winner is fitted after the trials.");
}

} // namespace

void RunHistory::Track::append(const Numbers& values) {
    constexpr double absent = std::numeric_limits<double>::quiet_NaN();
    for (const auto& [name, value] : values) {
        std::vector<double>& column = columns[name];
        column.resize(rows, absent);
        column.push_back(value);
    }
    ++rows;
    for (auto& entry : columns)
        entry.second.resize(rows, absent);
}

void RunHistory::Track::dropLast(const std::string& name,
                                 const std::function<bool(double)>& condition) {
    const auto column = columns.find(name);
    while (column != columns.end() && rows > 0 && condition(column->second[rows - 1]))
        --rows;
    for (auto& entry : columns)
        entry.second.resize(rows);
}

Numbers RunHistory::Track::last() const {
    Numbers values;
    for (const auto& [name, column] : columns)
        if (!column.empty() && !std::isnan(column.back()))
            values[name] = column.back();
    return values;
}

void RunHistory::add(const Event& event) {
    if (event.type == "client") {
        m_clients.add(event);
        return;
    }
    if (event.type == "trial") {
        m_trials.add(event);
        return;
    }
    if (const auto kept = event.value("lost_after_step"))
        forgetStepsAfter(*kept, event.value("held_back").has_value());
    const std::string abscissa = abscissaOf(event.type);
    const auto x = event.value(abscissa);
    if (!x)
        return;
    Track& track = m_tracks[event.type];
    // A tuned run holds its public events back, and logs them again when it completes.
    if (event.value("held_back") && !track.isPrivate && track.rows > 0)
        return;
    if (event.visibility == Visibility::Public && track.isPrivate)
        track = {};
    // A resumed run repeats the steps after its checkpoint.
    track.dropLast(abscissa, [&](double earlier) { return earlier >= *x; });
    track.append(event.values);
    track.isPrivate = track.isPrivate || event.visibility == Visibility::Private;
}

/// Those points belong to weights that no longer exist.
void RunHistory::forgetStepsAfter(double kept, bool isHeldBack) {
    for (const char* type : {"training", "validation"})
        if (!isHeldBack || isPrivate(type)) // a public track has had the event's public copy
            m_tracks[type].dropLast("step", [&](double step) { return step > kept; });
}

bool RunHistory::isPrivate(const std::string& type) const {
    return m_tracks.contains(type) && m_tracks.at(type).isPrivate;
}

std::optional<double> RunHistory::latest(const std::string& type, const std::string& name) const {
    const auto track = m_tracks.find(type);
    const Numbers last = track != m_tracks.end() ? track->second.last() : Numbers();
    return last.contains(name) ? std::optional(last.at(name)) : std::nullopt;
}

Numbers RunHistory::latestCost() const {
    return m_tracks.contains("cost") ? m_tracks.at("cost").last() : Numbers();
}

Series RunHistory::series(Series style, const std::string& type, const std::string& name,
                          double scale) const {
    const auto track = m_tracks.find(type);
    if (track == m_tracks.end())
        return style;
    style.isPrivate = track->second.isPrivate;
    const auto column = track->second.columns.find(name);
    if (column == track->second.columns.end())
        return style;
    const std::vector<double>& x = track->second.columns.at(abscissaOf(type));
    style.x.reserve(x.size());
    style.y.reserve(x.size());
    for (std::size_t row = 0; row < x.size(); ++row) {
        if (const double value = column->second[row]; !std::isnan(value)) {
            style.x.push_back(x[row]);
            style.y.push_back(scale * value);
        }
    }
    return style;
}

Series RunHistory::ofStepsOrRounds(const Series& style, const std::string& name,
                                   double scale) const {
    Series ofSteps = series(style, "training", name, scale);
    return ofSteps.x.empty() ? series(style, "round", name, scale) : std::move(ofSteps);
}

std::vector<Figure> RunHistory::costs() const {
    const Axis time{Message::tr("Time (s)"), 0};
    const Numbers lastCost = latestCost();
    const bool isSmall = latest("cost", "energy_kwh").value_or(0) < 1e-3;
    std::vector<Figure> figures = {
        {.id = "energy",
         .title = qualifyEnergy(Message::tr("Energy"), lastCost),
         .x = time,
         .y = {isSmall ? Message::tr("Energy (mWh)") : Message::tr("Energy (Wh)"), 0},
         .series = {series({Message::tr("energy"), 3}, "cost", "energy_kwh", isSmall ? 1e6 : 1e3)}},
        {.id = "memory",
         .title = Message::tr("Memory"),
         .x = time,
         .y = {Message::tr("Memory (MB)"), 0},
         .series = {series({Message::tr("CPU"), 4}, "cost", "resident_bytes", 1e-6)}},
    };
    if (!lastCost.empty() && !lastCost.contains("energy_kwh"))
        figures[0].placeholder = Message::tr("This run does not track energy.");
    if (latest("cost", "peak_gpu_bytes").value_or(0) > 0)
        figures[1].series.push_back(
            series({Message::tr("GPU peak"), 1}, "cost", "peak_gpu_bytes", 1e-6));
    return figures;
}

std::vector<Figure> RunHistory::overview(const RunSummary& run) const {
    if (run.isRegression)
        return {};
    const Axis position = positionAxis(run);
    const Series training{Message::tr("training"), 0};
    const Series validation{Message::tr("validation"), 1, Stroke::LineWithPoints};

    std::vector<Figure> figures = {
        {.id = "loss",
         .title = Message::tr("Loss"),
         .x = position,
         .y = {Message::tr("Cross-entropy"), 0},
         .series = {series(training, "training", "loss"),
                    series(validation, "validation", "loss")}},
        {.id = "accuracy",
         .title = Message::tr("Accuracy"),
         .x = position,
         .y = {Message::tr("Accuracy (%)"), 0, 102},
         .series = {series(training, "training", "accuracy", 100),
                    series(validation, "validation", "accuracy", 100)}},
        {.id = "epsilon",
         .title = Message::tr("Privacy spent"),
         .x = position,
         .y = epsilonAxis(run.privacy),
         .series = {series({Message::tr("spent"), 2}, "progress",
                           run.privacy.simulation ? "simulated_epsilon" : "epsilon")}},
    };
    if (!run.tuner.empty() && !latest("progress", "step"))
        for (Figure& figure : figures)
            figure.placeholder = beforeTheFinalFit(run);
    Figure& spending = figures[2];
    if (!run.privacy.epsilon && !run.tuner.empty())
        spending.placeholder = Message::tr("No formal guarantee: the tuning is not accounted.");
    else if (!run.privacy.epsilon)
        spending.placeholder = Message::tr("No formal guarantee: this run adds no noise.");
    else if (!spending.isEmpty())
        spending.series.push_back({Message::tr("whole run"),
                                   5,
                                   Stroke::Dashed,
                                   spending.series[0].isPrivate,
                                   {0, spending.series[0].x.back()},
                                   {*run.privacy.epsilon, *run.privacy.epsilon}});
    std::ranges::move(costs(), std::back_inserter(figures));
    return withProvenance(std::move(figures), run);
}

std::vector<Figure> RunHistory::diagnostics(const RunSummary& run) const {
    if (run.isRegression) { // most end before their costs make a curve
        std::vector<Figure> curves = costs();
        std::erase_if(curves, [](const Figure& figure) { return figure.series[0].x.size() < 3; });
        return withProvenance(std::move(curves), run);
    }
    const Axis position = positionAxis(run);
    std::vector<Series> norms = {
        series({Message::tr("gradient"), 0}, "training", "gradient_norm"),
        series({Message::tr("update"), 1, Stroke::LineWithPoints}, "round", "update_norm"),
        series({Message::tr("clip bound"), 5, Stroke::Dashed}, "progress", "clip_bound")};
    std::erase_if(norms, [](const Series& one) { return one.x.empty(); });

    std::vector<Figure> figures = {
        {.id = "norms",
         .title = run.privacy.epsilon ? Message::tr("Norms before clipping")
                                      : Message::tr("Update norm"),
         .x = position,
         .y = {Message::tr("Mean L2 norm"), 0},
         .series = std::move(norms)},
        {.id = "clipped_share",
         .title = Message::tr("Clipped share"),
         .x = position,
         .y = {Message::tr("Clipped (%)"), 0, 102},
         .series = {ofStepsOrRounds({Message::tr("clipped"), 3}, "clipped_share", 100)}},
        {.id = "signal_to_noise",
         .title = Message::tr("Signal to noise"),
         .x = position,
         .y = {Message::tr("Ratio of norms"), 0},
         .series = {ofStepsOrRounds({Message::tr("ratio"), 2}, "signal_to_noise")}},
        {.id = "client_loss",
         .title = Message::tr("Clients' training loss"),
         .x = position,
         .y = {Message::tr("Cross-entropy"), 0},
         .series = m_clients.losses()},
        {.id = "client_accuracy",
         .title = Message::tr("Clients' training accuracy"),
         .x = position,
         .y = {Message::tr("Accuracy (%)"), 0, 102},
         .series = m_clients.accuracies()},
    };
    std::erase_if(figures, [](const Figure& figure) { return figure.isEmpty(); });
    return withProvenance(std::move(figures), run);
}

Figure RunHistory::trialsFigure(const RunSummary& run) const {
    return withProvenance({m_trials.figure(run)}, run).front();
}

std::vector<Figure> RunHistory::figures(const RunSummary& run) const {
    std::vector<Figure> all = overview(run);
    std::ranges::move(diagnostics(run), std::back_inserter(all));
    if (!run.tuner.empty())
        all.push_back(trialsFigure(run));
    return all;
}

Figure plannedSpendingFigure(const AlgorithmPlan& plan, std::optional<std::int64_t> rounds) {
    Figure figure{.id = "planned_epsilon",
                  .title = plannedTitle(Message::tr("Planned privacy spending"), plan),
                  .x = {rounds ? Message::tr("Round") : Message::tr("Step"), 0},
                  .y = {Message::tr("ε at δ = %1").arg(plan.privacy.delta.value_or(0)), 0},
                  .provenance = plan.privacy.summary(),
                  .placeholder = Message::tr("Turn on differential privacy to plan a budget.")};
    if (!plan.ceiling)
        return figure;
    // The plan's own count is of every client's local steps, which need not be releases.
    const std::int64_t steps = plan.privacy.steps.value_or(plan.steps);
    const auto beforeSteps = static_cast<double>(countOf(plan.ceiling->planned) - steps);
    const double stepsPerUnit =
        static_cast<double>(steps) / static_cast<double>(rounds.value_or(steps));
    Series planned{Message::tr("planned"), 2};
    for (const auto& [releases, epsilon] : epsilonByReleases(*plan.ceiling, 24)) {
        planned.x.push_back(std::max(0.0, releases - beforeSteps) / stepsPerUnit);
        planned.y.push_back(epsilon);
    }
    figure.series.push_back(std::move(planned));
    return figure;
}

Figure privacyProfileFigure(const AlgorithmPlan& plan) {
    Figure figure{.id = "privacy_profile",
                  .title = plannedTitle(Message::tr("The same noise at other δ"), plan),
                  .x = {.label = Message::tr("δ"), .hasOwnTicks = true},
                  .y = {Message::tr("ε"), 0},
                  .provenance = plan.privacy.summary()};
    if (!plan.ceiling)
        return figure;
    Series planned{Message::tr("planned"), 2};
    for (const auto& [delta, epsilon] : epsilonByDelta(*plan.ceiling)) {
        planned.x.push_back(std::log10(delta));
        planned.y.push_back(epsilon);
    }
    for (const double factor : {1e-2, 1.0, 1e2}) {
        const double delta = plan.ceiling->delta * factor;
        figure.x.ticks.emplace_back(std::log10(delta), formatNumber(delta, 3));
    }
    figure.series.push_back(std::move(planned));
    return figure;
}

Message describe(const Event& event, const std::string& technique) {
    if (event.type != "validation")
        return event.message;
    const auto number = [&](const char* name) {
        return formatNumber(event.value(name).value_or(0), 3);
    };
    Message line =
        (isFederated(technique) ? Message::tr("Round %1: validation accuracy %2, MCC %3, loss %4")
                                : Message::tr("Epoch %1: validation accuracy %2, MCC %3, loss %4"))
            .arg(std::llround(std::floor(event.value("position").value_or(0) + 1e-9)))
            .arg(utilityQuantities().front().format(event.value("accuracy").value_or(0)))
            .arg(number("mcc"))
            .arg(number("loss"));
    if (const auto epsilon = event.value("epsilon"))
        return Message::tr("%1; ε charged so far %2").arg(line).arg(formatRoundedUp(*epsilon));
    return line;
}

} // namespace pb
