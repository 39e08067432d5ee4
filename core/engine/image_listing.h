#pragma once

#include "engine/plan.h"

namespace pb {

/// Lists the images and holds some out.
void listImages(Plan& plan, Task& task);
/// Sets the hardware, the unit and the technique, and divides the records among any clients.
void arrangeImages(Plan& plan);

} // namespace pb
