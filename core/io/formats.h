#pragma once

#include "io/data_source.h"
#include "io/image_tree.h"

// One function for each way that a data set is stored.
namespace pb {

/// `root/CLASS/...` or `root/{train,val,test}/CLASS/...`. Classes are in name order.
DataSource openClassFolders(ImageTree tree, const Settings& settings);
/// Images anywhere under the root, described by the table `dataset.labels`.
DataSource openLabelledFolder(const ImageTree& tree, const Settings& settings);
/// Hugging Face Parquet files, each under its name within the data set, which gives its split.
DataSource openParquet(const std::map<QString, QString>& pathsByName, const Settings& settings);
/// A MedMNIST archive.
DataSource openNpz(const QString& path);

/// Makes `source` read its records from these image or DICOM files. With `groupsByPatient`, their
/// DICOM patient ids become the groups.
void readFromFiles(DataSource& source, const QStringList& files, const Settings& settings,
                   bool groupsByPatient);
/// Whether `dataset.group_column` names DICOM's patient id.
bool asksForPatientId(const Settings& settings);

} // namespace pb
