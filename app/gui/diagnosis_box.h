#pragma once

#include "app/gui/design.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace pb {

/// Says whether the design's signal can outweigh its noise, and offers settings under which it can.
class DiagnosisBox : public QFrame {
    Q_OBJECT

public:
    explicit DiagnosisBox(Design& design);

signals:
    void editRequested(const pb::Design::Edits& edits);

private:
    void display();
    void applyRemedy();

    Design& m_design;
    QLabel* m_text;
    QPushButton* m_remedy;
};

} // namespace pb
