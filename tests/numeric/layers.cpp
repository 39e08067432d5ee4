// Each kind of layer by itself, against autograd in double precision, one unit at a time. Both
// sides read the same rounded operands, so bf16 must match as closely as fp32.

#include "gpu/launch.h"
#include "models/activations.h"
#include "models/convolution.h"
#include "models/linear.h"
#include "models/norms.h"
#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/group_norm.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <numbers>

namespace pb::checks {
namespace {

constexpr std::int64_t kRecords = 6;

/// From an input and the layer's parameters, in the order that it adds them.
using Formula = std::function<at::Tensor(const at::Tensor&, const std::vector<at::Tensor>&)>;

struct Kind {
    std::string name;
    std::vector<std::int64_t> inputShape;
    std::function<std::unique_ptr<Layer>(Parts&)> make;
    Formula formula;
    bool takesFp32 = false;
};

Kind convolution(const std::string& name, std::int64_t size, Convolution::Shape shape) {
    return {name,
            {kRecords, shape.in, size, size},
            [=](Parts& parts) { return std::make_unique<Convolution>(parts, "layer", shape); },
            [=](const at::Tensor& x, const auto& weights) {
                return at::conv2d(x, weights[0], {}, shape.stride, shape.kernel / 2);
            }};
}

Kind linear(const std::string& name, const std::vector<std::int64_t>& shape, std::int64_t out) {
    return {name, shape,
            [=](Parts& parts) {
                return std::make_unique<Linear>(parts, "layer", std::vector{out, shape.back()});
            },
            [](const at::Tensor& x, const auto& weights) {
                return at::linear(x, weights[0], weights[1]);
            }};
}

std::vector<Kind> kinds() {
    return {convolution("a wide convolution", 5, {40, 50}),
            convolution("a first convolution", 37, {3, 20, 7, 2}),
            convolution("a strided 1 × 1 convolution", 7, {33, 17, 1, 2}),
            linear("a linear layer", {kRecords, 19}, 5),
            linear("a linear layer on few tokens", {kRecords, 7, 70}, 37),
            linear("a linear layer on many tokens", {kRecords, 131, 6}, 5),
            {"GroupNorm",
             {kRecords, 12, 5, 5},
             [](Parts& parts) { return std::make_unique<GroupNorm>(parts, "layer", 12, 3); },
             [](const at::Tensor& x, const auto& weights) {
                 return at::group_norm(x, 3, weights[0], weights[1]);
             }},
            {"frozen BatchNorm",
             {kRecords, 12, 5, 5},
             [](Parts& parts) { return std::make_unique<BatchNorm>(parts, "layer", 12); },
             [](const at::Tensor& x, const auto& weights) {
                 return at::batch_norm(x, weights[0], weights[1], weights[2], weights[3], false, 0,
                                       1e-5, false);
             }},
            {"LayerNorm",
             {kRecords, 9, 20},
             [](Parts& parts) {
                 return std::make_unique<LayerNorm>(parts, "layer", 20,
                                                    parts.placement().precision);
             },
             [](const at::Tensor& x, const auto& weights) {
                 return at::layer_norm(x, 20, weights[0], weights[1], 1e-6);
             },
             true}};
}

at::Tensor flat(const at::Tensor& gradient) {
    return (gradient.dim() == 4 ? gradient.permute({0, 2, 3, 1}) : gradient).flatten();
}

/// [units, values] for each trained parameter.
std::vector<at::Tensor> loopOverUnits(const Formula& formula,
                                      const std::deque<Parameter>& parameters,
                                      const at::Tensor& input, const at::Tensor& outputGradient,
                                      std::int64_t perUnit) {
    std::vector<std::vector<at::Tensor>> gradients(parameters.size());
    for (std::int64_t first = 0; first < input.size(0); first += perUnit) {
        const auto ofUnit = [&](const at::Tensor& records) {
            return records.narrow(0, first, perUnit).to(at::kCPU, at::kDouble).contiguous();
        };
        std::vector<at::Tensor> weights;
        weights.reserve(parameters.size());
        for (const Parameter& parameter : parameters)
            weights.push_back(
                parameter.value.to(at::kCPU, at::kDouble).requires_grad_(parameter.isTrained()));
        formula(ofUnit(input), weights).backward(ofUnit(outputGradient));
        for (std::size_t i = 0; i < parameters.size() && parameters[i].isTrained(); ++i)
            gradients[i].push_back(flat(weights[i].grad()));
    }
    std::vector<at::Tensor> stacked;
    for (const auto& each : gradients)
        if (!each.empty())
            stacked.push_back(at::stack(each));
    return stacked;
}

void expectNorms(const at::Tensor& squaredNorms, const at::Tensor& gradients) {
    const at::Tensor ratios = squaredNorms.cpu().div(gradients.square().sum(1)).sqrt();
    expect(ratios.min().item<double>() > 1 - 1e-5, "a norm is understated");
    expectNear(ratios.max().item<double>(), 1,
               gpu::serves(squaredNorms) ? 2e-2 : 3e-3); // the margins for 600 positions
}

void expectSum(const at::Tensor& sum, const at::Tensor& factors, const at::Tensor& gradients) {
    expectNear(relativeError(sum, factors.to(at::kCPU, at::kDouble).matmul(gradients)), 0, 1e-5);
}

void matchesALoop(const Kind& kind, const Placement& placement, std::int64_t perUnit) {
    const at::Generator generator = at::detail::createCPUGenerator(perUnit);
    const auto draw = [&](at::IntArrayRef shape, at::ScalarType precision) {
        return at::randn(shape, generator)
            .add_(0.3)
            .to(placement.device, precision)
            .contiguous(shape.size() == 4 ? at::MemoryFormat::ChannelsLast
                                          : at::MemoryFormat::Contiguous);
    };
    Parts parts(
        {.architecture = {}, .isolatesRecords = true, .start = std::make_shared<StartingWeights>()},
        placement);
    parts.beginHead();
    const std::unique_ptr<Layer> layer = kind.make(parts);
    parts.parameters.allocate(placement, RandomKey::fromSeed(0));
    for (const Parameter& parameter : parts.parameters.list())
        parameter.value.add_(at::rand(parameter.shape, generator).to(placement.device));

    const Pass pass{.mode = Mode::Record, .recordsPerUnit = perUnit};
    const at::Tensor input =
        draw(kind.inputShape, kind.takesFp32 ? at::kFloat : placement.precision);
    const at::Tensor outputGradient =
        draw(layer->forward(input, pass).sizes(), placement.precision);
    layer->backward(outputGradient, pass);
    const auto expected =
        loopOverUnits(kind.formula, parts.parameters.list(), input, outputGradient, perUnit);
    const at::Tensor factors = at::rand({kRecords / perUnit}, generator).to(placement.device);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        Parameter& parameter = parts.parameters.list()[i];
        expectNorms(parameter.recorded.squaredNorms(), expected[i]);
        parameter.recorded.addScaled(factors, flat(parameter.gradient));
        expectSum(flat(parameter.gradient), factors, expected[i]);
    }
}

/// Every way to a norm and a sum, whichever a layer would choose, on shapes drawn at random.
void everyMethodAgrees(const Placement& placement) {
    const at::Generator generator = at::detail::createCPUGenerator(5);
    RandomStream random(RandomKey::fromSeed(5));
    const auto upTo = [&](std::int64_t most) {
        return 1 + static_cast<std::int64_t>(random.next() % most);
    };
    for (int trial = 0; trial < 40; ++trial) {
        const Convolution::Shape shape{upTo(70), upTo(trial % 8 == 0 ? 300 : 40), 2 * upTo(3) - 1,
                                       upTo(2)};
        const std::int64_t height = upTo(14);
        const std::int64_t width = upTo(14);
        const auto draw = [&](std::int64_t stride, std::int64_t channels) {
            return at::randn(
                       {kRecords, (height - 1) / stride + 1, (width - 1) / stride + 1, channels},
                       generator)
                .to(placement.device, placement.precision);
        };
        OuterProducts products{draw(1, shape.in), draw(shape.stride, shape.out), shape.kernel,
                               shape.stride, upTo(3)};
        const at::Tensor weight = at::zeros({shape.out, shape.in, shape.kernel, shape.kernel});
        const at::Tensor expected = loopOverUnits(
            convolution("", 0, shape).formula,
            {{.name = {}, .shape = {}, .initialiser = {}, .value = weight}},
            products.inputs.permute({0, 3, 1, 2}), products.outputGradients.permute({0, 3, 1, 2}),
            products.recordsPerUnit)[0];
        const at::Tensor factors =
            at::randn({expected.size(0)}, generator).mul_(8).exp_().to(placement.device);
        for (const bool mayUseKernels : {true, false}) {
            products.mayUseKernels = mayUseKernels;
            expectNorms(products.ghostSquaredNorms(), expected);
            const auto [gradients, squaredNorms] = products.writtenOut();
            expectNorms(squaredNorms, expected);
            expectNear(relativeError(gradients, expected), 0, 1e-5);
            const at::Tensor sum = at::zeros({weight.numel()}, placement.device);
            products.addScaled(factors, sum);
            expectSum(sum, factors, expected);
        }
    }
}

// Huge terms that almost cancel are where a rounded Gram matrix or clip factor would let a record
// through at many times the bound.
void cancellingTermsStayBounded(const Placement& placement) {
    const at::Generator generator = at::detail::createCPUGenerator(6);
    for (const double gap : {1e-1, 1e-2, 1e-3, 1e-5}) {
        const at::Tensor inputs = at::randn({1, 1, 1, 500}, generator).abs_().repeat({1, 1, 64, 1});
        inputs.add_(at::randn(inputs.sizes(), generator), gap);
        const at::Tensor outputs = at::randn({1, 1, 64, 90}, generator).mul_(1e3);
        outputs.sub_(outputs.mean(2, true));
        for (const bool mayUseKernels : {true, false}) {
            const OuterProducts products{.inputs = inputs.to(placement.device, placement.precision),
                                         .outputGradients =
                                             outputs.to(placement.device, placement.precision),
                                         .mayUseKernels = mayUseKernels};
            const at::Tensor sum = at::zeros({500 * 90}, placement.device);
            products.addScaled(products.ghostSquaredNorms().rsqrt(), sum);
            const auto norm = sum.to(at::kDouble).norm().item<double>();
            expect(norm > 0 && norm <= 1);
        }
    }
}

void aZeroFactorHidesWhatIsNotFinite(const Placement& placement) {
    const auto ones = [&] {
        return at::zeros({2, 1, 3, 4}, placement.device).add_(1).to(placement.precision);
    };
    for (const bool mayUseKernels : {true, false}) {
        const OuterProducts products{
            .inputs = ones(), .outputGradients = ones(), .mayUseKernels = mayUseKernels};
        products.inputs[0].fill_(NAN);
        products.outputGradients[0].fill_(INFINITY);
        const at::Tensor sum = at::zeros({16}, placement.device);
        products.addScaled(products.ghostSquaredNorms().isfinite().to(at::kFloat), sum);
        expect(sum.eq(3).all().item<bool>());
    }
}

void batchNormFollowsItsFormula(const Placement& placement) {
    const at::Generator generator = at::detail::createCPUGenerator(8);
    const auto draw = [&] { // each record has a mean of its own
        return at::randn({kRecords, 20, 5, 3}, generator)
            .add_(at::randn({kRecords, 1, 1, 1}, generator).add_(2))
            .to(placement.device, placement.precision)
            .contiguous(at::MemoryFormat::ChannelsLast);
    };
    Parts parts({}, placement);
    parts.beginHead();
    BatchNorm norm(parts, "layer", 20);
    parts.parameters.allocate(placement, RandomKey::fromSeed(0));
    const std::deque<Parameter>& actual = parts.parameters.list();
    std::vector<at::Tensor> exact;
    for (const Parameter& parameter : actual) {
        parameter.value.add_(at::rand(parameter.shape, generator).to(placement.device));
        exact.push_back(
            parameter.value.to(at::kCPU, at::kDouble).requires_grad_(parameter.isTrained()));
    }
    const at::Tensor input = draw();
    const at::Tensor gradient = draw();
    const at::Tensor x = input.to(at::kCPU, at::kDouble).requires_grad_(true);
    const at::Tensor expected =
        at::batch_norm(x, exact[0], exact[1], exact[2], exact[3], true, 0.1, 1e-5, false);
    expected.backward(gradient.to(at::kCPU, at::kDouble));
    const double rounding = placement.precision == at::kFloat ? 1e-5 : 0x1p-8;
    expectNear(relativeError(norm.forward(input, {Mode::Train}), expected.detach()), 0, rounding);
    expectNear(relativeError(norm.backward(gradient, {Mode::Train}), x.grad()), 0, rounding);
    for (const int i : {0, 1}) {
        expectNear(relativeError(actual[i].gradient, exact[i].grad()), 0, rounding);
        expectNear(relativeError(actual[2 + i].value, exact[2 + i]), 0, 1e-5); // running statistics
    }
}

void geluFollowsItsFormula(const Placement& placement) {
    const at::Generator generator = at::detail::createCPUGenerator(7);
    const auto draw = [&] {
        return at::randn({3, 30'001}, generator).mul_(2).to(placement.device, placement.precision);
    };
    const at::Tensor input = draw();
    const at::Tensor gradient = draw();
    const at::Tensor x = input.to(at::kCPU, at::kDouble).requires_grad_(true);
    const at::Tensor expected = x.mul(x.div(std::numbers::sqrt2).erf().add(1)).div(2);
    expected.backward(gradient.to(at::kCPU, at::kDouble));
    Gelu gelu;
    const double rounding = placement.precision == at::kFloat ? 1e-6 : 0x1p-9;
    expectNear(relativeError(gelu.forward(input, {Mode::Train}), expected.detach()), 0, rounding);
    expectNear(relativeError(gelu.backward(gradient, {Mode::Train}), x.grad()), 0, rounding);
}

} // namespace

Checks layers(const std::string& device) {
    Checks checks;
    for (const Hardware& hardware : precisionsOf(device)) {
        const Placement placement = hardware.placement();
        const std::string in = " in " + hardware.precisionName();
        for (const Kind& kind : kinds())
            checks.push_back({kind.name + " matches a loop" + in, [=] {
                                  matchesALoop(kind, placement, 1);
                                  matchesALoop(kind, placement, 3);
                              }});
        checks.push_back(
            {"GELU follows its formula" + in, [=] { geluFollowsItsFormula(placement); }});
        checks.push_back(
            {"BatchNorm follows its formula" + in, [=] { batchNormFollowsItsFormula(placement); }});
        checks.push_back({"every method agrees" + in, [=] { everyMethodAgrees(placement); }});
        checks.push_back(
            {"cancelling terms stay bounded" + in, [=] { cancellingTermsStayBounded(placement); }});
        checks.push_back({"a zero factor hides what is not finite" + in,
                          [=] { aZeroFactorHidesWhatIsNotFinite(placement); }});
    }
    return checks;
}

} // namespace pb::checks
