#pragma once

#include "base/message.h"

#include <QString>
#include <optional>

class QImage;

namespace pb {

/// The range of values, after the file's own rescaling, that is spread from black to white.
struct DicomWindow {
    double centre = 0;
    double width = 1;
};

/// By its suffix or, since scanners often give none, by its first bytes.
bool isDicom(const QString& path);
/// Without `window`, the file's own is used, or else the slice's whole range. Each depends on
/// that slice alone. Throws InputError, naming the file, if it is not a readable single slice.
QImage readDicom(const QString& path, const std::optional<DicomWindow>& window);
/// Empty if there is none.
QString readPatientId(const QString& path);

Message describe(const std::optional<DicomWindow>& window);

} // namespace pb
