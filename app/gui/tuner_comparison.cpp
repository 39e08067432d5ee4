#include "app/gui/tuner_comparison.h"

#include "base/text.h"
#include "io/files.h"
#include "widgets/labels.h"

#include <QGridLayout>

namespace pb {
namespace {

Message numberOrDash(std::optional<double> number) {
    return Message::verbatim(number ? formatNumber(*number, 3) : "–");
}

/// In few enough digits for a narrow column.
Message budgetOf(const TuningOutline& outline) {
    if (!outline.perRun)
        return Message::tr("no budget");
    const Budget& budget = *outline.perRun;
    if (const auto* pure = std::get_if<PureBudget>(&budget))
        return Message::tr("ε = %1").arg(formatNumber(pure->epsilon(), 3));
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return Message::tr("ε = %1, δ = %2")
            .arg(formatNumber(approximate->epsilon(), 3))
            .arg(formatNumber(approximate->delta(), 2));
    if (const auto* zcdp = std::get_if<ZcdpBudget>(&budget))
        return Message::tr("ρ = %1").arg(formatNumber(zcdp->rho(), 3));
    std::vector<Message> bounds;
    for (const auto& [order, divergence] : std::get<RenyiBudget>(budget).bounds())
        bounds.push_back(Message::tr("%1 at order %2")
                             .arg(formatNumber(divergence, 3))
                             .arg(formatNumber(order, 3)));
    return Message::tr("Rényi %1").arg(Message::join(bounds, ", "));
}

struct Measure {
    const char* id;
    Message name;
    Message (*text)(const TuningOutline& outline);
};

std::vector<Measure> measures() {
    return {{"budget", Message::tr("Budget for each candidate"), budgetOf},
            {"trials", Message::tr("Expected trials"),
             [](const TuningOutline& outline) {
                 return Message::verbatim(formatNumber(outline.expectedTrials, 5));
             }},
            {"scoreNoise", Message::tr("Noise on a score (standard deviation)"),
             [](const TuningOutline& outline) { return numberOrDash(outline.scoreDeviation); }},
            {"noise", Message::tr("Noise multiplier of a trial"), [](const TuningOutline& outline) {
                 return numberOrDash(outline.trialNoiseMultiplier);
             }}};
}

/// Methods that share a reason share a line.
QString reasonsOf(const std::vector<TunerChoice>& choices) {
    QStringList reasons;
    QList<QStringList> methods;
    for (const TunerChoice& choice : choices) {
        if (choice.reason.empty())
            continue;
        const QString reason = translated(choice.reason);
        if (!reasons.contains(reason)) {
            reasons << reason;
            methods << QStringList();
        }
        methods[reasons.indexOf(reason)]
            << QString::fromStdString(TunerOptions::nameOf(choice.method));
    }
    for (qsizetype line = 0; line < reasons.size(); ++line) {
        const QString names = methods[line].join(", ");
        if (!reasons[line].startsWith(names))
            reasons[line] = TunerComparison::tr("%1: %2").arg(names, reasons[line]);
    }
    return reasons.join("\n\n");
}

} // namespace

TunerComparison::TunerComparison() : m_reasons(plainLabel()) {
    constexpr std::array methods = {TunerOptions::LiuTalwar, TunerOptions::Exhaustive,
                                    TunerOptions::PapernotSteinke};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(9, 0, 9, 0);
    grid->setVerticalSpacing(0);
    for (const TunerOptions::Method method : methods) {
        auto* name = new QLabel(QString::fromStdString(TunerOptions::nameOf(method)));
        name->setToolTip(
            plainToolTip(translated(TunerOptions::methods().entries().at(method).description)));
        grid->addWidget(name, 0, method);
        grid->setColumnStretch(method, 1);
    }
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
    grid->addWidget(rule, 1, 0, 1, -1);
    // A measure's name stands over its figures, since the panel has no room for a fourth column.
    for (const Measure& measure : measures()) {
        const int row = grid->rowCount();
        QLabel* caption = plainLabel(translated(measure.name));
        caption->setForegroundRole(QPalette::PlaceholderText);
        caption->setContentsMargins(0, 3, 0, 0);
        grid->addWidget(caption, row, 0, 1, -1);
        for (const TunerOptions::Method method : methods) {
            QLabel* cell = m_cells.emplace_back(method, measure.text, plainLabel()).label;
            cell->setObjectName(TunerOptions::nameOf(method) + '.' + measure.id);
            cell->setAlignment(Qt::AlignTop);
            grid->addWidget(cell, row + 1, method);
        }
    }
    m_reasons->setObjectName("refusals");
    m_reasons->setContentsMargins(0, 6, 0, 0);
    grid->addWidget(m_reasons, grid->rowCount(), 0, 1, -1);
}

void TunerComparison::display(const std::vector<TunerChoice>& choices) {
    for (const auto& [method, text, label] : m_cells) {
        const auto outline = choices.empty() ? std::nullopt : choices.at(method).outline;
        label->setText(translated(outline ? text(*outline) : numberOrDash({})).replace(", ", "\n"));
    }
    m_reasons->setText(choices.empty() ? tr("The comparison needs the data.") : reasonsOf(choices));
    m_reasons->setVisible(!m_reasons->text().isEmpty());
}

Message describe(TunerOptions::Method method, const TuningOutline& outline) {
    const std::string trials = formatNumber(outline.expectedTrials, 5);
    if (!TunerOptions::paysForSelection(method))
        return Message::tr("Up to %1 trials, each with %2. The choice is not accounted, so the "
                           "result has no guarantee.")
            .arg(trials)
            .arg(budgetOf(outline));
    if (!outline.perRun)
        return Message::tr("The budget leaves nothing for a trial, so nothing would be released.");
    const Message count =
        TunerOptions::stopsAtRandom(method)
            ? Message::tr("%1 trials on average, each with %2. The real number is secret.")
            : Message::tr("%1 trials, each with %2.");
    return Message::tr("%1 They train on about %2 units and are scored on %3; the winner is "
                       "fitted on %4.")
        .arg(count.arg(trials).arg(budgetOf(outline)))
        .arg(outline.sliceUnits[0])
        .arg(outline.sliceUnits[1])
        .arg(outline.sliceUnits[2]);
}

} // namespace pb
