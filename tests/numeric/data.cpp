#include "data/augmentation.h"
#include "data/resize.h"
#include "data/split.h"
#include "tests/numeric/check.h"

#include <ATen/ops/_upsample_bilinear2d_aa.h>
#include <ATen/ops/from_blob.h>
#include <algorithm>
#include <numeric>
#include <set>

namespace pb::checks {
namespace {

Catalogue catalogueOf(const std::vector<int>& classSizes, std::uint64_t groupSize = 1) {
    Catalogue catalogue;
    for (const int size : classSizes) {
        for (int i = 0; i < size; ++i) {
            const std::uint64_t key = catalogue.records.size();
            catalogue.records.push_back({.key = key,
                                         .group = key / groupSize,
                                         .label = static_cast<int>(catalogue.classes.size())});
        }
        catalogue.classes.emplace_back();
    }
    return catalogue;
}

void splitIsStratifiedAndSeeded() {
    const auto heldOut = [](int seed) {
        Catalogue catalogue = catalogueOf({3200, 2240, 896, 64, 2, 1});
        holdOut(catalogue, Role::Validation, 0.08, RandomKey::fromSeed(seed));
        std::vector<int> counts(6);
        for (const std::size_t index : catalogue.indicesWith(Role::Validation))
            ++counts[catalogue.records[index].label];
        expect(counts == std::vector{256, 179, 72, 5, 1, 0});
        return catalogue.indicesWith(Role::Validation);
    };
    const auto first = heldOut(1);
    expect(first == heldOut(1) && first != heldOut(2));
}

void partitionsPlaceEveryGroupOnce() {
    RandomStream random(RandomKey::fromSeed(7));
    for (int trial = 0; trial < 60; ++trial) {
        const RandomKey key = RandomKey::fromSeed(trial);
        Catalogue catalogue = catalogueOf({203, 101, 17}, 1 + trial % 5);
        holdOut(catalogue, Role::Validation, 0.2, key);
        const std::size_t clients = 1 + random.next() % 40;
        const std::optional<double> alpha =
            std::array<std::optional<double>, 4>{1e-6, 0.1, 100, {}}[trial % 4];
        const std::vector<std::size_t> sizes = partition(catalogue, clients, alpha, key);

        std::vector<std::size_t> counted(clients);
        std::map<std::uint64_t, std::set<std::pair<Role, int>>> places;
        for (const Record& record : catalogue.records) {
            counted.at(record.client) += record.role == Role::Training ? 1 : 0;
            places[record.group].emplace(record.role, record.client);
        }
        expect(counted == sizes && std::ranges::min(sizes) > 0);
        expect(std::ranges::all_of(places,
                                   [](const auto& entry) { return entry.second.size() == 1; }));
    }
    Catalogue tiny = catalogueOf({2, 2});
    expectThrows<InputError>([&] { partition(tiny, 5, {}, RandomKey::fromSeed(0)); });
}

// One client's share of a class is Beta(α, (K − 1)α), with variance (K − 1) / K²(Kα + 1).
void alphaSetsTheSkew() {
    constexpr int trials = 600;
    for (const double alpha : {0.1, 5.0}) {
        double variance = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Catalogue catalogue = catalogueOf({300});
            const auto sizes = partition(catalogue, 3, alpha, RandomKey::fromSeed(trial));
            const double deviation = static_cast<double>(sizes[0]) / 300 - 1.0 / 3;
            variance += deviation * deviation / trials;
        }
        const double expected = 2 / (9 * (3 * alpha + 1));
        expectNear(variance, expected, 0.2 * expected);
    }
    Catalogue even = catalogueOf({50, 50});
    expect(partition(even, 3, {}, RandomKey::fromSeed(0)) == std::vector<std::size_t>{34, 33, 33});
}

void expectRendered(const Distortion& distortion, const std::vector<double>& expected) {
    const std::vector<std::uint8_t> pixels = {10, 20, 30, 40, 50, 60, 70, 80, 90};
    std::vector<float> input(27);
    renderInput(pixels, 3, distortion, {}, input);
    for (std::size_t i = 0; i < input.size(); ++i)
        expectNear(input[i] * 255, expected[i / 3], 1e-2);
}

void imagesFlipTurnAndNormalise() {
    expectRendered({}, {10, 20, 30, 40, 50, 60, 70, 80, 90});
    expectRendered({.flipped = true}, {30, 20, 10, 60, 50, 40, 90, 80, 70});
    expectRendered({.degrees = 90}, {30, 60, 90, 20, 50, 80, 10, 40, 70});
    // The image is a plane, which bilinear sampling keeps; corners fade 41% into black.
    expectRendered({.degrees = 45},
                   {11.716, 35.858, 35.147, 21.716, 50, 78.284, 23.431, 64.142, 46.863});

    std::vector<float> input(3);
    renderInput(std::vector<std::uint8_t>{255, 0, 51}, 1, {}, {{0.5F, 0.25F, 0}, {0.5F, 0.5F, 2}},
                input);
    expectNear(input[0], 1, 1e-6);
    expectNear(input[1], -0.5, 1e-6);
    expectNear(input[2], 0.1, 1e-6);
}

void resizingMatchesLibTorch() {
    RandomStream random(RandomKey::fromSeed(8));
    const auto upTo = [&](int most) { return 1 + static_cast<int>(random.next() % most); };
    for (int trial = 0; trial < 60; ++trial) {
        const int width = upTo(70);
        const int height = upTo(70);
        const int size = 1 + upTo(40);
        const int channels = trial % 2 == 0 ? 1 : 3;
        Pixels image(static_cast<std::size_t>(width) * height * channels);
        random.fill(std::as_writable_bytes(std::span(image)));
        Pixels found =
            resize({image.data(), std::ptrdiff_t{width} * channels, width, height, channels}, size);
        const auto asTensor = [&](Pixels& pixels, int rows, int columns) {
            return at::from_blob(pixels.data(), {1, rows, columns, channels}, at::kByte)
                .permute({0, 3, 1, 2})
                .to(at::kDouble);
        };
        const at::Tensor expected =
            at::_upsample_bilinear2d_aa(asTensor(image, height, width), {size, size}, false);
        expectNear(asTensor(found, size, size).sub(expected).abs().max().item<double>(), 0, 0.501);
    }
}

void distortionsFollowTheirSettings() {
    constexpr int draws = 10'000;
    double flips = 0;
    double squaredDegrees = 0;
    for (int seed = 0; seed < draws; ++seed) {
        const Distortion distortion = Augmentation{0.3, 15}.draw(mix(1, seed));
        flips += distortion.flipped ? 1 : 0;
        squaredDegrees += distortion.degrees * distortion.degrees;
    }
    expectNear(flips / draws, 0.3, 0.02);
    expectNear(squaredDegrees / draws, 15 * 15 / 3.0, 3);
}

} // namespace

Checks data() {
    return {{"the split is stratified and seeded", splitIsStratifiedAndSeeded},
            {"partitions place every group once", partitionsPlaceEveryGroupOnce},
            {"alpha sets the skew", alphaSetsTheSkew},
            {"images flip, turn and normalise", imagesFlipTurnAndNormalise},
            {"resizing matches LibTorch", resizingMatchesLibTorch},
            {"distortions follow their settings", distortionsFollowTheirSettings}};
}

} // namespace pb::checks
