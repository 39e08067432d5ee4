#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pb {

/// A line of plain text across the window or a panel. It blocks nothing, and stays until dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum Tone : std::uint8_t { Alarming, Calm };

    explicit Banner(const char* name = "banner", Tone tone = Alarming);
    void report(const QString& text);
    /// It stands before the one that dismisses.
    QPushButton* addButton(const char* name, const QString& text);
    [[nodiscard]] QPushButton* dismissButton() const { return m_dismiss; }

private:
    QLabel* m_text;
    QPushButton* m_dismiss;
};

} // namespace pb
