#include "models/architectures.h"

namespace pb {

const Registry<Architecture>& architectures() {
    static const Registry<Architecture> registry{
        {"resnet18",
         Message::tr("ResNet18, 11 million weights. Under DP, GroupNorm replaces BatchNorm."),
         {buildResNet18, 224}},
        {"small_cnn",
         Message::tr("Four convolutions with GroupNorm, 62 thousand weights."),
         {buildSmallCnn, 64}},
    };
    return registry;
}

SettingSpecs ModelOptions::settings() {
    return {
        {.key = "model.architecture",
         .kind = Kind::Choice,
         .label = Message::tr("Architecture"),
         .help = Message::tr("The network to train."),
         .fallback = "resnet18",
         .choices = architectures().names()},
        {.key = "model.pretrained",
         .kind = Kind::Flag,
         .label = Message::tr("Pretrained"),
         .help = Message::tr("Pretrained weights are not available in this version, so true is "
                             "refused."),
         .fallback = false},
        {.key = "model.num_classes",
         .kind = Kind::Integer,
         .label = Message::tr("Classes"),
         .help = Message::tr("A check: if given, the data must have this many classes."),
         .range = {2, 100'000}},
        {.key = "model.dropout",
         .kind = Kind::Real,
         .label = Message::tr("Dropout"),
         .help = Message::tr("The share of features dropped before the classifier."),
         .fallback = 0.0,
         .range = {.lower = 0, .upper = 1, .excludesUpper = true}},
    };
}

ModelOptions ModelOptions::from(const Settings& settings, std::size_t classes) {
    const auto count = static_cast<std::int64_t>(classes);
    if (settings.has("model.num_classes") && settings.integer("model.num_classes") != count)
        throw InputError(Message::tr("The data has %1 classes, not %2. Correct or remove this key.")
                             .arg(count)
                             .arg(settings.integer("model.num_classes")),
                         "model.num_classes");
    return {.architecture = settings.text("model.architecture"),
            .classes = count,
            .dropout = settings.real("model.dropout")};
}

} // namespace pb
