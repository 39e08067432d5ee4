#pragma once

#include "analysis/study_summary.h"
#include "app/gui/background.h"
#include "base/control.h"
#include "config/experiment.h"

namespace pb {

/// Turns documents into queued runs and studies, in order. That can take a download of their data.
class Submitter : public QObject {
    Q_OBJECT

public:
    ~Submitter() override { m_control->cancel(); }

    void submit(const Document& document, const QString& workspace);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_unfinished > 0; }
    /// Empty unless a download is under way.
    [[nodiscard]] const QString& activity() const { return m_activity; }

signals:
    void submitted(const pb::RunSummary& run);
    void submittedStudy(const pb::StudySummary& study, const std::vector<pb::RunSummary>& runs);
    void failed(const QString& problem);
    void changed();

private:
    void finishOne();

    std::shared_ptr<Control> m_control = std::make_shared<Control>();
    int m_unfinished = 0;
    QString m_activity;
    Background m_background; // last, so that it stops before the rest is destroyed
};

} // namespace pb
