#include "widgets/data_preview.h"

#include "widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <numeric>

namespace pb {
namespace {

constexpr int kClassRow = 44;
constexpr int kClientRow = 20;
constexpr int kGap = 4;
constexpr std::size_t kMostRows = 500;

std::size_t total(const std::vector<std::size_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
}

QColor classColour(std::size_t index, const QPalette& palette) {
    return Theme::forScreen(palette).ink({}, static_cast<int>(index));
}

} // namespace

void DataPreview::setGlimpse(DataGlimpse glimpse) {
    m_glimpse = std::move(glimpse);
    m_glimpse.clients.resize(std::min(m_glimpse.clients.size(), kMostRows));
    setMinimumHeight(
        static_cast<int>(m_glimpse.classes.size() * kClassRow +
                         (m_glimpse.clients.size() + m_glimpse.facts.size()) * kClientRow) +
        kGap);
    QStringList counts;
    for (const DataGlimpse::Class& one : m_glimpse.classes)
        counts << tr("%1: %2").arg(one.name, QString::number(one.count));
    for (const auto& [name, words] : m_glimpse.facts)
        counts << tr("%1: %2").arg(name, words);
    setAccessibleDescription(counts.join(", "));
    update();
}

void DataPreview::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (m_glimpse.classes.empty() && m_glimpse.facts.empty())
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The data appears here once there is a plan. Choose a data set, and "
                            "solve any problems listed under the YAML."));
    QRect row(2 * kGap, kGap, width() - 4 * kGap, kClassRow - kGap);
    for (std::size_t index = 0; index < m_glimpse.classes.size();
         ++index, row.translate(0, kClassRow))
        if (row.intersects(event->rect()))
            drawClass(painter, index, row);
    row.setHeight(kClientRow - kGap);
    for (std::size_t index = 0; index < m_glimpse.clients.size();
         ++index, row.translate(0, kClientRow))
        if (row.intersects(event->rect()))
            drawClient(painter, index, row);
    for (std::size_t index = 0; index < m_glimpse.facts.size();
         ++index, row.translate(0, kClientRow))
        if (row.intersects(event->rect()))
            drawFact(painter, index, row);
}

void DataPreview::drawFact(QPainter& painter, std::size_t index, QRect row) const {
    const auto draw = [&](const QString& text, int width) {
        painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    const int nameWidth = row.width() * 2 / 5;
    draw(m_glimpse.facts[index].first, nameWidth - kGap);
    row.setLeft(row.left() + nameWidth);
    draw(m_glimpse.facts[index].second, row.width());
}

void DataPreview::drawClass(QPainter& painter, std::size_t index, QRect row) const {
    const DataGlimpse::Class& one = m_glimpse.classes[index];
    for (qsizetype sample = 0; sample < 3; ++sample) {
        painter.drawImage(QRect(row.topLeft(), QSize(row.height(), row.height())),
                          one.samples.value(sample));
        row.setLeft(row.left() + row.height() + 2);
    }
    row.adjust(kGap, 2, 0, -4);
    const QString count = QString::number(one.count);
    painter.drawText(row, Qt::AlignRight, count);
    const int room = row.width() - fontMetrics().horizontalAdvance(count + ' ');
    painter.drawText(row, Qt::AlignLeft, fontMetrics().elidedText(one.name, Qt::ElideRight, room));
    const std::size_t largest =
        std::ranges::max(m_glimpse.classes, {}, &DataGlimpse::Class::count).count;
    const auto length = static_cast<int>(row.width() * one.count / largest);
    painter.fillRect(row.left(), row.bottom() - 9, std::max(1, length), 10,
                     classColour(index, palette()));
}

void DataPreview::drawClient(QPainter& painter, std::size_t index, QRect row) const {
    const std::vector<std::size_t>& counts = m_glimpse.clients[index];
    painter.drawText(row, Qt::AlignVCenter, tr("Client %1: %2").arg(index + 1).arg(total(counts)));
    row.setLeft(row.left() + 3 * (kClassRow - kGap + 2) + kGap);
    const double scale =
        row.width() / static_cast<double>(total(std::ranges::max(m_glimpse.clients, {}, total)));
    QRectF part(row.left(), row.top(), 0, row.height());
    for (std::size_t label = 0; label < counts.size(); ++label) {
        part.moveLeft(part.right());
        part.setWidth(scale * static_cast<double>(counts[label]));
        painter.fillRect(part, classColour(label, palette()));
    }
}

} // namespace pb
