#include "store/checkpoints.h"

#include "io/safetensors.h"
#include "training/state.h"

namespace pb {
namespace {

constexpr auto kLedger = "ledger.json";
constexpr auto kCheckpoint = "checkpoint.safetensors";

} // namespace

void writeLedgers(const RunFolder& folder, const std::vector<Charges>& ledgers) {
    Json charges = Json::array();
    for (std::size_t client = 0; client < ledgers.size(); ++client) {
        for (const auto& [mechanism, count] : ledgers[client]) {
            charges.push_back({{"sample_rate", mechanism.sampleRate},
                               {"noise_multiplier", mechanism.noiseMultiplier},
                               {"steps", count}});
            if (ledgers.size() > 1)
                charges.back()["client"] = client;
        }
    }
    writeFile(folder.privateFile(kLedger), dump({{"charges", charges}}, 2), Access::OwnerOnly);
}

std::vector<Charges> readLedgers(const RunFolder& folder) {
    try {
        const Json file = readJson(folder.privateFile(kLedger));
        std::vector<Charges> ledgers(1);
        for (const Json& charge : file.at("charges")) {
            constexpr std::size_t mostClients = 10'000'000;
            const auto client = charge.value("client", std::size_t{0});
            ledgers.resize(std::clamp(client + 1, ledgers.size(), mostClients));
            append(ledgers.at(client),
                   {{charge.at("sample_rate"), charge.at("noise_multiplier")}, charge.at("steps")});
        }
        return ledgers;
    } catch (const std::exception&) {
        throw InputError(Message::tr("The ledger %1 is missing or damaged, so the budget that is "
                                     "left is unknown. Start a new run.")
                             .arg(verbatim(folder.privateFile(kLedger))));
    }
}

void writeCheckpoint(const RunFolder& folder, const TrainingState& state) {
    TensorFile{state.tensors, {{"numbers", Json(state.numbers).dump()}}}.write(
        folder.privateFile(kCheckpoint), Access::OwnerOnly);
}

bool hasCheckpoint(const RunFolder& folder) {
    return QFile::exists(folder.privateFile(kCheckpoint));
}

std::shared_ptr<const TrainingState> readCheckpoint(const RunFolder& folder) {
    if (!hasCheckpoint(folder))
        return nullptr;
    TensorFile file = TensorFile::read(folder.privateFile(kCheckpoint));
    return std::make_shared<TrainingState>(std::move(file.tensors),
                                           Json::parse(file.metadata["numbers"]).get<Numbers>());
}

void removeCheckpoint(const RunFolder& folder) {
    // A process that was killed while saving leaves a temporary file with a longer name.
    QDir directory(folder.privateFile({}));
    for (const QString& name : directory.entryList({QString(kCheckpoint) + '*'}, QDir::Files))
        directory.remove(name);
}

void requireSameInputs(const RunFolder& folder, const std::string& dataHash,
                       const std::string& weightsHash) {
    const QString path = folder.privateFile("data.json");
    if (!QFile::exists(path))
        writeFile(path, dump({{"data_hash", dataHash}, {"starting_weights_hash", weightsHash}}, 2),
                  Access::OwnerOnly);
    else if (readJson(path).value("starting_weights_hash", "") != weightsHash)
        throw InputError(Message::tr("The starting weights have changed since this run began. "
                                     "Restore them, or start a new run."));
    else if (readJson(path).value("data_hash", "") != dataHash)
        throw InputError(Message::tr("The data has changed since this run began. Restore it, or "
                                     "start a new run."),
                         "dataset.data_path");
}

} // namespace pb
