#pragma once

#include "privacy/ledger.h"
#include "store/run_folder.h"
#include "tuning/tuner.h"

// What a run needs in order to be resumed. All of it is in the private folder.
namespace pb {

struct TrainingState;

void writeLedgers(const RunFolder& folder, const std::vector<Charges>& ledgers);
/// Throws InputError if the ledger is missing or damaged: the budget that is left is then unknown.
std::vector<Charges> readLedgers(const RunFolder& folder);

void writeCheckpoint(const RunFolder& folder, const TrainingState& state);
bool hasCheckpoint(const RunFolder& folder);
/// Null if there is none.
std::shared_ptr<const TrainingState> readCheckpoint(const RunFolder& folder);
void removeCheckpoint(const RunFolder& folder);

/// Notes the hashes on the first attempt, and throws InputError if a later one's differ.
void requireSameInputs(const RunFolder& folder, const std::string& dataHash,
                       const std::string& weightsHash);

void writeTuningState(const RunFolder& folder, const TuningState& state);
/// Empty if none was saved. Throws InputError if it is damaged.
TuningState readTuningState(const RunFolder& folder);

} // namespace pb
