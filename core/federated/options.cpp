#include "federated/options.h"

#include <cmath>

namespace pb {
namespace {

bool drawsPartition(const Settings& settings) {
    return !settings.has("dataset.client_column");
}

const Registry<FederatedOptions::Algorithm>& algorithms() {
    static const Registry<FederatedOptions::Algorithm> registry{
        {"fedavg", {}, FederatedOptions::FedAvg},
        {"fedprox", {}, FederatedOptions::FedProx},
        {"fedadam", {}, FederatedOptions::FedAdam}};
    return registry;
}

/// Under distributed_dp, a round is one step that all clients take together.
bool trainsLocally(const Settings& settings) {
    return !Strategy::isDistributed(settings);
}

} // namespace

SettingSpecs FederatedOptions::settings() {
    return usedOnlyWith(
        "federated.enabled",
        {
            {.key = "federated.enabled",
             .kind = Kind::Flag,
             .label = Message::tr("Federated learning"),
             .help = Message::tr("Divide the training records among simulated clients, which "
                                 "share only their model updates."),
             .fallback = false,
             .aliases = {"privacy.federated"}},
            {.key = "federated.algorithm",
             .kind = Kind::Choice,
             .label = Message::tr("Algorithm"),
             .help = Message::tr(
                 "FedAvg averages the clients' models. FedProx also pulls each client towards the "
                 "round's start. FedAdam takes the mean update as Adam's gradient."),
             .fallback = "fedavg",
             .choices = algorithms().names(),
             .usedWhen = trainsLocally},
            {.key = "federated.proximal_mu",
             .kind = Kind::Real,
             .label = Message::tr("Proximal μ"),
             .help = Message::tr("FedProx adds μ/2 times the squared distance from the global "
                                 "weights to each client's loss."),
             .fallback = FederatedOptions().proximalMu,
             .range = {0, 1e3},
             .usedWhen =
                 [](const Settings& settings) {
                     return trainsLocally(settings) &&
                            settings.text("federated.algorithm") == "fedprox";
                 }},
            {.key = "federated.num_clients",
             .kind = Kind::Integer,
             .label = Message::tr("Clients"),
             .help = Message::tr("How many hold a share of the training records."),
             .fallback = 3,
             .range = {1, 100'000},
             .usedWhen = drawsPartition},
            {.key = "federated.client_fraction",
             .kind = Kind::Real,
             .label = Message::tr("Clients a round"),
             .help = Message::tr("The share of the clients that the server picks for each round, "
                                 "from the seed. It earns no privacy."),
             .fallback = 1.0,
             .range = {.lower = 0, .upper = 1, .excludesLower = true},
             .usedWhen = trainsLocally},
            {.key = "federated.dropout_rate",
             .kind = Kind::Real,
             .label = Message::tr("Dropout rate"),
             .help =
                 Message::tr("The chance that a picked client vanishes before its update arrives."),
             .fallback = 0.0,
             .range = {.lower = 0, .upper = 1, .excludesUpper = true}},
            {.key = "federated.num_rounds",
             .kind = Kind::Integer,
             .label = Message::tr("Rounds"),
             .help = Message::tr("How many times the server averages the clients' models. Under "
                                 "distributed_dp, a round is one step."),
             .fallback = 5,
             .range = {1, 1e6}},
            {.key = "federated.local_epochs",
             .kind = Kind::Integer,
             .label = Message::tr("Local epochs"),
             .help = Message::tr("A client's passes over its records in one round. Its optimiser "
                                 "starts afresh each round."),
             .fallback = 1,
             .range = {1, 10'000},
             .usedWhen = trainsLocally},
            {.key = "federated.data_partition",
             .kind = Kind::Choice,
             .label = Message::tr("Partition"),
             .help = Message::tr("With dirichlet, each class is shared out unevenly. With iid, "
                                 "every client has the same mix."),
             .fallback = "dirichlet",
             .choices = {"dirichlet", "iid"},
             .usedWhen = drawsPartition},
            {.key = "federated.alpha",
             .kind = Kind::Real,
             .label = Message::tr("Dirichlet α"),
             .help = Message::tr("The smaller, the more the clients differ. The paper uses 0.1."),
             .fallback = 0.5,
             .range = {1e-6, 1e6},
             .scale = Scale::Log,
             .usedWhen =
                 [](const Settings& settings) {
                     return drawsPartition(settings) &&
                            settings.text("federated.data_partition") == "dirichlet";
                 }},
            {.key = "federated.client_lr",
             .kind = Kind::Real,
             .label = Message::tr("Client rate"),
             .help = Message::tr("The clients' learning rate. By default, training.learning_rate."),
             .range = {.lower = 0, .upper = 1e3, .excludesLower = true},
             .scale = Scale::Log,
             .searchRange = Range{1e-4, 1}},
            {.key = "federated.server_lr",
             .kind = Kind::Real,
             .label = Message::tr("Server rate"),
             .help = Message::tr("The server moves by this multiple of the mean update. By default "
                                 "it is 1, or 0.01 with FedAdam."),
             .range = {.lower = 0, .upper = 1e3, .excludesLower = true},
             .scale = Scale::Log,
             .usedWhen = trainsLocally},
        });
}

SettingSpecs FederatedOptions::secureSettings() {
    SettingSpecs specs = SecureAggregationOptions::settings();
    for (SettingSpec& spec : specs) {
        if (!spec.usedWhen)
            continue;
        const bool isRange = spec.key == "secure_mpc.clipping_range";
        spec.usedWhen = [isRange, also = spec.usedWhen](const Settings& settings) {
            const std::optional<Strategy> strategy = Strategy::from(settings);
            const bool knowsRange = strategy && strategy->kind == Strategy::LocalUpdate;
            return also(settings) && trainsLocally(settings) && !(isRange && knowsRange);
        };
    }
    return specs;
}

void FederatedOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    constexpr auto secure = "secure_mpc.enabled";
    const std::optional<Strategy> strategy = Strategy::from(settings);
    if (settings.flag(secure) && !settings.flag("federated.enabled"))
        problems.push_back(
            {Message::tr("Secure aggregation hides the clients' updates in their sum, "
                         "and without federation there are no clients. Turn it off."),
             secure});
    if (settings.flag(secure) && strategy && strategy->trustsTheServer())
        problems.push_back(
            {Message::tr("With %1 the server clips each update, so it must see them, which secure "
                         "aggregation prevents. Turn it off, or use distributed_dp.")
                 .arg(settings.text("differential_privacy.strategy")),
             secure});
    if (Strategy::isDistributed(settings))
        settings.set(secure, true);
    if (!settings.has("federated.server_lr"))
        settings.set("federated.server_lr",
                     settings.text("federated.algorithm") == "fedadam" ? 0.01 : 1.0);
}

FederatedOptions FederatedOptions::from(const Settings& settings) {
    FederatedOptions options{
        .clients = static_cast<std::size_t>(settings.integer("federated.num_clients")),
        .rounds = settings.integer("federated.num_rounds"),
        .localEpochs = settings.integer("federated.local_epochs"),
        .serverLearningRate = settings.real("federated.server_lr"),
        .algorithm = algorithms().at(settings.text("federated.algorithm")),
        .proximalMu = settings.real("federated.proximal_mu"),
        .clientFraction = trainsLocally(settings) ? settings.real("federated.client_fraction") : 1,
        .dropoutRate = settings.real("federated.dropout_rate"),
        .secure = SecureAggregationOptions::from(settings),
        .strategy = Strategy::from(settings)};
    if (settings.text("federated.data_partition") == "dirichlet")
        options.alpha = settings.real("federated.alpha");
    if (settings.has("federated.client_lr"))
        options.clientLearningRate = settings.real("federated.client_lr");
    return options;
}

std::size_t FederatedOptions::clientsPerRound() const {
    return std::max<std::size_t>(1, std::llround(clientFraction * static_cast<double>(clients)));
}

double FederatedOptions::participation() const {
    return (1 - dropoutRate) * static_cast<double>(clientsPerRound()) /
           static_cast<double>(clients);
}

std::string FederatedOptions::technique() const {
    return std::string("FL") + (strategy ? "+DP" : "") + (secure.enabled ? "+SMPC" : "");
}

} // namespace pb
