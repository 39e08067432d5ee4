// Times plain and private training steps on generated images, on every device that is present.
// Usage: privacybench-steps [ARCHITECTURE [IMAGE_SIZE [TECHNIQUE [PRECISION [DEVICE [paced]]]]]]
// TECHNIQUE is plain, dp, both or poisson. Every lot has 32 records, except under poisson, where
// that is the mean and times are per 32. If paced, it answers each line of input with a step's
// seconds.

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
constexpr int kFewestSteps = 3;
constexpr double kSecondsToWarmUp = 3; // kernels are compiled for each batch size
constexpr double kSecondsToTime = 4;

/// The median over steps.
double secondsPerBatch(const ImageRecords& records, const TrainingOptions& options, bool isPoisson,
                       bool isPaced) {
    const Randomness randomness = Randomness::create(0, false);
    Model model(options.model, options.hardware.placement(), randomness.seeded);
    Ledger ledger({});
    const DpSgdPlan plan = DpOptions{.noiseFloor = 1}.plan(records.size(), 1, {});
    std::unique_ptr<GradientRule> rule = std::make_unique<MeanGradient>();
    if (options.model.isolatesRecords)
        rule = std::make_unique<NoisyClippedGradient>(plan, kBatchSize, ledger,
                                                      RandomKey::fromOperatingSystem());
    std::unique_ptr<Sampler> sampler =
        std::make_unique<ShuffleSampler>(records, kBatchSize, randomness.seeded);
    if (isPoisson)
        sampler =
            std::make_unique<PoissonSampler>(records.size(), plan.mechanism.sampleRate, randomness);
    Trainer trainer(model, records, options, 1, std::move(sampler), std::move(rule));
    const auto timeSteps = [&](int fewest, double leastSeconds) {
        std::vector<double> seconds;
        while (std::ssize(seconds) < fewest ||
               std::reduce(seconds.begin(), seconds.end()) < leastSeconds) {
            const auto start = std::chrono::steady_clock::now();
            const Lot lot = trainer.nextLot();
            trainer.apply(trainer.gradient(lot));
            model.parameters().values()[0].item(); // waits for the device
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
            seconds.push_back(taken.count() * kBatchSize / static_cast<double>(lot.units.size()));
        }
        std::ranges::sort(seconds);
        return seconds[seconds.size() / 2];
    };
    if (isPaced) {
        for (std::string line; std::getline(std::cin, line);)
            std::cout << timeSteps(1, 0) << '\n' << std::flush;
        return 0;
    }
    timeSteps(1, kSecondsToWarmUp);
    return timeSteps(kFewestSteps, kSecondsToTime);
}

void timeAll(const std::vector<std::string>& arguments) {
    const auto chosen = [&](std::size_t index, const std::vector<std::string>& otherwise) {
        return index < arguments.size() && arguments[index] != "both"
                   ? std::vector{arguments[index]}
                   : otherwise;
    };
    const std::string architecture = chosen(0, {"resnet18"}).front();
    const ImageRecords records(checks::phantomSet(256, std::stoi(chosen(1, {"128"}).front())),
                               Role::Training);
    std::vector<std::string> devices = {"cpu"};
    if (Hardware::choose("auto", "auto").cuda)
        devices.emplace_back("cuda");
    std::cerr << architecture << ", " << records.imageSize() << " px, batch " << kBatchSize << '\n';
    for (const std::string& device : chosen(4, devices)) {
        for (const std::string& technique : chosen(2, {"plain", "dp"})) {
            const std::string usual = Hardware::choose(device, "auto").precisionName();
            for (const std::string& precision :
                 chosen(3, usual == "fp32" ? std::vector{usual}
                                           : std::vector<std::string>{"fp32", usual})) {
                const Hardware hardware = Hardware::choose(device, precision);
                const double seconds = secondsPerBatch(
                    records,
                    {.model = {architecture, 4, 0, technique != "plain", records.imageSize()},
                     .hardware = hardware},
                    technique == "poisson", chosen(5, {""}).front() == "paced");
                std::cout << device << ' ' << technique << ' ' << precision << ": "
                          << formatNumber(1e3 * seconds, 4) << " ms a step\n"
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
