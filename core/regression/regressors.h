#pragma once

#include "base/registry.h"
#include "base/settings.h"
#include "privacy/algorithm.h"

namespace pb {

/// By the names that model.architecture takes. Each runs on RegressionRecords, and releases a
/// LinearModel.
const Registry<std::unique_ptr<Algorithm> (*)(const Settings&)>& regressors();

/// model.C_x_clip, model.C_y_clip and the rest of the regressors' own settings.
SettingSpecs regressorSettings();

} // namespace pb
