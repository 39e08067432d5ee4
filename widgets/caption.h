#pragma once

#include <qcustomplot.h>

namespace pb {

/// Text in a plot's layout that wraps at the plot's width, which QCPTextElement cannot.
class Caption : public QCPLayoutElement {
public:
    explicit Caption(QCustomPlot* plot) : QCPLayoutElement(plot) { setMargins({6, 2, 6, 2}); }

    void set(const QString& text, const QFont& font, const QColor& colour) {
        m_text = text;
        m_font = font;
        m_colour = colour;
    }

    [[nodiscard]] QSize minimumOuterSizeHint() const override { return {0, height()}; }
    [[nodiscard]] QSize maximumOuterSizeHint() const override {
        return {QWIDGETSIZE_MAX, height()};
    }

protected:
    void draw(QCPPainter* painter) override {
        painter->setFont(m_font);
        painter->setPen(m_colour);
        painter->drawText(rect(), Qt::TextWordWrap | Qt::TextDontClip, m_text);
    }

private:
    [[nodiscard]] int height() const {
        const QRect line(0, 0, parentPlot()->viewport().marginsRemoved(margins()).width(), 0);
        const int text = QFontMetrics(m_font).boundingRect(line, Qt::TextWordWrap, m_text).height();
        return (m_text.isEmpty() ? 0 : text) + margins().top() + margins().bottom();
    }

    QString m_text;
    QFont m_font;
    QColor m_colour;
};

} // namespace pb
