#include "federated/options.h"

namespace pb {
namespace {

bool drawsPartition(const Settings& settings) {
    return !settings.has("dataset.client_column");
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
             .help = Message::tr("FedAvg weights each client by its number of records."),
             .fallback = "fedavg",
             .choices = {"fedavg"}},
            {.key = "federated.num_clients",
             .kind = Kind::Integer,
             .label = Message::tr("Clients"),
             .help = Message::tr("All of them take part in every round."),
             .fallback = 3,
             .range = {1, 100'000},
             .usedWhen = drawsPartition},
            {.key = "federated.num_rounds",
             .kind = Kind::Integer,
             .label = Message::tr("Rounds"),
             .help = Message::tr("How many times the server averages the clients' models."),
             .fallback = 5,
             .range = {1, 1e6}},
            {.key = "federated.local_epochs",
             .kind = Kind::Integer,
             .label = Message::tr("Local epochs"),
             .help = Message::tr("A client's passes over its records in one round. Its optimiser "
                                 "starts afresh each round."),
             .fallback = 1,
             .range = {1, 10'000}},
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
             .scale = Scale::Log},
            {.key = "federated.server_lr",
             .kind = Kind::Real,
             .label = Message::tr("Server rate"),
             .help = Message::tr("The server moves by this multiple of the mean update."),
             .fallback = 1.0,
             .range = {.lower = 0, .upper = 1e3, .excludesLower = true},
             .scale = Scale::Log},
        });
}

void FederatedOptions::check(const Settings& settings, std::vector<Problem>& problems) {
    const bool federated = settings.flag("federated.enabled");
    if (settings.flag("secure_mpc.enabled"))
        problems.push_back(
            {federated ? Message::tr("This version has no secure aggregation. Turn it off.")
                       : Message::tr("Secure aggregation hides the clients' updates in their sum, "
                                     "and without federation there are no clients. Turn it off."),
             "secure_mpc.enabled"});
    if (federated && settings.flag("differential_privacy.enabled"))
        problems.push_back({Message::tr("This version cannot combine differential privacy with "
                                        "federated learning. Turn one of them off."),
                            "differential_privacy.enabled"});
}

FederatedOptions FederatedOptions::from(const Settings& settings) {
    FederatedOptions options{
        .clients = static_cast<std::size_t>(settings.integer("federated.num_clients")),
        .rounds = settings.integer("federated.num_rounds"),
        .localEpochs = settings.integer("federated.local_epochs"),
        .serverLearningRate = settings.real("federated.server_lr")};
    if (settings.text("federated.data_partition") == "dirichlet")
        options.alpha = settings.real("federated.alpha");
    if (settings.has("federated.client_lr"))
        options.clientLearningRate = settings.real("federated.client_lr");
    return options;
}

} // namespace pb
