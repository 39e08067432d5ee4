#pragma once

#include "app/gui/design.h"

#include <QWidget>

namespace pb {

/// The form for everything but the privacy budget and the tuner.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPanel(Design& design);

signals:
    void editRequested(const pb::Design::Edits& edits);
};

/// Samples, class counts and the clients' shares of the design's data, or a regression's columns.
QWidget* makeDataPanel(Design& design);

} // namespace pb
