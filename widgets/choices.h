#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QStandardItemModel>

namespace pb {

/// A list whose longest choice does not widen its panel.
inline QComboBox* narrowList() {
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(8);
    return list;
}

/// The text of each, and the value that it stands for.
using Choices = QList<std::pair<QString, QString>>;

/// Without signals. The list shows `chosen` if it is one of the values, and otherwise the first.
inline void setChoices(QComboBox& list, const Choices& choices, const QString& chosen) {
    const QSignalBlocker quiet(list);
    Choices present;
    for (int index = 0; index < list.count(); ++index)
        present.emplace_back(list.itemText(index), list.itemData(index).toString());
    if (present != choices) { // an open list would lose its place
        list.clear();
        for (const auto& [text, value] : choices)
            list.addItem(text, value);
    }
    list.setCurrentIndex(std::max(0, list.findData(chosen)));
}

inline void addLabelled(QBoxLayout& row, const QString& title, QWidget* field, int stretch = 0) {
    auto* label = new QLabel(title);
    label->setBuddy(field);
    if (field->accessibleName().isEmpty())
        field->setAccessibleName(title);
    row.addWidget(label);
    row.addWidget(field, stretch);
}

/// A choice that is not offered can be neither seen in the open list nor reached with the keys.
inline void setOffered(QComboBox& list, int index, bool isOffered) {
    qobject_cast<QStandardItemModel*>(list.model())->item(index)->setEnabled(isOffered);
    qobject_cast<QListView*>(list.view())->setRowHidden(index, !isOffered);
}

} // namespace pb
