// Times plain and private training steps on generated images, on every device that is present.
// Usage: privacybench-steps [ARCHITECTURE [IMAGE_SIZE [plain|dp [fp32|bf16]]]]

#include "base/text.h"
#include "tests/numeric/oracle.h"
#include "training/dp_sgd.h"
#include "training/trainer.h"

#include <chrono>
#include <iostream>
#include <numeric>

namespace pb {
namespace {

constexpr int kBatchSize = 32;
constexpr int kWarmUpSteps = 2;
constexpr int kFewestSteps = 3;
constexpr double kSecondsToTime = 4;

/// The median. Every lot has exactly the batch size, so that steps compare.
double secondsPerStep(const ImageRecords& records, const TrainingOptions& options) {
    const RandomKey key = RandomKey::fromSeed(0);
    Model model(options.model, options.hardware.placement(), key);
    Ledger ledger({});
    std::unique_ptr<GradientRule> rule = std::make_unique<MeanGradient>();
    if (options.model.isolatesRecords)
        rule = std::make_unique<NoisyClippedGradient>(
            DpOptions{.noiseFloor = 1}.plan(records.size(), 1, {}), kBatchSize, ledger,
            RandomKey::fromOperatingSystem());
    Trainer trainer(model, records, options, 1,
                    std::make_unique<ShuffleSampler>(records, kBatchSize, key), std::move(rule));
    std::vector<double> seconds;
    for (int step = 0; step < kWarmUpSteps + kFewestSteps ||
                       std::reduce(seconds.begin(), seconds.end()) < kSecondsToTime;
         ++step) {
        const auto start = std::chrono::steady_clock::now();
        trainer.step();
        model.parameters().values()[0].item(); // waits for the device
        if (step >= kWarmUpSteps)
            seconds.push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

void timeAll(const std::vector<std::string>& arguments) {
    const auto chosen = [&](std::size_t index, const std::vector<std::string>& otherwise) {
        return index < arguments.size() ? std::vector{arguments[index]} : otherwise;
    };
    const std::string architecture = chosen(0, {"resnet18"}).front();
    const ImageRecords records(checks::phantomSet(256, std::stoi(chosen(1, {"128"}).front())),
                               Role::Training);
    std::vector<std::string> devices = {"cpu"};
    if (Hardware::choose("auto", "auto").cuda)
        devices.emplace_back("cuda");
    std::cout << architecture << ", " << records.imageSize() << " px, batch " << kBatchSize << '\n';
    for (const std::string& device : devices) {
        for (const std::string& technique : chosen(2, {"plain", "dp"})) {
            for (const std::string& precision : chosen(3, {"fp32", "bf16"})) {
                const Hardware hardware = Hardware::choose(device, precision);
                if (hardware.bf16 && !Hardware::choose(device, "auto").bf16)
                    continue;
                const double seconds = secondsPerStep(
                    records, {.model = {architecture, 4, 0, technique == "dp", records.imageSize()},
                              .hardware = hardware});
                std::cout << device << ' ' << technique << ' ' << precision << ": "
                          << formatNumber(1e3 * seconds, 3) << " ms a step\n"
                          << std::flush;
            }
        }
    }
}

} // namespace
} // namespace pb

int main(int argc, char** argv) try {
    pb::prepareNumerics();
    pb::timeAll({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
