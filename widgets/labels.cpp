#include "widgets/labels.h"

#include <QEvent>

namespace pb {
namespace {

constexpr auto kAlarm = "alarm";

/// Keeps its label in the colour of problems, which differs between the themes.
class Alarm : public QObject {
public:
    explicit Alarm(QLabel& label) : QObject(&label), m_label(label) {
        setObjectName(kAlarm);
        paint();
        label.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::PaletteChange)
            paint();
        return QObject::eventFilter(watched, event);
    }

private:
    void paint() {
        const QColor colour = problemColour(m_label.palette());
        if (m_label.palette().color(QPalette::Active, QPalette::WindowText) == colour)
            return;
        QPalette palette;
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            palette.setColor(group, QPalette::WindowText, colour);
        m_label.setPalette(palette);
    }

    QLabel& m_label;
};

} // namespace

void setAlarming(QLabel& label, bool isAlarming) {
    delete label.findChild<QObject*>(kAlarm);
    label.setPalette({});
    if (isAlarming)
        new Alarm(label);
}

} // namespace pb
