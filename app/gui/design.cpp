#include "app/gui/design.h"

#include "config/editor.h"
#include "config/schema.h"
#include "io/files.h"

#include <QDir>
#include <QPlainTextDocumentLayout>
#include <QTextCursor>

namespace pb {
namespace {

/// Replaces only what differs, so that the editor keeps its place.
void change(QTextDocument& document, const QString& after, bool joinsLastChange) {
    const QString before = document.toPlainText();
    const auto same = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto sameAtEnd =
        std::mismatch(before.rbegin(), before.rend() - same, after.rbegin(), after.rend() - same)
            .first -
        before.rbegin();
    QTextCursor cursor(&document);
    if (joinsLastChange)
        cursor.joinPreviousEditBlock();
    else
        cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(same));
    cursor.setPosition(static_cast<int>(before.size() - sameAtEnd), QTextCursor::KeepAnchor);
    cursor.insertText(after.mid(same, after.size() - same - sameAtEnd));
    cursor.endEditBlock();
}

} // namespace

Design::Design() {
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_text, &QTextDocument::contentsChanged, this, [this] {
        m_preview.reset();
        m_tunerChoices.reset();
        ++m_revision;
        m_typingPause.start();
    });
    connect(&m_typingPause, &QTimer::timeout, this, &Design::read);
    m_comparisonPause.setSingleShot(true);
    m_comparisonPause.setInterval(150);
    connect(&m_comparisonPause, &QTimer::timeout, this, &Design::compareTuners);
    read();
}

void Design::load(const Document& document, const QString& file) {
    m_name = QFileInfo(document.name).fileName();
    m_folder = document.folder;
    m_file = file;
    m_text.setPlainText(document.text);
    m_text.setModified(false);
    read();
}

void Design::edit(const Edits& edits) {
    QString yaml = m_text.toPlainText();
    for (const auto& [key, value] : edits)
        yaml = withSetting(yaml, *findSetting(key), value);
    if (yaml != m_text.toPlainText()) {
        change(m_text, yaml, m_gesture == Gesture::HasEdited);
        if (m_gesture == Gesture::Begun)
            m_gesture = Gesture::HasEdited;
    }
    read();
}

void Design::saveAs(const QString& file) {
    const QFileInfo target(file);
    if (QDir(target.absolutePath()) != QDir(m_folder)) {
        const Experiment current = Experiment::read(document());
        for (const SettingSpec& spec : schema())
            if (spec.isPath() && current.given.contains(spec.key))
                edit({{spec.key, current.settings.value(spec.key)}});
    }
    writeFile(file, m_text.toPlainText().toStdString());
    m_name = target.fileName();
    m_folder = target.absolutePath();
    m_file = target.absoluteFilePath();
    m_text.setModified(false);
    read();
}

void Design::read() {
    m_typingPause.stop();
    m_experiment = Experiment::read(document());
    m_problems = m_experiment.problems;
    m_preview.reset();
    m_tunerChoices.reset();
    m_comparisonPause.start();
    const int revision = ++m_revision;
    emit changed();
    if (!m_problems.empty())
        return;
    m_planner.run(
        [this, revision, experiment = m_experiment] {
            return revision == m_revision ? m_previewer.of(experiment) : Preview();
        },
        [this, revision](const Preview& preview) {
            if (revision != m_revision)
                return;
            m_preview = preview;
            emit changed();
        },
        [this, revision](const std::vector<Problem>& problems) {
            if (revision != m_revision)
                return;
            m_problems = problems;
            emit changed();
        });
}

void Design::setComparesTuners(bool compares) {
    m_comparesTuners = compares;
    m_comparisonPause.start();
}

void Design::compareTuners() {
    if (!m_comparesTuners || m_tunerChoices || m_typingPause.isActive())
        return;
    if (m_gesture != Gesture::None) { // the planner belongs to the slider until it is let go
        m_comparisonPause.start();
        return;
    }
    const auto isStale = [this, revision = m_revision.load()] {
        return revision != m_revision || !m_comparesTuners;
    };
    using Choices = std::vector<TunerChoice>;
    m_planner.run(
        [this, isStale, document = document(), wasPreviewed = m_experiment.problems.empty()] {
            if (isStale())
                return std::optional<Choices>();
            Choices choices =
                pb::tunerChoices(document, wasPreviewed ? m_previewer.listed() : nullptr, isStale);
            return isStale() ? std::nullopt : std::optional(std::move(choices));
        },
        [this, isStale](const std::optional<Choices>& choices) {
            if (isStale() || !choices)
                return;
            m_tunerChoices = choices;
            emit tunersCompared();
        },
        [](const std::vector<Problem>&) {}); // the design's own plan reports such a failure
}

} // namespace pb
