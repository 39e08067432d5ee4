#include "training/options.h"

#include "training/clipping_options.h"

namespace pb {
namespace {

const Registry<OptimiserKind>& optimisers() {
    static const Registry<OptimiserKind> registry{{"adam", {}, OptimiserKind::Adam},
                                                  {"adamw", {}, OptimiserKind::AdamW},
                                                  {"sgd", {}, OptimiserKind::Sgd}};
    return registry;
}

} // namespace

SettingSpecs TrainingOptions::settings() {
    return {
        {.key = "dataset.batch_size",
         .kind = Kind::Integer,
         .label = Message::tr("Batch size"),
         .help = Message::tr("Records in one step. Under DP it is the default lot size, and a "
                             "lot is computed in parts of at most 1.25 times this size."),
         .fallback = 32,
         .range = {1, 65'536},
         .scale = Scale::Log},
        {.key = "training.epochs",
         .kind = Kind::Integer,
         .label = Message::tr("Epochs"),
         .help = Message::tr("Passes over the training records."),
         .fallback = 10,
         .range = {1, 1e6},
         .usedWhen = [](const Settings& settings) { return !settings.flag("federated.enabled"); }},
        {.key = "training.learning_rate",
         .kind = Kind::Real,
         .label = Message::tr("Learning rate"),
         .help = Message::tr("The optimiser's step size, at the start of the schedule."),
         .fallback = 1e-3,
         .range = {.lower = 0, .upper = 1e3, .excludesLower = true},
         .scale = Scale::Log,
         .searchRange = Range{1e-4, 1},
         .usedWhen =
             [](const Settings& settings) {
                 return !settings.flag("federated.enabled") || !settings.has("federated.client_lr");
             }},
        {.key = "training.optimizer",
         .kind = Kind::Choice,
         .label = Message::tr("Optimiser"),
         .help = Message::tr("As in PyTorch. Adam and AdamW use betas of 0.9 and 0.999."),
         .fallback = "adam",
         .choices = optimisers().names()},
        {.key = "training.momentum",
         .kind = Kind::Real,
         .label = Message::tr("Momentum"),
         .help = Message::tr("SGD's momentum."),
         .fallback = 0.9,
         .range = {.lower = 0, .upper = 1, .excludesUpper = true},
         .usedWhen =
             [](const Settings& settings) { return settings.text("training.optimizer") == "sgd"; }},
        {.key = "training.weight_decay",
         .kind = Kind::Real,
         .label = Message::tr("Weight decay"),
         .help = Message::tr("An L2 penalty for Adam and SGD; decoupled decay for AdamW."),
         .fallback = 0.0,
         .range = {0, 10}},
        {.key = "training.scheduler",
         .kind = Kind::Choice,
         .label = Message::tr("Schedule"),
         .help = Message::tr("With cosine, the learning rate falls to zero over the whole run, "
                             "step by step."),
         .fallback = "none",
         .choices = {"none", "cosine"}},
        {.key = "training.weight_averaging",
         .kind = Kind::Real,
         .label = Message::tr("Weight averaging"),
         .help = Message::tr("Evaluate and release a moving average of the weights, which keeps "
                             "this share of itself at each step, such as 0.99. It smooths noise "
                             "away and costs no privacy. 0 turns it off."),
         .fallback = 0.0,
         .range = {.lower = 0, .upper = 1, .excludesUpper = true},
         .usedWhen = stepsTogether},
        {.key = "training.early_stopping_patience",
         .kind = Kind::Integer,
         .label = Message::tr("Early stopping"),
         .help = Message::tr("Stop after this many evaluations without a better validation "
                             "accuracy, and keep the best weights. 0 never stops early."),
         .fallback = 0,
         .range = {0, 1e6}},
        {.key = "monitoring.log_interval",
         .kind = Kind::Integer,
         .label = Message::tr("Log interval"),
         .help = Message::tr("Steps between points of the training curves."),
         .fallback = 10,
         .range = {1, 1e9}},
        {.key = "monitoring.validate_every",
         .kind = Kind::Integer,
         .label = Message::tr("Validate every"),
         .help = Message::tr("Epochs or rounds between evaluations. The last is always evaluated."),
         .fallback = 1,
         .range = {1, 1e6}},
    };
}

TrainingOptions TrainingOptions::from(const Settings& settings, std::size_t classes) {
    return {.model = ModelOptions::from(settings, classes),
            .hardware = Hardware::from(settings),
            .augmentation = Augmentation::from(settings),
            .optimiser = {.kind = optimisers().at(settings.text("training.optimizer")),
                          .learningRate = settings.real("training.learning_rate"),
                          .weightDecay = settings.real("training.weight_decay"),
                          .momentum = settings.real("training.momentum")},
            .cosineSchedule = settings.text("training.scheduler") == "cosine",
            .weightAveraging = settings.real("training.weight_averaging"),
            .epochs = settings.integer("training.epochs"),
            .batchSize = settings.integer("dataset.batch_size"),
            .patience = settings.integer("training.early_stopping_patience"),
            .logInterval = settings.integer("monitoring.log_interval"),
            .validateEvery = settings.integer("monitoring.validate_every"),
            .watchdog = Watchdog::Options::from(settings)};
}

} // namespace pb
