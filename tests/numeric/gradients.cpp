#include "base/text.h"
#include "models/activations.h"
#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"
#include "training/clipped_sum.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros_like.h>

namespace pb::checks {
namespace {

struct Variant {
    std::string model;
    std::string choice;
    Trainable trainable;
};

/// From scratch if all of it trains, and otherwise from weights with statistics of their own.
ModelOptions optionsFor(const std::string& architecture, const Trainable& trainable = {}) {
    // Odd where it may be, and large enough that both kinds of norm computation are used.
    ModelOptions options{.architecture = architecture,
                         .classes = 4,
                         .imageSize = architectures().at(architecture).isVit ? 48 : 45};
    if (trainable.kind == Trainable::All)
        return options;
    Model donor(options, {}, RandomKey::fromSeed(2));
    donor.forward(
        at::randn({8, 3, options.imageSize, options.imageSize}, at::detail::createCPUGenerator(3))
            .add_(1)
            .contiguous(at::MemoryFormat::ChannelsLast),
        {Mode::Train});
    options.start = std::make_shared<StartingWeights>(donor.parameters().exported(), "");
    options.trainable = trainable;
    return options;
}

/// A model with no special initial values, and a batch of noise images.
struct Subject {
    Subject(ModelOptions given, bool isolatesRecords, const Hardware& hardware, int seed = 1)
        : options([&] {
              given.isolatesRecords = isolatesRecords;
              return given;
          }()),
          model(options, hardware.placement(), RandomKey::fromSeed(1)) {
        const at::Generator generator = at::detail::createCPUGenerator(seed);
        const at::Tensor& values = model.parameters().values();
        model.parameters().assign(values.cpu().add(at::randn(values.sizes(), generator), 0.01));
        batch = {at::randn({4, 3, options.imageSize, options.imageSize}, generator),
                 at::ones({4}, at::kLong).cumsum(0).sub_(1),
                 {}};
    }

    at::Tensor clippedSum(std::int64_t counted, double clipNorm) {
        model.parameters().gradient().zero_();
        addClippedGradients(model, batch, counted, {clipNorm});
        return model.parameters().gradient().to(at::kCPU, at::kDouble);
    }

