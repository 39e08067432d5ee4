#include "models/activations.h"
#include "models/linear.h"
#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"
#include "training/dp_sgd.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/einsum.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros_like.h>

namespace pb::checks {
namespace {

/// A model with no special initial values, and a batch of noise images.
struct Subject {
    Subject(const std::string& architecture, bool isolatesRecords, const Hardware& hardware)
        : options{architecture, 4, 0, isolatesRecords},
          model(options, hardware.placement(), RandomKey::fromSeed(1)) {
        const at::Generator generator = at::detail::createCPUGenerator(1);
        const at::Tensor& values = model.parameters().values();
        model.parameters().assign(values.cpu().add(at::randn(values.sizes(), generator), 0.01));
        // An odd size, and large enough that both kinds of norm computation are used.
        batch = {
            at::randn({4, 3, 45, 45}, generator), at::ones({4}, at::kLong).cumsum(0).sub_(1), {}};
    }

    at::Tensor clippedSum(std::int64_t counted, double clipNorm) {
        model.parameters().gradient().zero_();
        addClippedGradients(model, batch, counted, clipNorm, 1);
        return model.parameters().gradient().to(at::kCPU, at::kDouble);
    }

    ModelOptions options;
    Model model;
    Batch batch;
};

void matchesAutograd(const std::string& architecture, const Hardware& hardware) {
    Subject subject(architecture, false, hardware);
    backpropagate(subject.model, subject.batch, Mode::Train, 1, 4);
    expectNear(relativeError(subject.model.parameters().gradient(),
                             oracleGradient(subject.model, subject.options, subject.batch.images,
                                            subject.batch.labels)),
               0, hardware.bf16 ? 0.5 : 1e-3);
}

void clipsLikeALoop(const std::string& architecture, const Hardware& hardware) {
    Subject subject(architecture, true, hardware);
    std::vector<at::Tensor> gradients;
    std::vector<double> norms;
    for (int record = 0; record < 4; ++record) {
        gradients.push_back(oracleGradient(subject.model, subject.options,
                                           subject.batch.images.narrow(0, record, 1),
                                           subject.batch.labels.narrow(0, record, 1)));
        norms.push_back(gradients.back().norm().item<double>());
    }
    const double between = (std::ranges::min(norms) + std::ranges::max(norms)) / 2;
    for (const double clipNorm : {0.3, between}) {
        const at::Tensor expected = at::zeros_like(gradients[0]);
        for (int record = 0; record < 4; ++record)
            expected.add_(gradients[record], std::min(1.0, clipNorm / norms[record]));
        // bf16 flips some ReLUs, so its gradients differ; their bound is checked exactly below.
        expectNear(relativeError(subject.clippedSum(4, clipNorm), expected), 0,
                   hardware.bf16 ? 0.3 : 1e-3);
    }
}

void oneRecordMovesTheSumByTheBound(const std::string& architecture, const Hardware& hardware) {
    Subject subject(architecture, true, hardware);
    constexpr double clipNorm = 0.3;
    at::Tensor without = subject.clippedSum(0, clipNorm);
    expect(without.eq(0).all().item<bool>(), "padding counts");
    for (int counted = 1; counted <= 4; ++counted) {
        const at::Tensor with = subject.clippedSum(counted, clipNorm);
        const auto moved = with.sub(without).norm().item<double>();
        expect(moved <= clipNorm, "a record moved the sum past the bound");
        expectNear(moved, clipNorm, 1e-3 * clipNorm);
        without = with;
    }
}

void nonFiniteRecordAddsNothing(const Hardware& hardware) {
    Subject subject("resnet18", true, hardware);
    const at::Tensor expected = subject.clippedSum(3, 1);
    subject.batch.images[3].fill_(INFINITY);
    expectNear(relativeError(subject.clippedSum(4, 1), expected), 0, 1e-6);
}

void linearLayersClipTokens(const Hardware& hardware) {
    const at::Generator generator = at::detail::createCPUGenerator(2);
    for (const std::int64_t tokens : {3, 40}) { // a ghost norm, then gradients written out
        Parts parts;
        Linear layer(parts, "layer", 6, 5);
        parts.parameters.allocate(hardware.placement(), RandomKey::fromSeed(0));
        const auto draw = [&](std::int64_t width) {
            return at::randn({2, tokens, width}, generator).to(hardware.placement().device);
        };
        const at::Tensor input = draw(6);
        const at::Tensor output = draw(5);
        layer.forward(input, {Mode::Record});
        layer.backward(output, {Mode::Record});
        const at::Tensor weights = at::einsum("rto,rti->roi", {output, input});
        expectNear(relativeError(layer.squaredNorms(),
                                 weights.square().sum({1, 2}).add(output.sum(1).square().sum(1))),
                   0, 1e-4);
        layer.addScaledGradients(at::ones({2}, input.options()).cumsum(0));
        expectNear(
            relativeError(parts.parameters.list()[0].gradient, weights[0].add(weights[1], 2)), 0,
            1e-5);
    }
}

void batchNormRefusesPrivateTraining(const Hardware& hardware) {
    Subject subject("resnet18", false, hardware);
    expectThrows<std::logic_error>([&] { subject.clippedSum(4, 1); });
}

void dropoutFollowsTheRecord(const Hardware& hardware) {
    Dropout dropout(0.25);
    const at::Tensor ones = at::ones({2, 4000}, hardware.placement().device);
    const at::Tensor first =
        dropout.forward(ones, {Mode::Train, std::array<std::uint64_t, 2>{7, 8}});
    const at::Tensor swapped =
        dropout.forward(ones, {Mode::Train, std::array<std::uint64_t, 2>{8, 7}});
    expect(first[0].equal(swapped[1]) && !first[0].equal(first[1]));
    expect(dropout.backward(ones.clone(), {Mode::Train}).equal(swapped));
    expectNear(first.eq(0).sum().item<double>() / 8000, 0.25, 0.02);
    expectNear(first.mean().item<double>(), 1, 0.03);
    expect(dropout.forward(ones, {}).equal(ones));
}

} // namespace

Checks gradients(const std::string& device) {
    Checks checks;
    for (const std::string precision : {"fp32", "bf16"}) {
        const Hardware hardware = Hardware::choose(device, precision);
        if (hardware.bf16 && !Hardware::choose(device, "auto").bf16)
            continue;
        for (const std::string& model : architectures().names()) {
            const std::string name = std::string(model).append(" in ").append(precision);
            checks.push_back(
                {name + " matches autograd", [=] { matchesAutograd(model, hardware); }});
            checks.push_back(
                {name + " clips like a loop", [=] { clipsLikeALoop(model, hardware); }});
            checks.push_back({name + " bounds each record",
                              [=] { oneRecordMovesTheSumByTheBound(model, hardware); }});
        }
        checks.push_back({"a non-finite record adds nothing in " + precision,
                          [=] { nonFiniteRecordAddsNothing(hardware); }});
    }
    const Hardware hardware = Hardware::choose(device, "fp32");
    checks.push_back({"linear layers clip tokens", [=] { linearLayersClipTokens(hardware); }});
    checks.push_back(
        {"BatchNorm refuses private training", [=] { batchNormRefusesPrivateTraining(hardware); }});
    checks.push_back({"dropout follows the record", [=] { dropoutFollowsTheRecord(hardware); }});
    return checks;
}

} // namespace pb::checks
