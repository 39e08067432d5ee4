// The GPU's kernels against their twins on the CPU, and its steps against waiting.

#include "data/augmentation.h"
#include "federated/word_vectors.h"
#include "gpu/kernels/cipher.h"
#include "gpu/launch.h"
#include "gpu/secrets.h"
#include "models/row_sums.h"
#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"
#include "training/dp_sgd.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/zeros.h>
#include <ATen/record_function.h>

namespace pb::checks {
namespace {

constexpr std::array<std::int64_t, 4> kLengths = {1, 517, 32'768, 70'001};

at::Tensor draw(std::int64_t length) {
    return at::randn({length}, at::detail::createCPUGenerator(length));
}

void blockFollowsTheRfc() { // section 2.3.2
    gpu::Key key{};
    for (std::uint32_t word = 0; word < 8; ++word)
        key[word] = 0x03020100 + 0x04040404 * word;
    const gpu::Block block = gpu::chaCha20(key, 0x09000000'00000001, 0x4a000000);
    expect(block[0] == 0xe4e7f110 && block[1] == 0x15593bd1 && block[15] == 0x4e3c50a2);
}

void hardwareSaysWhatItLacks() {
    expectThrows<InputError>([] { Hardware::choose("cpu", "fp16"); });
    const Hardware usual = Hardware::choose("auto", "auto");
    expect(usual.missesGpu == (gpu::hasCompiler() && !usual.cuda), "only a CUDA build misses one");
    expect(!Hardware::choose("cpu", "auto").missesGpu);
}

void everyKernelCompiles() {
    expect(gpu::kernelTypes().size() > 20);
    for (const gpu::KernelType& kernel : gpu::kernelTypes())
        expect(gpu::compile(kernel, 75).starts_with("\177ELF"), kernel.name);
}

void noiseIsTheSame(at::Device device) {
    for (const std::int64_t length : kLengths) {
        const GaussianNoise noise{0.37, RandomKey::fromSeed(length), 7};
        const at::Tensor expected = draw(length);
        const at::Tensor values = draw(length).to(device);
        noise.addTo(floatsOf(expected));
        gpu::addNoise(noise, values);
        expect(values.cpu().equal(expected));
    }
}

template <typename Word>
void maskedWordsAreTheSame(at::Device device) {
    const secagg::Quantiser quantiser(16, 3);
    for (const std::int64_t length : kLengths) {
        const RandomKey key = RandomKey::fromSeed(length);
        const at::Tensor values = draw(length);
        values[length / 2] = NAN;
        const auto expected = WordVector<Word>::zeros(length, at::kCPU);
        const auto actual = WordVector<Word>::zeros(length, device);
        expect(actual.encode(quantiser, values.to(device), 900, key) ==
               quantiser.encode<Word>(floatsOf(values), 900, key, expected.span()));
        quantiser.decode<Word>(expected.span(), 1000, floatsOf(values));
        expect(actual.decode(quantiser, 1000).cpu().equal(values));

        const std::array<secagg::Mask, 2> masks = {
            {{key.derive("added")}, {key.derive("subtracted"), true}}};
        secagg::applyMasks<Word>(masks, expected.span());
        actual.asSum().mask(masks, actual.span());
        expect(actual.words.cpu().equal(expected.words));
    }
}

void sharesOfNoiseAreTheSame(at::Device device) {
    for (const std::int64_t length : kLengths) {
        const DistributedGaussian mechanism({3, 2, static_cast<std::size_t>(length), 1, 1.2});
        const RandomKey key = RandomKey::fromSeed(length);
        const at::Tensor values = draw(length).mul_(2); // some are beyond any clipped sum
        const auto expected = WordVector<std::uint64_t>::zeros(length, at::kCPU);
        const auto actual = WordVector<std::uint64_t>::zeros(length, device);
        expect(actual.encode(mechanism, values.to(device), key) ==
               mechanism.encode(floatsOf(values), key, expected.span()));
        expect(actual.words.cpu().equal(expected.words));
        mechanism.decode(expected.span(), floatsOf(values), 5);
        expect(actual.decode(mechanism, 5).cpu().equal(values));
    }
}

void imagesAreTheSame(at::Device device) {
    constexpr int size = 21;
    RandomStream random(RandomKey::fromSeed(0));
    const auto images = std::make_shared<std::vector<std::vector<std::uint8_t>>>();
    gpu::Residents::Rows rows;
    for (const int channels : {1, 3, 3, 1}) {
        const auto bytes =
            std::as_writable_bytes(std::span(images->emplace_back(channels * size * size)));
        random.fill(bytes);
        rows.emplace_back(bytes);
    }
    const std::array<std::size_t, 5> wanted = {3, 1, 2, 0, 1};
    const std::array<Distortion, 5> distortions = {
        {{}, {true}, {false, 33}, {true, -170}, {true, 4}}};
    const Normalisation normalisation{{0.4F, 0.5F, 0.6F}, {0.2F, 0.3F, 0.4F}};
    const at::Tensor expected = at::zeros({5, size, size, 3});
    std::vector<rendering::Recipe> recipes;
    for (int i = 0; i < 5; ++i) {
        renderInput(images->at(wanted[i]), size, distortions[i], normalisation,
                    floatsOf(expected[i]));
        recipes.push_back(recipeFor(rows[wanted[i]].size(), size, distortions[i], normalisation));
    }
    for (const std::size_t room : {100, 100'000}) {
        gpu::Residents residents(device, room);
        expect(gpu::render(residents.find(
                               images, [&] { return rows; }, wanted),
                           recipes)
                   .cpu()
                   .equal(expected));
    }
}

void featuresAreTheSame(at::Device device) {
    const auto features =
        std::make_shared<at::Tensor>(draw(3 * 3'000'000).to(at::kBFloat16).view({3, -1}));
    const auto rows = [&] { // more than is sent at once
        return gpu::Residents::Rows{bytesOf((*features)[0]), bytesOf((*features)[1]),
                                    bytesOf((*features)[2])};
    };
    const at::Tensor gathered =
        gpu::gather(gpu::Residents(device).find(features, rows, std::array<std::size_t, 2>{2, 0}),
                    3'000'000, at::kBFloat16)
            .cpu();
    expect(gathered[0].equal((*features)[2]) && gathered[1].equal((*features)[0]));
}

/// The operators that wait for the device, of those that this thread calls.
class Waits {
public:
    explicit Waits(at::Device device)
        : m_callback(
              at::addThreadLocalCallback(at::RecordFunctionCallback(note).needsInputs(true))) {
        watched = device.type();
        names.clear();
    }
    ~Waits() { at::removeCallback(m_callback); }

    static inline std::string names;

private:
    static std::unique_ptr<at::ObserverContext> note(const at::RecordFunction& call) {
        const std::string_view name = call.name();
        const auto given = call.inputs();
        const bool reads = (name == "aten::_local_scalar_dense" || name == "aten::nonzero" ||
                            name == "aten::equal") &&
                           given[0].toTensor().device().type() == watched;
        const bool copies = name == "aten::copy_" &&
                            given[0].toTensor().device() != given[1].toTensor().device() &&
                            !given[2].toBool();
        if (reads || copies)
            names.append(name).append(" ");
        return nullptr;
    }

    static inline at::DeviceType watched = at::kCPU;
    at::CallbackHandle m_callback;
};

void stepsDoNotWait(const Hardware& hardware, const std::string& architecture) {
    const ImageRecords records(phantomSet(16, 32), Role::Training);
    for (const bool isPrivate : {false, true}) {
        // The CPU's Adam reads its own step count.
        const TrainingOptions options{
            .model = {architecture, 4, 0.1, isPrivate, 32},
            .hardware = hardware,
            .augmentation = {0.5, 10},
            .optimiser = {.kind = hardware.cuda ? OptimiserKind::Adam : OptimiserKind::Sgd},
            .batchSize = 4};
        const Randomness randomness = Randomness::create(0, false);
        Model model(options.model, hardware.placement(), randomness.seeded);
        Ledger ledger({});
        DpSgdPlan plan = DpOptions{.lotSize = 7, .noiseFloor = 1}.plan(records.size(), 2, {});
        plan.clipping.rule = Clipping::PerLayer;
        const GradientCanaries canaries(std::vector(8, true), 100, randomness.seeded,
                                        model.placement().device);
        const auto trainer =
            isPrivate ? privateTrainer(model, records, options, plan, ledger, randomness, canaries)
                      : Trainer::plain(model, records, options, 2, randomness.seeded);
        trainer->step(); // the first one probes the device
        const Waits waits(model.placement().device);
        const PassStatistics statistics = trainer->step();
        expect(Waits::names.empty(), Waits::names);
        expect(statistics.means().at("loss") > 0 && !Waits::names.empty(), "a wait goes unseen");
    }
}

} // namespace

Checks kernels() {
    Checks checks = {{"ChaCha20 follows RFC 8439", blockFollowsTheRfc},
                     {"hardware says what it lacks", hardwareSaysWhatItLacks}};
    if (gpu::hasCompiler())
        checks.push_back({"every one compiles", everyKernelCompiles});
    return checks;
}

Checks twins(const std::string& device) {
    const Hardware hardware = Hardware::choose(device, "auto");
    const at::Device on = hardware.placement().device;
    Checks checks = {{"noise", [=] { noiseIsTheSame(on); }},
                     {"masked words of 32 bits", [=] { maskedWordsAreTheSame<std::uint32_t>(on); }},
                     {"masked words of 64 bits", [=] { maskedWordsAreTheSame<std::uint64_t>(on); }},
                     {"shares of noise", [=] { sharesOfNoiseAreTheSame(on); }},
                     {"images", [=] { imagesAreTheSame(on); }},
                     {"features", [=] { featuresAreTheSame(on); }}};
    for (const std::string model : {"resnet18", "vit_tiny_patch16_224"})
        checks.push_back(
            {model + " steps without waiting", [=] { stepsDoNotWait(hardware, model); }});
    return checks;
}

} // namespace pb::checks
