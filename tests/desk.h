#pragma once

#include "app/gui/main_window.h"
#include "tests/support.h"
#include "widgets/figure_view.h"

#include <QtWidgets>

namespace pb::tests {

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatience)

/// The real window over an empty workspace, and a user's hands.
class Desk {
public:
    Desk() {
        QSettings().clear();
        window.show();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr)
            throw std::logic_error("no widget " + name.toStdString());
        return *widget;
    }

    void type(const QString& field, const QString& text, bool pressesEnter = true) {
        auto& line = find<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
        if (pressesEnter)
            QTest::keyClick(&line, Qt::Key_Return);
    }

    void tick(const QString& field) { QTest::keyClick(&find<QCheckBox>(field), Qt::Key_Space); }

    void choose(const QString& field, const QString& choice) {
        auto& list = find<QComboBox>(field);
        emit list.activated(list.findText(choice));
    }

    void press(const QString& action) {
        for (QObject* user : find<QAction>(action).associatedObjects()) {
            if (auto* button = qobject_cast<QToolButton*>(user);
                button != nullptr && button->isVisible()) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        throw std::logic_error("no visible button for " + action.toStdString());
    }

    /// Clicks a tab of the monitor, or of panels that share a place.
    void turnTo(const QString& title) {
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == title && tabs->isTabVisible(tab)) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                    return;
                }
            }
        }
        throw std::logic_error("no visible tab " + title.toStdString());
    }

    /// Answers the file dialog that `action` opens.
    void chooseFile(const QString& action, const QString& path) {
        QTimer::singleShot(0, &window, [&] {
            auto& dialog = find<QFileDialog>();
            dialog.selectFile(path); // also drops the selection of a suggested file
            dialog.findChild<QLineEdit*>()->setText(path);
            QMetaObject::invokeMethod(&dialog, "accept");
        });
        find<QAction>(action).trigger();
    }

    QString yaml() { return find<QPlainTextEdit>("yaml").toPlainText(); }
    QString label(const QString& name) { return find<QLabel>(name).text(); }
    /// Whether some label on show has these words.
    bool says(const QString& words) {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }
    /// What a list lets the user choose.
    QString offered(const QString& field) {
        const auto& list = find<QComboBox>(field);
        QStringList choices;
        for (int row = 0; row < list.count(); ++row)
            if (list.model()->index(row, 0).flags().testFlag(Qt::ItemIsEnabled))
                choices << list.itemText(row);
        return choices.join(' ');
    }
    int points(const QString& plot) {
        const auto& view = find<FigureView>(plot);
        return view.graphCount() > 0 ? view.graph(0)->dataCount() : 0;
    }
    const Series& curve(const QString& plot) {
        return find<FigureView>(plot).figure().series.at(0);
    }
    /// Newest first.
    QString statuses() {
        const QAbstractItemModel& runs = *find<QTreeView>("runs").model();
        QStringList texts;
        for (int row = 0; row < runs.rowCount(); ++row)
            texts << runs.index(row, RunsModel::State).data().toString();
        return texts.join(' ');
    }

    Scratch scratch;
    MainWindow window{scratch.filePath("results")};
};

} // namespace pb::tests
