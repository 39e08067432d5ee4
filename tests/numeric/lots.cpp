// Whole lots: clipping rules, groups, several views and any batch size, against a loop over units.

#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"
#include "training/clipped_sum.h"

#include <ATen/ops/zeros_like.h>
#include <numeric>

namespace pb::checks {
namespace {

/// Patients of many sizes, whose records are scattered through the set.
struct Ward {
    Ward(const Hardware& hardware, const std::string& architecture, int size, Unit unit)
        : options{.architecture = architecture,
                  .classes = 4,
                  .isolatesRecords = true,
                  .imageSize = size},
          model(options, hardware.placement(), RandomKey::fromSeed(1)), images(grouped(size)),
          records(images, Role::Training, unit) {}

    static std::shared_ptr<ImageSet> grouped(int size) {
        auto images = phantomSet(48, size); // 42 for training
        std::size_t place = 0;
        std::uint64_t group = 0;
        for (const int members : {1, 2, 1, 3, 2, 23, 1, 2, 7}) {
            for (int i = 0; i < members; ++i)
                images->catalogue.records[place++ * 5 % 42].group = group;
            ++group;
        }
        return images;
    }

    at::Tensor sum(const std::vector<std::size_t>& units, const Clipping& clipping,
                   std::int64_t batchSize) {
        sumClippedGradients(model, {records, augmentation}, {0, units, kSeed}, clipping, batchSize);
        return model.parameters().gradient().to(at::kCPU, at::kDouble);
    }

    /// The mean over the group's records and views. It finds them in the catalogue itself.
    at::Tensor gradientOf(std::uint64_t group, std::int64_t views) {
        const ImageRecords all(images, Role::Training);
        std::vector<Draw> draws;
        for (std::size_t position = 0; position < all.size(); ++position)
            for (std::int64_t view = 0; view < views && all.record(position).group == group; ++view)
                draws.push_back({position, view});
        const Batch batch = BatchSource{all, augmentation}.batch(model, draws, kSeed);
        return oracleGradient(model, options, batch.inputs.cpu(), batch.labels)
            .div(std::ssize(draws));
    }

    static constexpr std::uint64_t kSeed = 11;
    ModelOptions options;
    Model model;
    std::shared_ptr<ImageSet> images;
    ImageRecords records;
    Augmentation augmentation{0.5, 20};
};

std::vector<std::size_t> firstUnits(std::size_t count) {
    std::vector<std::size_t> units(count);
    std::ranges::iota(units, 0);
    return units;
}

at::Tensor clipped(const at::Tensor& gradient, const Clipping& clipping) {
    const auto norm = gradient.norm().item<double>();
    if (clipping.rule == Clipping::Automatic)
        return gradient.mul(clipping.bound / (norm + 0.01));
    if (clipping.rule == Clipping::Flat)
        return gradient.mul(std::min(1.0, clipping.bound / norm));
    const at::Tensor result = gradient.clone();
    // small_cnn's convolutions, norms and classifier.
    for (const at::Tensor& layer :
         result.split_with_sizes({1200, 32, 4608, 64, 18'432, 128, 36'864, 128, 260}))
        layer.copy_(clipped(layer, {clipping.bound / 3}));
    return result;
}

void groupsMatchALoop(const Hardware& hardware, Clipping::Rule rule, std::int64_t views) {
    Ward ward(hardware, "small_cnn", 20, Unit::Group);
    expect(ward.records.unitCount() == 9);
    std::vector<at::Tensor> gradients;
    gradients.reserve(9);
    for (const std::size_t group : firstUnits(9))
        gradients.push_back(ward.gradientOf(group, views));
    const auto middling = gradients[3].norm().item<double>(); // clips some and not others
    for (const double bound : {0.3, middling}) {
        const Clipping clipping{bound, rule, views};
        const at::Tensor expected = at::zeros_like(gradients[0]);
        for (const at::Tensor& gradient : gradients)
            expected.add_(clipped(gradient, clipping));
        for (const std::int64_t batchSize : {1, 10, 500})
            expectNear(relativeError(ward.sum(firstUnits(9), clipping, batchSize), expected), 0,
                       hardware.isReduced() ? 0.2 : 1e-3);
    }
}

// Without the unit, the others also sit in other batches of other sizes.
void removingAUnitMovesTheSumByTheBound(const Hardware& hardware, const std::string& architecture,
                                        Unit unit) {
    Ward ward(hardware, architecture, 32, unit);
    for (const Clipping::Rule rule : {Clipping::Flat, Clipping::PerLayer, Clipping::Automatic}) {
        const Clipping clipping{0.02, rule};
        std::vector<std::size_t> units = firstUnits(9);
        const at::Tensor with = ward.sum(units, clipping, 8);
        units.erase(units.begin() + 4 + rule);
        const auto moved = ward.sum(units, clipping, 8).sub(with).norm().item<double>();
        expectNear(moved / 0.02, 0.95, 0.05);
    }
}

void viewsDiffer() {
    const ImageRecords records(phantomSet(8, 16), Role::Training);
    Model model({"small_cnn", 4}, {}, RandomKey::fromSeed(0));
    const Batch batch = BatchSource{records, {0, 20}}.batch(
        model, std::array<Draw, 3>{{{2, 0}, {2, 1}, {2, 0}}}, 1);
    expect(batch.inputs[0].equal(batch.inputs[2]) && !batch.inputs[0].equal(batch.inputs[1]));
    expect(batch.dropoutSeeds[0] != batch.dropoutSeeds[1]);
}

void slicesKeepGroupsWhole() {
    const ImageRecords records(Ward::grouped(8), Role::Training, Unit::Group);
    const auto slice = records.slice(std::array<std::size_t, 2>{5, 3});
    expect(slice->unitCount() == 2 && dynamic_cast<const ImageRecords&>(*slice).size() == 26);
}

} // namespace

Checks lots(const std::string& device) {
    Checks checks = {{"views differ", viewsDiffer},
                     {"slices keep groups whole", slicesKeepGroupsWhole}};
    for (const Hardware& hardware : precisionsOf(device)) {
        const auto add = [&](const std::string& name, std::function<void()> run) {
            checks.push_back({name + " in " + hardware.precisionName(), std::move(run)});
        };
        add("flat clipping matches a loop", [=] { groupsMatchALoop(hardware, Clipping::Flat, 1); });
        add("per-layer clipping matches a loop",
            [=] { groupsMatchALoop(hardware, Clipping::PerLayer, 1); });
        add("automatic clipping matches a loop",
            [=] { groupsMatchALoop(hardware, Clipping::Automatic, 1); });
        add("three views match a loop", [=] { groupsMatchALoop(hardware, Clipping::Flat, 3); });
        for (const std::string model : {"small_cnn", "resnet18", "vit_tiny_patch16_224"}) {
            add(model + " bounds a removed record",
                [=] { removingAUnitMovesTheSumByTheBound(hardware, model, Unit::Record); });
            add(model + " bounds a removed group",
                [=] { removingAUnitMovesTheSumByTheBound(hardware, model, Unit::Group); });
        }
    }
    return checks;
}

} // namespace pb::checks
