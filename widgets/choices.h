#pragma once

#include <QComboBox>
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

/// A choice that is not offered can be neither seen in the open list nor reached with the keys.
inline void setOffered(QComboBox& list, int index, bool isOffered) {
    qobject_cast<QStandardItemModel*>(list.model())->item(index)->setEnabled(isOffered);
    qobject_cast<QListView*>(list.view())->setRowHidden(index, !isOffered);
}

} // namespace pb
