#include "app/gui/run_status.h"

#include "app/gui/action_row.h"
#include "io/files.h"
#include "widgets/labels.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace pb {
namespace {

Message marked(const Message& text, bool isPrivate) {
    return isPrivate ? Message::tr("%1 (private)").arg(text) : text;
}

Message headline(const RunSummary& run, const RunHistory& history) {
    std::vector<Message> lines = {Message::tr("%1: %2").arg(run.name).arg(run.state()),
                                  Message::join({run.dataSetLabel(), run.privacy.summary()}, "; ")};
    if (run.ending == Ending::NoRelease)
        lines.push_back(run.privacy.guarantee
                            ? Message::tr("%1 The budget is spent all the same.").arg(run.reason)
                            : run.reason);
    for (const Quantity& quantity : utilityQuantities())
        if (quantity.scope == Quantity::Regression && run.result(quantity.key))
            lines.push_back(Message::tr("%1 %2").arg(quantity.name).arg(quantity.of(run)));
    RunSummary soFar{.technique = run.technique, .results = history.latestCost()};
    if (const auto seconds = soFar.result("seconds"))
        soFar.results["training_time"] = *seconds;
    if (const auto bytes = history.latest("progress", "bytes_sent"))
        soFar.results["bytes_sent"] = *bytes;
    for (const Quantity& quantity : costQuantities())
        if (soFar.result(quantity.key))
            lines.push_back(marked(
                Message::tr("%1 %2").arg(quantity.name).arg(quantity.of(soFar)),
                history.isPrivate(quantity.scope == Quantity::Federation ? "progress" : "cost")));
    return Message::join(lines, "\n");
}

} // namespace

RunStatus::RunStatus(QAction* exportPlot)
    : m_headline(plainLabel()), m_progress(new QProgressBar), m_log(new QPlainTextEdit) {
    m_headline->setObjectName("headline");
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Progress"));
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(2000);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_progress);
    layout->addWidget(m_log, 1);
    layout->addLayout(actionRow({exportPlot}));
    begin(nullptr);
}

void RunStatus::begin(const RunSummary* run) {
    m_logged.clear();
    m_timeLeft.reset();
    m_log->setPlainText(run != nullptr ? translated(run->privacy.text()) : QString());
    m_log->moveCursor(QTextCursor::End); // so that it follows the lines to come
    m_headline->setText(tr("Start a run, or choose one from the list."));
    m_headline->setToolTip({});
    m_progress->reset();
}

void RunStatus::log(const Event& event, const RunSummary& run) {
    const Message line = describe(event, run.technique);
    if (line.empty() || event.type == "trial") // they have their own table
        return;
    if (!run.tuner.empty() && event.type != "error") {
        if (m_logged.contains(translated(line)))
            return;
        m_logged.insert(translated(line));
    }
    m_log->appendPlainText(translated(marked(line, event.visibility == Visibility::Private)));
}

void RunStatus::display(const RunSummary& run, const RunHistory& history,
                        std::optional<std::int64_t> mostTrials) {
    m_headline->setToolTip(run.caveat().empty() ? QString()
                                                : plainToolTip(translated(run.caveat())));
    m_headline->setText(translated(headline(run, history)));
    showProgress(run, history, mostTrials);
}

void RunStatus::showProgress(const RunSummary& run, const RunHistory& history,
                             std::optional<std::int64_t> mostTrials) {
    const auto step = history.latest("progress", "step");
    const auto trials = std::ssize(history.trials().trials());
    double share = step.value_or(0) / history.latest("progress", "steps").value_or(1);
    QString format = tr("%p%");
    if (run.status == Status::Completed) {
        share = step ? share : 1; // a regression has no steps, and nor has a run with no winner
    } else if (!run.tuner.empty() && step) {
        format = tr("Fitting the winner: %p%");
    } else if (mostTrials) {
        share = static_cast<double>(trials) / static_cast<double>(*mostTrials);
        format = tr("Trials done: %1 of %2").arg(trials).arg(*mostTrials);
    } else if (!run.tuner.empty()) {
        format = translated(marked(Message::tr("Trials done: %1; it stops at random").arg(trials),
                                   hasPrivateTrials(run)));
    }
    // A tuner that stops at random leaves the share at 0, so its secret count feeds no estimate.
    if (run.status != Status::Running)
        m_timeLeft.reset();
    else if (isVisible()) // a hidden monitor's history is out of date
        m_timeLeft.observe(share);
    m_progress->setFormat(m_timeLeft.appendedTo(format));
    m_progress->setValue(static_cast<int>(100 * share));
}

} // namespace pb
