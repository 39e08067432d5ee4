#pragma once

#include "base/control.h"
#include "store/study_folder.h"

namespace pb {

/// Runs what is left of a study of regressions, planning each cell once. A cell that fails does not
/// stop the rest; the first failure is thrown at the end. Throws Cancelled if asked to stop.
void runBatches(const StudyFolder& folder, const Control& control, const EventSink& listener);

} // namespace pb
