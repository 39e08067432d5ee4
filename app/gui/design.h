#pragma once

#include "app/gui/background.h"
#include "app/gui/preview.h"
#include "engine/tuner_choices.h"

#include <QTextDocument>
#include <QTimer>

namespace pb {

/// The experiment being designed. Its YAML text is the only copy: the forms edit the text, on its
/// undo stack, and everything shown is read back from it.
class Design : public QObject {
    Q_OBJECT

public:
    using Edits = std::vector<std::pair<std::string, Value>>;

    Design();
    ~Design() override { m_comparesTuners = false; } // ends a comparison early

    /// `file` is where Save writes; empty for a preset or a copy of a run.
    void load(const Document& document, const QString& file);
    /// One undo step. Throws Error if the text cannot take the edits.
    void edit(const Edits& edits);
    /// Until the gesture ends, edits are one undo step together.
    void beginGesture() { m_gesture = Gesture::Begun; }
    void endGesture() { m_gesture = Gesture::None; }
    /// Paths keep their meaning in the new folder. Throws Error if the file cannot be written.
    void saveAs(const QString& file);

    QTextDocument& text() { return m_text; }
    [[nodiscard]] Document document() const { return {m_text.toPlainText(), m_name, m_folder}; }
    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] const Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return m_problems; }
    /// Nothing while there are problems, or while the plan is being worked out.
    [[nodiscard]] const std::optional<Preview>& preview() const { return m_preview; }
    [[nodiscard]] bool isPlanning() const { return !m_preview && m_problems.empty(); }

    /// Comparing the tuners takes six more plans, so it is done only while someone looks.
    void setComparesTuners(bool compares);
    /// Nothing until they have been compared for the present text.
    [[nodiscard]] const std::optional<std::vector<TunerChoice>>& tunerChoices() const {
        return m_tunerChoices;
    }

signals:
    void changed();
    void tunersCompared();

private:
    enum class Gesture : std::uint8_t { None, Begun, HasEdited };

    void read();
    void compareTuners();

    QTextDocument m_text;
    QString m_name;
    QString m_folder;
    QString m_file;
    Experiment m_experiment;
    std::vector<Problem> m_problems;
    std::optional<Preview> m_preview;
    Gesture m_gesture = Gesture::None;
    QTimer m_typingPause;
    std::optional<std::vector<TunerChoice>> m_tunerChoices;
    std::atomic<bool> m_comparesTuners = false;
    QTimer m_comparisonPause; // lets a run of edits end first
    std::atomic<int> m_revision = 0;
    Previewer m_previewer; // used only on the planner's thread
    Background m_planner;  // last, so that it stops before the rest is destroyed
};

} // namespace pb
