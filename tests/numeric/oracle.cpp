#include "tests/numeric/oracle.h"

#include "data/phantoms.h"

#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/group_norm.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace pb::checks {
namespace {

struct Formulas {
    NamedTensors weights;
    std::int64_t groups; ///< 0 for BatchNorm.
    bool freezesStatistics;

    [[nodiscard]] at::Tensor unit(const at::Tensor& input, const std::string& convolution,
                                  const std::string& norm, std::int64_t stride) const {
        const at::Tensor& kernel = weights.at(convolution + ".weight");
        const at::Tensor output = at::conv2d(input, kernel, {}, stride, kernel.size(2) / 2);
        const at::Tensor& scale = weights.at(norm + ".weight");
        const at::Tensor& shift = weights.at(norm + ".bias");
        if (groups > 0)
            return at::group_norm(output, groups, scale, shift);
        const bool isFrozen = freezesStatistics || !scale.requires_grad();
        return at::batch_norm(output, scale, shift, weights.at(norm + ".running_mean"),
                              weights.at(norm + ".running_var"), !isFrozen, 0.1, 1e-5, false);
    }

    [[nodiscard]] at::Tensor linear(const at::Tensor& input, const std::string& name) const {
        return at::linear(input, weights.at(name + ".weight"), weights.at(name + ".bias"));
    }

    [[nodiscard]] at::Tensor layerNorm(const at::Tensor& input, const std::string& name) const {
        return at::layer_norm(input, input.size(-1), weights.at(name + ".weight"),
                              weights.at(name + ".bias"), 1e-6);
    }

    [[nodiscard]] at::Tensor vit(at::Tensor x) const {
        x = at::conv2d(x, weights.at("patch_embed.proj.weight"),
                       weights.at("patch_embed.proj.bias"), 16)
                .flatten(2)
                .mT();
        x = at::cat({weights.at("cls_token").expand({x.size(0), -1, -1}), x}, 1)
                .add(weights.at("pos_embed"));
        for (int block = 0; block < 12; ++block) {
            const std::string name = "blocks." + std::to_string(block);
            const at::Tensor parts = linear(layerNorm(x, name + ".norm1"), name + ".attn.qkv")
                                         .unflatten(2, {3, -1, 64})
                                         .permute({2, 0, 3, 1, 4});
            x = x.add(linear(at::scaled_dot_product_attention(parts[0], parts[1], parts[2])
                                 .transpose(1, 2)
                                 .flatten(2),
                             name + ".attn.proj"));
            x = x.add(linear(at::gelu(linear(layerNorm(x, name + ".norm2"), name + ".mlp.fc1")),
                             name + ".mlp.fc2"));
        }
        return linear(layerNorm(x, "norm").select(1, 0), "head");
    }

    [[nodiscard]] at::Tensor smallCnn(at::Tensor x) const {
        for (const std::string layer : {"1", "2", "3", "4"})
            x = unit(x, "conv" + layer, "norm" + layer, layer == "4" ? 1 : 2).relu();
        return linear(x.mean({2, 3}), "fc");
    }

    [[nodiscard]] at::Tensor resNet18(at::Tensor x) const {
        x = at::max_pool2d(unit(x, "conv1", "bn1", 2).relu(), 3, 2, 1);
        for (const std::string block : {"1.0", "1.1", "2.0", "2.1", "3.0", "3.1", "4.0", "4.1"}) {
            const std::string name = "layer" + block;
            const bool halves = block.back() == '0' && block.front() != '1';
            const at::Tensor inner = unit(x, name + ".conv1", name + ".bn1", halves ? 2 : 1).relu();
            const at::Tensor skipped =
                halves ? unit(x, name + ".downsample.0", name + ".downsample.1", 2) : x;
            x = unit(inner, name + ".conv2", name + ".bn2", 1).add(skipped).relu();
        }
        return linear(x.mean({2, 3}), "fc");
    }
};

} // namespace

at::Tensor oracleGradient(Model& model, const ModelOptions& options, const at::Tensor& images,
                          const at::Tensor& labels) {
    const bool isResNet = options.architecture == "resnet18";
    const std::int64_t resNetGroups = options.isolatesRecords && !options.start ? 32 : 0;
    Formulas formulas{model.parameters().exported(), isResNet ? resNetGroups : 4,
                      options.isolatesRecords};
    for (const Parameter& parameter : model.parameters().list())
        formulas.weights[parameter.name] =
            formulas.weights[parameter.name].to(at::kDouble).requires_grad_(parameter.isTrained());
    const at::Tensor input = images.to(at::kDouble).contiguous();
    const bool isVit = architectures().at(options.architecture).isVit;
    const at::Tensor logits = isResNet ? formulas.resNet18(input)
                              : isVit  ? formulas.vit(input)
                                       : formulas.smallCnn(input);
    at::cross_entropy_loss(logits, labels, {}, at::Reduction::Sum).backward();

    std::vector<at::Tensor> parts;
    for (const Parameter& parameter : model.parameters().list()) {
        const at::Tensor& gradient = formulas.weights.at(parameter.name).grad();
        if (parameter.isTrained())
            parts.push_back(
                (gradient.dim() == 4 ? gradient.permute({0, 2, 3, 1}) : gradient).flatten());
    }
    return at::cat(parts);
}

std::shared_ptr<ImageSet> phantomSet(std::size_t count, int size) {
    std::vector<Pixels> images;
    images.reserve(count);
    Catalogue catalogue = phantomCatalogue(count);
    for (std::size_t index = 0; index < count; ++index) {
        images.push_back(drawPhantom(index, size));
        if (index >= count - count / 8)
            catalogue.records[index].role = Role::Validation;
    }
    return std::make_shared<ImageSet>(ImageSet::inMemory(catalogue, size, images));
}

double relativeError(const at::Tensor& actual, const at::Tensor& expected) {
    const at::Tensor reference = expected.to(at::kCPU, at::kDouble);
    return actual.to(at::kCPU, at::kDouble)
        .sub(reference)
        .norm()
        .div(reference.norm())
        .item<double>();
}

} // namespace pb::checks
