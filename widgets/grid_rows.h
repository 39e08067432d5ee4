#pragma once

#include "base/settings.h"
#include "io/json.h"

#include <QString>

// tuner.grid as the rows of a table. They hold what the document says, valid or not, so that a
// mistake can be mended where it was made.
namespace pb {

struct GridRow {
    std::string name; ///< As written: a setting's key, or the end of it.
    Json entry;

    /// A first entry for a setting: values from its search range, or else its present value.
    static GridRow startingWith(const SettingSpec& spec, const Settings& settings);

    [[nodiscard]] bool names(const SettingSpec& spec) const;
    /// Such as "0.5, 1, 2", "0.1 .. 2" or "0.1 .. 2, scale: linear".
    [[nodiscard]] QString text() const;
    /// Text that is neither a list nor a range becomes one value, which the reader then refuses.
    void setText(const QString& text);

    bool operator==(const GridRow&) const = default;
};

/// Of tuner.grid, or else of the default grid.
std::vector<GridRow> gridRowsOf(const Settings& settings);
/// As a value of tuner.grid. No rows give no value, which means the default grid.
Value gridValueOf(const std::vector<GridRow>& rows);

} // namespace pb
