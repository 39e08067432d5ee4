// Times linear regression for regression.py, and prints the best seconds as JSON.
// Usage: privacybench-regression ROWS COLUMNS

#include "regression/gaussian_covariates.h"
#include "regression/regressors.h"

#include <chrono>
#include <iostream>
#include <numeric>

namespace {

using namespace pb;

double bestSeconds(int callsAtOnce, const std::function<void()>& action) {
    std::chrono::duration<double> best = std::chrono::hours(1);
    for (int repeat = 0; repeat < 9; ++repeat) {
        const auto start = std::chrono::steady_clock::now();
        for (int call = 0; call < callsAtOnce; ++call)
            action();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count() / callsAtOnce;
}

Settings defaults() {
    Settings settings;
    for (const SettingSpec& spec : regressorSettings())
        settings.set(spec.key, spec.fallback);
    settings.set("differential_privacy.secure_rng", true);
    settings.set("differential_privacy.delta", {});
    return settings;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: privacybench-regression ROWS COLUMNS\n";
        return 2;
    }
    const GaussianCovariatesAndNoise generator{.dimension = std::stoul(argv[2]),
                                               .trainingRows = std::stoul(argv[1])};
    const bool isTiny = generator.trainingRows * generator.dimension <= 10'000;
    const int calls = isTiny ? 500 : 1;
    const Settings settings = defaults();
    const Randomness randomness = Randomness::create(0, true);
    RegressionInstance instance;
    std::cout << R"({"generate": )"
              << bestSeconds(calls, [&] { instance = generator.generate(0); });

    std::vector<std::size_t> everyRow(generator.trainingRows);
    std::ranges::iota(everyRow, 0);
    for (const std::string& name : regressors().names()) {
        const Allowance budget = name == "ols" ? Allowance() : ApproximateBudget(1, 1e-7);
        std::cout << ", \"" << name << "\": " << bestSeconds(calls, [&] {
            // Tiny fits are a tuner's, which also slices the rows.
            const auto slice = isTiny ? instance.training->slice(everyRow) : nullptr;
            const Records& whole = *instance.training;
            regressors().at(name)(settings)->run(generator.metadata(), slice ? *slice : whole,
                                                 budget, randomness);
        });
    }
    std::cout << "}\n";
}
