#include "store/checkpoints.h"

#include "io/safetensors.h"
#include "training/state.h"

namespace pb {
namespace {

constexpr auto kLedger = "ledger.json";
constexpr auto kTuning = "tuning.json";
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
    return QFile::exists(folder.privateFile(kCheckpoint)) ||
           QFile::exists(folder.privateFile(kTuning));
}

std::shared_ptr<const TrainingState> readCheckpoint(const RunFolder& folder) {
    if (!QFile::exists(folder.privateFile(kCheckpoint)))
        return nullptr;
    TensorFile file = TensorFile::read(folder.privateFile(kCheckpoint));
    return std::make_shared<TrainingState>(std::move(file.tensors),
                                           Json::parse(file.metadata["numbers"]).get<Numbers>());
}

void removeCheckpoint(const RunFolder& folder) {
    // A process that was killed while saving leaves a temporary file with a longer name.
    QDir directory(folder.privateFile({}));
    for (const QString& name :
         directory.entryList({QString(kCheckpoint) + '*', QString(kTuning) + '*'}, QDir::Files))
        directory.remove(name);
}

void writeTuningState(const RunFolder& folder, const TuningState& state) {
    std::string slices(state.slices.size(), '0');
    std::ranges::transform(state.slices, slices.begin(), [](Slice slice) {
        return static_cast<char>('0' + static_cast<int>(slice));
    });
    Json trials = Json::array();
    for (const Trial& trial : state.trials)
        trials.push_back({{"point", trial.point}, {"score", orNull(trial.score)}});
    writeFile(folder.privateFile(kTuning),
              dump({{"slices", slices},
                    {"drawn", state.drawn},
                    {"trials", trials},
                    {"seconds", state.seconds},
                    {"decided", state.isDecided}}),
              Access::OwnerOnly);
}

TuningState readTuningState(const RunFolder& folder) try {
    if (!QFile::exists(folder.privateFile(kTuning)))
        return {};
    const Json json = readJson(folder.privateFile(kTuning));
    TuningState state{
        .drawn = json.at("drawn"), .seconds = json.at("seconds"), .isDecided = json.at("decided")};
    for (const char digit : json.at("slices").get<std::string>())
        state.slices.push_back(
            std::array{Slice::Training, Slice::Scoring, Slice::Final}.at(digit - '0'));
    for (const Json& trial : json.at("trials"))
        state.trials.push_back({trial.at("point"), optionalAt<double>(trial, "score")});
    return state;
} catch (const std::exception&) {
    throw InputError(
        Message::tr("%1 is damaged, and a tuner may not draw its trials again. Start a new run.")
            .arg(verbatim(folder.privateFile(kTuning))));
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
