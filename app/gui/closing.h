#pragma once

#include <QWidget>

namespace pb {

enum class Closing : std::uint8_t { StopsTheWork, LeavesItRunning, CalledOff };

/// Asks what becomes of the run in progress, and of the `waiting` ones, when the window closes.
Closing askHowToClose(QWidget& window, qsizetype waiting);

} // namespace pb
