#include "models/architectures.h"

#include "base/text.h"

namespace pb {
namespace {

template <std::int64_t Width>
Architecture vit(const std::string& hubId) {
    return {
        [](Parts& parts) { buildVit(parts, Width); }, kVitBlocks, 224, "symmetric", hubId, true};
}

bool hasBlocks(const Settings& settings) {
    return architectures().at(settings.text("model.architecture")).blocks > 0;
}

std::optional<Trainable> trainableIn(const Settings& settings) {
    if (!hasBlocks(settings))
        return Trainable{Trainable::Last};
    const std::string text = lowerCase(settings.text("model.trainable"));
    if (text == "all" || text == "bias")
        return Trainable{text == "all" ? Trainable::All : Trainable::Bias};
    for (std::int64_t blocks = 0;
         blocks <= architectures().at(settings.text("model.architecture")).blocks; ++blocks)
        if (text == (blocks == 0 ? "head" : std::to_string(blocks)))
            return Trainable{Trainable::Last, blocks};
    return std::nullopt;
}

bool downloadsWeights(const Settings& settings) {
    return settings.flag("model.pretrained") && !settings.has("model.weights");
}

} // namespace

const Registry<Architecture>& architectures() {
    static const Registry<Architecture> registry{
        {"resnet18",
         Message::tr("ResNet18, 11 million weights."),
         {buildResNet18, 8, 224, "imagenet", "timm/resnet18.tv_in1k"}},
        {"small_cnn",
         Message::tr("Four convolutions with GroupNorm, 62 thousand weights."),
         {buildSmallCnn, 3, 64}},
        {"scattering",
         Message::tr("Fixed wavelet features of the grey image, and a linear head."),
         {buildScattering, 0, 128, "none"}},
        {"vit_tiny_patch16_224", Message::tr("ViT-Tiny, 5.5 million weights."),
         vit<192>("timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k")},
        {"vit_small_patch16_224", Message::tr("ViT-Small, 22 million weights."),
         vit<384>("timm/vit_small_patch16_224.augreg_in21k_ft_in1k")},
        {"vit_base_patch16_224", Message::tr("ViT-Base, 86 million weights."),
         vit<768>("google/vit-base-patch16-224")},
    };
    return registry;
}

SettingSpecs ModelOptions::settings() {
    return {
        {.key = "model.architecture",
         .kind = Kind::Choice,
         .label = Message::tr("Architecture"),
         .help = Message::tr("The network to train, or the regression to fit. For regression, the "
                             "default is vanilla_ssp under DP, and otherwise ols."),
         .fallback = "resnet18",
         .choices = architectures().names()},
        {.key = "model.pretrained",
         .kind = Kind::Flag,
         .label = Message::tr("Pretrained"),
         .help =
             Message::tr("Start from ImageNet weights, downloaded once from the Hugging Face Hub."),
         .fallback = false,
         .usedWhen = [](const Settings& settings) { return !settings.has("model.weights"); }},
        {.key = "model.hub_id",
         .kind = Kind::Text,
         .label = Message::tr("Hub model"),
         .help = Message::tr("The Hub repository whose model.safetensors to start from. Each "
                             "architecture has a default."),
         .usedWhen = downloadsWeights},
        {.key = "model.weights",
         .kind = Kind::File,
         .label = Message::tr("Weights file"),
         .help = Message::tr("A local safetensors file to start from, instead of a download.")},
        {.key = "model.trainable",
         .kind = Kind::Text,
         .label = Message::tr("Trainable"),
         .help = Message::tr("What trains: all, head, bias, or a number N for the last N blocks. "
                             "The head always trains."),
         .fallback = "all",
         .usedWhen = hasBlocks},
        {.key = "model.gradient_checkpointing",
         .kind = Kind::Flag,
         .label = Message::tr("Recompute blocks"),
         .help = Message::tr("Save memory by computing each block again in the backward pass. The "
                             "result is the same. It saves nothing under DP."),
         .fallback = false,
         .usedWhen =
             [](const Settings& settings) {
                 return !settings.flag("differential_privacy.enabled");
             }},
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

void ModelOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    const std::string& name = settings.text("model.architecture");
    const Architecture& architecture = architectures().at(name);
    if (settings.text("dataset.normalization") == "auto")
        settings.set("dataset.normalization", architecture.normalisation);
    if (downloadsWeights(settings) && !settings.has("model.hub_id")) {
        if (architecture.hubId.empty())
            problems.push_back(
                {Message::tr("%1 has no pretrained weights. Set this to false.").arg(name),
                 "model.pretrained"});
        else
            settings.set("model.hub_id", architecture.hubId);
    }
    const auto trainable = trainableIn(settings);
    if (!trainable)
        problems.push_back(
            {Message::tr(
                 "'%1' is not allowed. Use all, head, bias, or a number of blocks from 1 to %2.")
                 .arg(settings.text("model.trainable"))
                 .arg(architecture.blocks),
             "model.trainable"});
    else if (hasBlocks(settings) && trainable->kind != Trainable::All &&
             !settings.flag("model.pretrained") && !settings.has("model.weights"))
        problems.push_back({Message::tr("This would freeze random weights. Set model.pretrained or "
                                        "model.weights, or train all."),
                            "model.trainable"});
    if (architecture.isVit && settings.has("dataset.image_size") &&
        settings.integer("dataset.image_size") % kVitPatch != 0)
        problems.push_back(
            {Message::tr("A ViT needs a multiple of 16, such as 224."), "dataset.image_size"});
}

bool ModelOptions::trainsOnlyTheHead(const Settings& settings) {
    const auto trainable = trainableIn(settings);
    return trainable && trainable->kind == Trainable::Last && trainable->blocks == 0;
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
            .dropout = settings.real("model.dropout"),
            .imageSize = settings.integer("dataset.image_size"),
            .trainable = trainableIn(settings).value_or(Trainable()),
            .gradientCheckpointing = settings.flag("model.gradient_checkpointing")};
}

} // namespace pb
