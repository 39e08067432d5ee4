#include "models/starting_weights.h"

#include <ATen/ops/_upsample_bicubic2d_aa.h>
#include <ATen/ops/cat.h>

namespace pb {
namespace {

std::string timmName(std::string name) {
    static const std::vector<std::pair<std::string, std::string>> renames = {
        {"vit.", ""},
        {"embeddings.cls_token", "cls_token"},
        {"embeddings.position_embeddings", "pos_embed"},
        {"embeddings.patch_embeddings.projection", "patch_embed.proj"},
        {"encoder.layer", "blocks"},
        {"layernorm_before", "norm1"},
        {"layernorm_after", "norm2"},
        {"layernorm", "norm"},
        {"attention.attention", "attn"},
        {"attention.output.dense", "attn.proj"},
        {"intermediate.dense", "mlp.fc1"},
        {"output.dense", "mlp.fc2"},
        {"classifier", "head"}};
    for (const auto& [theirs, ours] : renames)
        if (const auto at = name.find(theirs); at != std::string::npos)
            name.replace(at, theirs.size(), ours);
    return name;
}

NamedTensors fromTransformers(const NamedTensors& original) {
    NamedTensors tensors;
    for (const auto& [name, tensor] : original)
        tensors[timmName(name)] = tensor;
    for (int block = 0; block < kVitBlocks; ++block) {
        for (const char* kind : {".weight", ".bias"}) {
            const auto nameOf = [&](const char* part) {
                return "blocks." + std::to_string(block) + ".attn." + part + kind;
            };
            std::vector<at::Tensor> parts;
            for (const char* part : {"query", "key", "value"})
                if (auto found = tensors.extract(nameOf(part)))
                    parts.push_back(found.mapped());
            if (parts.size() == 3) // otherwise the model names what is missing
                tensors[nameOf("qkv")] = at::cat(parts);
        }
    }
    return tensors;
}

/// As timm does it: the class token's position stays, and the grid is resized like an image.
at::Tensor resampled(const at::Tensor& positions, std::int64_t across) {
    const std::int64_t had =
        positions.dim() == 3 ? std::llround(std::sqrt(positions.size(1) - 1)) : 0;
    if (had < 1 || had == across || had * had + 1 != positions.size(1))
        return positions;
    const at::Tensor grid = positions.slice(1, 1).mT().unflatten(2, {had, had});
    return at::cat({positions.narrow(1, 0, 1),
                    at::_upsample_bicubic2d_aa(grid, {across, across}, false).flatten(2).mT()},
                   1);
}

} // namespace

void adaptVitWeights(NamedTensors& tensors, ModelOptions& options) {
    if (tensors.contains("vit.embeddings.cls_token") || tensors.contains("embeddings.cls_token")) {
        tensors = fromTransformers(tensors);
        options.layerNormEpsilon = 1e-12;
    }
    if (const auto positions = tensors.find("pos_embed"); positions != tensors.end())
        positions->second = resampled(positions->second, options.imageSize / kVitPatch);
}

} // namespace pb
