#pragma once

#include "base/message.h"
#include "data/catalogue.h"

#include <QDir>
#include <optional>

namespace pb {

/// Every image file under a folder, in an order that is the same on every machine.
struct ImageTree {
    QDir root;
    QStringList paths = {};      ///< Relative to the root.
    QStringList passedOver = {}; ///< Files that are not images, without systems' litter.

    /// Throws InputError if a folder cannot be read, or if links lead to one file twice: its
    /// person would then have twice the privacy loss.
    static ImageTree scan(const QString& folder);

    /// Whether the top level has a training folder, and so names the data's own splits.
    [[nodiscard]] bool hasSplits() const;
    /// Empty if nothing was passed over.
    [[nodiscard]] std::vector<Message> notes() const;
};

/// The split that a name such as "train" or "val" stands for.
std::optional<Role> roleNamed(const QString& name);

} // namespace pb
