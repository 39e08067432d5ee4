#include "training/clipping_options.h"

#include "base/registry.h"
#include "data/augmentation.h"

namespace pb {
namespace {

constexpr auto kBound = "differential_privacy.max_grad_norm";
constexpr auto kRule = "differential_privacy.clipping";
constexpr auto kViews = "differential_privacy.augmentation_multiplicity";

const Registry<Clipping::Rule>& rules() {
    static const Registry<Clipping::Rule> registry{{"flat", {}, Clipping::Flat},
                                                   {"per_layer", {}, Clipping::PerLayer},
                                                   {"automatic", {}, Clipping::Automatic},
                                                   {"per_sample", {}, Clipping::Flat}};
    return registry;
}

bool viewsDiffer(const Settings& settings) {
    return clipsRecords(settings) &&
           (Augmentation::from(settings).distorts() || settings.real("model.dropout") > 0);
}

} // namespace

bool stepsTogether(const Settings& settings) {
    return !settings.flag("federated.enabled") ||
           (settings.flag("differential_privacy.enabled") &&
            settings.text("differential_privacy.strategy") == "distributed_dp");
}

bool clipsRecords(const Settings& settings) {
    return stepsTogether(settings) ||
           settings.text("differential_privacy.strategy") == "local_dp_privacy_engine";
}

SettingSpecs Clipping::settings() {
    return usedOnlyWith(
        "differential_privacy.enabled",
        {
            {.key = kBound,
             .kind = Kind::Real,
             .label = Message::tr("Clip bound"),
             .help = Message::tr("Each record's or group's gradient, or each client's update, is "
                                 "shrunk to at most this L2 norm."),
             .fallback = 1.0,
             .range = {1e-6, 1e6},
             .scale = Scale::Log,
             .searchRange = Range{0.1, 10}},
            {.key = kRule,
             .kind = Kind::Choice,
             .label = Message::tr("Clipping"),
             .help = Message::tr("With flat, or per_sample, the whole gradient is clipped as one "
                                 "vector. With per_layer, each layer has an equal share of the "
                                 "bound. With automatic, every gradient is scaled to about the "
                                 "bound."),
             .fallback = "flat",
             .choices = rules().names(),
             .usedWhen = clipsRecords},
            {.key = kViews,
             .kind = Kind::Integer,
             .label = Message::tr("Augmentations"),
             .help = Message::tr("Average this many random augmentations of each image before "
                                 "clipping. It costs time, but no privacy."),
             .fallback = 1,
             .range = {1, 1024},
             .scale = Scale::Log,
             .usedWhen = viewsDiffer},
        });
}

Clipping Clipping::from(const Settings& settings) {
    return {.bound = settings.real(kBound),
            .rule = rules().at(settings.text(kRule)),
            .views = viewsDiffer(settings) ? settings.integer(kViews) : 1};
}

} // namespace pb
