#pragma once

#include "analysis/comparison.h"
#include "analysis/figure_edits.h"

#include <QString>

namespace pb {

/// The figures.json in which a study, or a workspace, keeps what was edited in its figures.
class FigureEditsFile {
public:
    /// That of the study which holds every cell, or else that of the workspace.
    FigureEditsFile(const Comparison& comparison, const QString& workspace);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// By the figure's id. Throws InputError, naming the file, if it is damaged.
    [[nodiscard]] std::map<std::string, FigureEdits> read() const;
    /// Keeps the other figures' edits. Throws Error if the file cannot be read or written.
    void write(const std::string& figure, const FigureEdits& edits) const;

private:
    QString m_path;
};

} // namespace pb
