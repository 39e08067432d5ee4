#pragma once

#include <QString>

// A file in a job's folder that stops the job, whichever process or machine has it. It stays until
// someone starts the job on purpose, so that no scheduler can start it again.
namespace pb {

/// Throws Error if the folder cannot be written.
void requestCancel(const QString& folder);
bool isCancelRequested(const QString& folder);
void withdrawCancel(const QString& folder);

} // namespace pb
