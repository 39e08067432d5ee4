#include "io/weights.h"

#include "base/text.h"
#include "io/hub.h"
#include "io/safetensors.h"
#include "models/centring.h"

namespace pb {
namespace {

/// Before the run begins, and without allocating the model.
void requireFit(const ModelOptions& options, const QString& source) {
    Parts parts(options, {});
    architectures().at(options.architecture).build(parts);
    // A head may start afresh, unless it is the whole model or the file has a centre for it.
    const bool needsHead = architectures().at(options.architecture).blocks == 0;
    for (const Parameter& parameter : parts.parameters.list())
        if ((parameter.name == Centring::kName ? !options.centresFeatures
                                               : needsHead || !parameter.isInHead) &&
            parameter.findIn(options.start->tensors) == nullptr)
            throw InputError(
                Message::tr("%1 does not hold weights for %2: it has no %3 of the shape %4.")
                    .arg(verbatim(source))
                    .arg(options.architecture)
                    .arg(parameter.name)
                    .arg(c10::str(at::IntArrayRef(parameter.shape))));
}

} // namespace

void loadStartingWeights(ModelOptions& options, const Settings& settings, Task& task) {
    const bool isLocal = settings.has("model.weights");
    if (!isLocal && !settings.flag("model.pretrained"))
        return;
    const QString source =
        QString::fromStdString(settings.text(isLocal ? "model.weights" : "model.hub_id"));
    const QString path =
        isLocal
            ? source
            : HubRepository(HubRepository::Type::Model, source, task).fetch("model.safetensors");
    TensorFile file = TensorFile::read(path);
    if (architectures().at(options.architecture).isVit) {
        options.layerNormEpsilon =
            parseNumber(file.metadata["layer_norm_eps"]).value_or(options.layerNormEpsilon);
        adaptVitWeights(file.tensors, options);
    }
    options.start = std::make_shared<StartingWeights>(std::move(file.tensors), hashOfFile(path));
    requireFit(options, source);
}

} // namespace pb
