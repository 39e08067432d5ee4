#pragma once

#include "io/data_source.h"

#include <QString>

namespace pb {

/// Lists `root/CLASS/...` or `root/{train,val,test}/CLASS/...`. Classes are in name order.
DataSource openClassFolders(const QString& root);

} // namespace pb
