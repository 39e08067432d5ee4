#pragma once

#include <QImage>
#include <QWidget>

namespace pb {

/// What a data set looks like, before the run.
struct DataGlimpse {
    struct Class {
        QString name;
        std::size_t count = 0;
        QList<QImage> samples = {};
    };
    std::vector<Class> classes = {};
    std::vector<std::vector<std::size_t>> clients = {}; ///< Each one's count of each class.
    /// Of a regression, which has no classes: its rows and columns, each with a few words.
    std::vector<std::pair<QString, QString>> facts = {};
};

/// Samples and a count for each class, then each client's share of the classes. For a
/// regression, a line for each fact.
class DataPreview : public QWidget {
    Q_OBJECT

public:
    void setGlimpse(DataGlimpse glimpse);
    [[nodiscard]] const DataGlimpse& glimpse() const { return m_glimpse; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawClass(QPainter& painter, std::size_t index, QRect row) const;
    void drawClient(QPainter& painter, std::size_t index, QRect row) const;
    void drawFact(QPainter& painter, std::size_t index, QRect row) const;

    DataGlimpse m_glimpse;
};

} // namespace pb