    ModelOptions options;
    Model model;
    Batch batch;
};

/// Rounding can flip a ReLU whose input is almost zero, which moves a gradient by about 1% on some
/// inputs and libraries. A real fault shows on every input, so one exact match in a few settles it.
/// bf16 flips many, so its gradients are only roughly equal; their bound is checked exactly below.
void expectMatch(const Hardware& hardware, const std::function<double(int seed)>& errorWith) {
    for (int seed = 1; seed <= 5; ++seed) {
        const double error = errorWith(seed);
        expectNear(error, 0, hardware.isReduced() ? 0.5 : 0.05);
        if (hardware.isReduced() || error < 1e-3)
            return;
    }
    expect(false, "no input matched to 1e-3");
}

void matchesAutograd(const ModelOptions& options, const Hardware& hardware) {
    expectMatch(hardware, [&](int seed) {
        Subject subject(options, false, hardware, seed);
        backpropagate(subject.model, subject.batch, Mode::Train, 1, 4);
        return relativeError(subject.model.parameters().gradient(),
                             oracleGradient(subject.model, subject.options, subject.batch.inputs,
                                            subject.batch.labels));
    });
}

void clipsLikeALoop(const ModelOptions& options, const Hardware& hardware) {
    expectMatch(hardware, [&](int seed) {
        Subject subject(options, true, hardware, seed);
        std::vector<at::Tensor> gradients;
        std::vector<double> norms;
        for (int record = 0; record < 4; ++record) {
            gradients.push_back(oracleGradient(subject.model, subject.options,
                                               subject.batch.inputs.narrow(0, record, 1),
                                               subject.batch.labels.narrow(0, record, 1)));
            norms.push_back(gradients.back().norm().item<double>());
        }
        const double between = (std::ranges::min(norms) + std::ranges::max(norms)) / 2;
        double error = 0;
        for (const double clipNorm : {0.3, between}) {
            const at::Tensor expected = at::zeros_like(gradients[0]);
            for (int record = 0; record < 4; ++record)
                expected.add_(gradients[record], std::min(1.0, clipNorm / norms[record]));
            error += relativeError(subject.clippedSum(4, clipNorm), expected) / 2;
        }
        return error;
    });
}

void oneRecordMovesTheSumByTheBound(const ModelOptions& options, const Hardware& hardware) {
    Subject subject(options, true, hardware);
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
    Subject subject(optionsFor("resnet18"), true, hardware);
    const at::Tensor expected = subject.clippedSum(3, 1);
    subject.batch.inputs[3].fill_(INFINITY);
    expectNear(relativeError(subject.clippedSum(4, 1), expected), 0, 1e-6);
}

void recomputingChangesNothing(ModelOptions options, const Hardware& hardware) {
    Subject kept(options, false, hardware);
    options.gradientCheckpointing = true;
    Subject recomputed(options, false, hardware);
    for (Subject* subject : {&kept, &recomputed})
        backpropagate(subject->model, subject->batch, Mode::Train, 1, 4);
    expect(kept.model.parameters().gradient().equal(recomputed.model.parameters().gradient()));
    expect(kept.model.parameters().values().equal(recomputed.model.parameters().values()),
           "statistics");
}

void trainableChoicesPickTheirParameters() {
    const auto trained = [](const std::string& architecture, const Trainable& trainable) {
        return Model(optionsFor(architecture, trainable), {}, RandomKey::fromSeed(0))
            .parameters()
            .trainable()
            .numel();
    };
    constexpr std::int64_t head = 512 * 4 + 4;
    expect(trained("resnet18", {}) == 11'176'512 + head); // torchvision's count
    expect(trained("resnet18", {Trainable::Last, 0}) == head);
    expect(trained("resnet18", {Trainable::Last, 1}) == 2 * (512 * 512 * 9 + 2 * 512) + head);
    expect(trained("resnet18", {Trainable::Bias}) == 4800 + head);
    expect(trained("vit_tiny_patch16_224", {Trainable::Last, 0}) == 192 * 4 + 4);
}

void batchNormRefusesPrivateTraining(const Hardware& hardware) {
    Subject subject(optionsFor("resnet18"), false, hardware);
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
    // The larger ViTs are the tiny one's code with another width.
    const std::vector<Variant> variants = {{"small_cnn", "all", {}},
                                           {"resnet18", "all", {}},
                                           {"resnet18", "bias", {Trainable::Bias}},
                                           {"resnet18", "last 2", {Trainable::Last, 2}},
                                           {"vit_tiny_patch16_224", "all", {}},
                                           {"vit_tiny_patch16_224", "bias", {Trainable::Bias}},
                                           {"vit_tiny_patch16_224", "last 1", {Trainable::Last, 1}},
                                           {"vit_tiny_patch16_224", "head", {Trainable::Last, 0}}};
    Checks checks;
    for (const Hardware& hardware : precisionsOf(device)) {
        const std::string precision = hardware.precisionName();
        for (const Variant& variant : variants) {
            const std::string name = join({variant.model, variant.choice, precision}, " ");
            const auto add = [&](const char* claim,
                                 void (*check)(const ModelOptions&, const Hardware&)) {
                checks.push_back({name + claim, [=] {
                                      check(optionsFor(variant.model, variant.trainable), hardware);
                                  }});
            };
            add(" matches autograd", matchesAutograd);
            add(" clips like a loop", clipsLikeALoop);
            add(" bounds each record", oneRecordMovesTheSumByTheBound);
        }
        checks.push_back({"a non-finite record adds nothing in " + precision,
                          [=] { nonFiniteRecordAddsNothing(hardware); }});
    }
    const Hardware hardware = Hardware::choose(device, "fp32");
    for (const std::string model : {"resnet18", "vit_tiny_patch16_224"})
        checks.push_back({"recomputing " + model + " changes nothing",
                          [=] { recomputingChangesNothing(optionsFor(model), hardware); }});
    checks.push_back(
        {"trainable choices pick their parameters", trainableChoicesPickTheirParameters});
    checks.push_back(
        {"BatchNorm refuses private training", [=] { batchNormRefusesPrivateTraining(hardware); }});
    checks.push_back({"dropout follows the record", [=] { dropoutFollowsTheRecord(hardware); }});
    return checks;
}

} // namespace pb::checks
