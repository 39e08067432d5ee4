#pragma once

#include <QWidget>

class QLabel;

namespace pb {

/// Shows what went wrong across the top of the window, without blocking it, until dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();
    void report(const QString& problem);

private:
    QLabel* m_text;
};

} // namespace pb
