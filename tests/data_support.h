#pragma once

#include "engine/plan.h"

namespace pb::tests {

/// Each of `overrides` is "key=value", with "dataset." left off the keys that have no dot.
Plan planData(const QString& path, const QStringList& overrides = {});
DataSource openData(const QString& path, const QStringList& overrides = {});
/// Such as "benign 2, malignant 1".
QString classCounts(const DataSource& source);

/// A Parquet file as the Hub's datasets library writes one, in row groups of two. Each image is a
/// grey of ten times its row number.
QByteArray hubParquet(const std::vector<std::int64_t>& labels,
                      const std::vector<std::int64_t>& centres);

} // namespace pb::tests
