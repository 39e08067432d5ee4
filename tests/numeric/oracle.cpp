#include "tests/numeric/oracle.h"

#include "data/phantoms.h"

#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/group_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>

namespace pb::checks {
namespace {

struct Formulas {
    NamedTensors weights;
    std::int64_t groups; ///< 0 for BatchNorm.

    [[nodiscard]] at::Tensor unit(const at::Tensor& input, const std::string& convolution,
                                  const std::string& norm, std::int64_t stride) const {
        const at::Tensor& kernel = weights.at(convolution + ".weight");
        const at::Tensor output = at::conv2d(input, kernel, {}, stride, kernel.size(2) / 2);
        const at::Tensor& scale = weights.at(norm + ".weight");
        const at::Tensor& shift = weights.at(norm + ".bias");
        return groups > 0 ? at::group_norm(output, groups, scale, shift)
                          : at::batch_norm(output, scale, shift, {}, {}, true, 0.1, 1e-5, false);
    }

    [[nodiscard]] at::Tensor smallCnn(at::Tensor x) const {
        for (const std::string layer : {"1", "2", "3", "4"})
            x = unit(x, "conv" + layer, "norm" + layer, layer == "4" ? 1 : 2).relu();
        return x;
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
        return x;
    }
};

} // namespace

at::Tensor oracleGradient(Model& model, const ModelOptions& options, const at::Tensor& images,
                          const at::Tensor& labels) {
    const bool isResNet = options.architecture == "resnet18";
    const std::int64_t resNetGroups = options.isolatesRecords ? 32 : 0;
    Formulas formulas{model.parameters().exported(), isResNet ? resNetGroups : 4};
    for (auto& entry : formulas.weights)
        entry.second = entry.second.to(at::kDouble).requires_grad_();
    const at::Tensor input = images.to(at::kDouble).contiguous();
    const at::Tensor features =
        (isResNet ? formulas.resNet18(input) : formulas.smallCnn(input)).mean({2, 3});
    const at::Tensor logits =
        at::linear(features, formulas.weights.at("fc.weight"), formulas.weights.at("fc.bias"));
    at::cross_entropy_loss(logits, labels, {}, at::Reduction::Sum).backward();

    std::vector<at::Tensor> parts;
    for (const Parameter& parameter : model.parameters().list()) {
        const at::Tensor& gradient = formulas.weights.at(parameter.name).grad();
        if (parameter.trainable)
            parts.push_back(
                (gradient.dim() == 4 ? gradient.permute({0, 2, 3, 1}) : gradient).flatten());
    }
    return at::cat(parts);
}

std::shared_ptr<ImageSet> phantomSet(std::size_t count, int size) {
    auto set = std::make_shared<ImageSet>(ImageSet{phantomCatalogue(count), size, {}});
    for (std::size_t index = 0; index < count; ++index) {
        set->images.push_back(drawPhantom(index, size));
        if (index >= count - count / 8)
            set->catalogue.records[index].role = Role::Validation;
    }
    return set;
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
