#include "privacy/conversions.h"
#include "tests/numeric/check.h"
#include "tuning/tuner.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace pb::checks {
namespace {

struct Ids : Records {
    explicit Ids(std::size_t count = 0) : ids(count) { std::ranges::iota(ids, 0); }
    [[nodiscard]] std::size_t unitCount() const override { return ids.size(); }
    [[nodiscard]] std::unique_ptr<Records>
    slice(std::span<const std::size_t> units) const override {
        auto part = std::make_unique<Ids>();
        for (const std::size_t unit : units)
            part->ids.push_back(ids.at(unit));
        return part;
    }

    std::vector<std::size_t> ids;
};

struct Call {
    double x;
    Tunable::Use use;
    Allowance budget = {};
    Metadata metadata = {};
    std::vector<std::size_t> ids = {};
    std::uint64_t seeded = 0;
    std::uint64_t secret = 0;
};

struct Echo : Release {
    double x = 0;
};

/// An algorithm with one setting, x, which is also every record's loss. It notes what it is given.
/// A negative x releases nothing, and one above 1000 fails.
struct Spy : Tunable {
    struct Run : Algorithm {
        Run(Spy& owner, Call made) : spy(owner), call(std::move(made)) {}
        [[nodiscard]] AlgorithmPlan plan(const Metadata& /*metadata*/,
                                         const Allowance& budget) const override {
            if (!budget)
                return {};
            if (spy.isGaussian)
                requireFitForGaussianNoise(*budget);
            return {PrivacyStatement::within(*budget, 1e-5, true)};
        }
        Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                    const Randomness& randomness) override {
            spy.calls.push_back({call.x, call.use, budget, metadata,
                                 dynamic_cast<const Ids&>(input).ids, randomness.seeded.number(),
                                 randomness.secret.number()});
            if (call.x > 1000)
                throw std::runtime_error("a bug");
            if (call.x < 0)
                return NoRelease{};
            auto echo = std::make_unique<Echo>();
            echo->x = call.x;
            return echo;
        }

        Spy& spy;
        Call call;
    };

    std::unique_ptr<Algorithm> create(const Candidate& candidate, const Metadata& /*metadata*/,
                                      Use use) override {
        return std::make_unique<Run>(*this, Call{std::get<double>(candidate.front().second), use});
    }
    std::vector<double> unitLosses(const Release& release, const Records& records,
                                   LossKind /*kind*/) override {
        scored = dynamic_cast<const Ids&>(records).ids;
        std::vector<double> losses(records.unitCount(), dynamic_cast<const Echo&>(release).x);
        return losses;
    }
    double heldOutCost(const Release& release, Objective /*objective*/,
                       std::int64_t number) override {
        return dynamic_cast<const Echo&>(release).x + static_cast<double>(number);
    }
    const Records& instance(std::int64_t /*number*/) override { return other; }

    bool isGaussian = false;
    Ids other{7};
    std::vector<Call> calls;
    std::vector<std::size_t> scored;
};

struct Bench {
    Bench(TunerOptions::Method method, const std::vector<Value>& values, Allowance offered)
        : options{.method = method, .space = {{{"x", values}}}, .sampleSplit = 0.3},
          budget(std::move(offered)) {}

    [[nodiscard]] std::unique_ptr<Tuner> tuner() const { return Tuner::create(options, spy); }
    [[nodiscard]] AlgorithmPlan plan() const { return tuner()->plan(metadata, budget); }
    Outcome run(TuningHost& host, std::uint64_t seed = 1) const {
        return tuner()->tune(metadata, records, budget, Randomness::create(seed, false), host);
    }
    [[nodiscard]] Outcome run() const {
        TuningHost host;
        return run(host);
    }

    TunerOptions options;
    Allowance budget;
    std::shared_ptr<Spy> spy = std::make_shared<Spy>();
    Ids records{200};
    Metadata metadata{200};
};

double winnerOf(const Outcome& outcome) {
    return std::get<double>(
        dynamic_cast<const TunedRelease&>(*std::get<0>(outcome)).winner.front().second);
}

/// The score's noise is measured, since a budget that is merely passed along proves nothing.
void handsOutTheChargedBudget() {
    struct Case {
        TunerOptions::Method method;
        Budget budget;
        bool isGaussian;
        double scoreDeviation; ///< By hand, for a bound of 100.
    };
    const double root2 = std::numbers::sqrt2;
    for (const Case& one : std::vector<Case>{
             {TunerOptions::LiuTalwar, PureBudget(3), false, 100 * root2},
             {TunerOptions::LiuTalwar, ZcdpBudget(0.01), false, 100 * root2 / 0.04717977},
             {TunerOptions::LiuTalwar, ApproximateBudget(10, 1e-5), false, 100 * root2 / 3.333333},
             {TunerOptions::Exhaustive, ZcdpBudget(1), true, 100},
             {TunerOptions::Exhaustive, PureBudget(1), false, 200 * root2},
             {TunerOptions::PapernotSteinke, ApproximateBudget(10, 1e-5), true,
              100 / std::sqrt(2 * 0.48067895)}}) {
        Bench bench(one.method, {0.0, 0.0}, one.budget);
        bench.options.metric.isGaussian = one.isGaussian;
        const Allowance charged = bench.plan().privacy.perRunBudget;
        const auto tuner = bench.tuner();
        double squares = 0;
        double count = 0;
        for (std::uint64_t seed = 0; count < 6000; ++seed) {
            TuningHost host;
            tuner->tune(bench.metadata, bench.records, bench.budget,
                        Randomness::create(seed, false), host);
            for (const Trial& trial : host.state.trials)
                squares += std::pow(trial.score.value_or(NAN), 2);
            count += static_cast<double>(host.state.trials.size());
        }
        for (const Call& call : bench.spy->calls)
            expect(call.budget == (call.use == Tunable::Use::Final ? bench.budget : charged),
                   "another budget");
        expectNear(std::sqrt(squares / count), one.scoreDeviation, 0.05 * one.scoreDeviation);
        expectNear(tuner->outline(bench.metadata, bench.budget).scoreDeviation.value_or(0),
                   one.scoreDeviation, 1e-5 * one.scoreDeviation);
    }
}

void runsAsManyTrialsAsItsLawSays() {
    for (const auto& [method, mean, deviation] :
         {std::tuple(TunerOptions::LiuTalwar, 20.0, std::sqrt(380)),
          std::tuple(TunerOptions::PapernotSteinke, 10.0, std::sqrt(10))}) {
        const Bench bench(method, {0.0, 1.0}, ApproximateBudget(10, 1e-5));
        const auto tuner = bench.tuner();
        constexpr int runs = 1500;
        for (int seed = 0; seed < runs; ++seed)
            tuner->run(bench.metadata, bench.records, bench.budget,
                       Randomness::create(seed, false));
        const auto trials = static_cast<double>(
            std::ranges::count(bench.spy->calls, Tunable::Use::Trial, &Call::use));
        expectNear(trials / runs, mean, 4 * deviation / std::sqrt(runs));
    }
}

void slicesByCoinsAndHidesTheirSizes() {
    std::vector<double> sizes;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const Bench bench(TunerOptions::Exhaustive, {0.0, 1.0}, PureBudget(1));
        TuningHost host;
        bench.run(host, seed);
        const std::vector<Call>& calls = bench.spy->calls;
        std::multiset<std::size_t> all(bench.spy->scored.begin(), bench.spy->scored.end());
        all.insert(calls[0].ids.begin(), calls[0].ids.end());
        all.insert(calls[2].ids.begin(), calls[2].ids.end());
        expect(std::ranges::equal(all, bench.records.ids), "the slices are not a partition");
        expect(calls[0].metadata.nominalUnits == 30 && calls[2].metadata.nominalUnits == 140,
               "a real size shows");
        expect(calls[0].ids == calls[1].ids && calls[0].seeded == calls[1].seeded,
               "the trials' laws differ");
        expect(std::set{calls[0].secret, calls[1].secret, calls[2].secret}.size() == 3,
               "noise is reused");
        sizes.push_back(static_cast<double>(calls[2].ids.size()) - 140);
    }
    expectNear(std::reduce(sizes.begin(), sizes.end()) / 400, 0, 1.3);
    expectNear(std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0) / 400,
               200 * 0.3 * 0.7, 12);
}

void dealsOutClientsOrRefuses() {
    Bench bench(TunerOptions::Exhaustive, {0.0}, PureBudget(1));
    bench.records = Ids(20);
    bench.metadata = {
        .nominalUnits = 190, .clientSizes = bench.records.ids, .unitsAreClients = true};
    expect(bench.run().index() == 0);
    expect(bench.spy->scored.size() == 3 && bench.spy->calls[0].ids.size() == 3 &&
           bench.spy->calls[1].ids.size() == 14);
    for (const Call& call : bench.spy->calls)
        expect(call.metadata.clientSizes == call.ids, "a client has another's size");
    bench.metadata.clientSizes.resize(9);
    expectThrows<InputError>([&] { (void)bench.plan(); });
}

void ranksNoReleaseLastAndAbortsOnErrors() {
    const Budget ample = PureBudget(1e6);
    expect(winnerOf(Bench(TunerOptions::Exhaustive, {-1.0, 90.0, 50.0, -2.0}, ample).run()) == 50);
    const Bench barren(TunerOptions::Exhaustive, {-1.0, -2.0}, ample);
    expect(std::holds_alternative<NoRelease>(barren.run()) && barren.spy->calls.size() == 2,
           "a final fit without a winner");
    expectThrows<std::runtime_error>(
        [&] { (void)Bench(TunerOptions::Exhaustive, {1.0, 2000.0}, ample).run(); });

    const Bench unaffordable(TunerOptions::PapernotSteinke, {1.0}, ApproximateBudget(0.005, 1e-5));
    expect(!unaffordable.plan().privacy.perRunBudget &&
           std::holds_alternative<NoRelease>(unaffordable.run()) &&
           unaffordable.spy->calls.empty());

    Bench idle(TunerOptions::PapernotSteinke, {1.0}, ApproximateBudget(1, 1e-5));
    idle.options.repeats = PoissonRepeats{1e-3};
    expect(std::get<NoRelease>(idle.run()).reason.text() ==
               std::get<NoRelease>(barren.run()).reason.text(),
           "the reason tells the count");
}

void refusesWhatAPartCannotSpend() {
    const auto expectRefused = [](TunerOptions::Method method, const Allowance& budget,
                                  bool algorithm, bool metric) {
        Bench bench(method, {1.0}, budget);
        bench.spy->isGaussian = algorithm;
        bench.options.metric.isGaussian = metric;
        expectThrows<InputError>([&] { (void)bench.plan(); });
    };
    expectRefused(TunerOptions::PapernotSteinke, PureBudget(1), false, false);
    expectRefused(TunerOptions::PapernotSteinke, ZcdpBudget(1), false, false);
    expectRefused(TunerOptions::LiuTalwar, ZcdpBudget(1), true, false);
    expectRefused(TunerOptions::LiuTalwar, ZcdpBudget(1), false, true);
    expectRefused(TunerOptions::LiuTalwar, ApproximateBudget(1e-6, 0.1), false, false);
    expectRefused(TunerOptions::Exhaustive, PureBudget(1), false, true);
    expectRefused(TunerOptions::Exhaustive, std::nullopt, false, false);
    Bench ranged(TunerOptions::Exhaustive, {}, PureBudget(1));
    expectThrows<InputError>([&] { (void)ranged.tuner(); });
}

void cheatingHasNoGuarantee() {
    Bench bench(TunerOptions::LiuTalwar, {1.0}, PureBudget(1));
    expect(bench.plan().privacy.guarantee && bench.plan().privacy.epsilon == 1);
    bench.options.cheating = true;
    expect(!bench.plan().privacy.guarantee && !bench.plan().privacy.epsilon);
    expect(bench.run().index() == 0 && bench.spy->calls.back().ids == bench.records.ids);
}

void resumesWithoutDrawingAgain() {
    struct Stopping : TuningHost {
        void stopIfAsked() override {
            if (--looks == 0)
                throw Cancelled();
        }
        int looks = 3;
    };
    const Bench bench(TunerOptions::PapernotSteinke, {1.0, 2.0, 3.0}, ApproximateBudget(5, 1e-5));
    Stopping host;
    expectThrows<Cancelled>([&] { bench.run(host, 1); });
    const TuningState before = host.state;
    expect(before.trials.size() == 2 && before.drawn.size() > 2);
    bench.run(host, 2); // with another secret, as after a restart
    expect(host.state.slices == before.slices && host.state.drawn == before.drawn);
    expect(host.state.trials.size() == before.drawn.size() &&
           bench.spy->calls.size() == before.drawn.size() + 1);
}

void boundsEachUnitsShareOfAScore() {
    const RandomKey key = RandomKey::fromSeed(4);
    for (const auto& [name, description, metric] : QualityMetric::registry().entries()) {
        const Budget budget = ZcdpBudget(2);
        const double sensitivity =
            metric.deviation(budget, 50) *
            (metric.isGaussian ? 2 : asPure(budget).epsilon() / std::numbers::sqrt2);
        double largest = 0;
        constexpr double endless = std::numeric_limits<double>::infinity();
        for (const double loss : {0.0, 0.3, 1e300, -5.0, endless, -endless, std::nan("")})
            largest =
                std::max(largest, std::abs(metric.score(std::array{0.5, loss}, 50, budget, key) -
                                           metric.score(std::array{0.5}, 50, budget, key)));
        expectNear(largest, sensitivity, 1e-4 * sensitivity);
        expect(metric.score(std::array<double, 1>{NAN}, 50, budget, key) ==
                   metric.score(std::array{metric.bound}, 50, budget, key),
               name);
    }
}

void searchesWithoutAGuarantee() {
    for (const auto method : {TunerOptions::Tpe, TunerOptions::Random, TunerOptions::Grid}) {
        Bench bench(method, {5.0, -1.0, 2.0, 3.0}, PureBudget(1));
        bench.options.instances = 2;
        bench.options.algorithmSamples = 3;
        expect(!bench.plan().privacy.guarantee && !bench.plan().privacy.epsilon);
        TuningHost host;
        expect(winnerOf(bench.run(host)) == 2);
        expect(host.state.trials.size() == (method == TunerOptions::Grid ? 4 : 20));
        expect(host.state.trials.at(bestOf(host.state.trials).value_or(99)).score == 2.5,
               "the mean over instances");
        std::set<std::uint64_t> secrets;
        for (const Call& call : bench.spy->calls)
            expect(call.budget == bench.budget && secrets.insert(call.secret).second,
                   "budget or noise");

        bench.options.mostSeconds = 1e-12;
        TuningHost hurried;
        bench.run(hurried);
        expect(hurried.state.trials.size() == 1, "the time limit");
    }
}

void spacesItsGrids() {
    const Dimension logarithmic{.key = "x", .lower = 0.125, .upper = 2, .scale = Scale::Log};
    const std::vector<Value> values = logarithmic.asList(5).values;
    for (std::size_t index = 0; index < 5; ++index)
        expectNear(std::get<double>(values.at(index)), std::ldexp(0.125, static_cast<int>(index)),
                   index % 4 == 0 ? 0 : 1e-15);
    expect(logarithmic.asList(1).values == std::vector<Value>{0.125});
    expect(Dimension{.key = "n", .lower = 1, .upper = 3, .isInteger = true}.asList(7).values ==
           std::vector<Value>{1, 2, 3});
    RandomStream random(RandomKey::fromSeed(5));
    double below = 0;
    for (int draw = 0; draw < 10'000; ++draw)
        below += SearchSpace{{logarithmic}}.draw(random).front() < 0.25 ? 1 : 0;
    expectNear(below, 2500, 180);
}

} // namespace

Checks tuners() {
    return {{"hands out the charged budget", handsOutTheChargedBudget},
            {"runs as many trials as its law says", runsAsManyTrialsAsItsLawSays},
            {"slices by coins and hides their sizes", slicesByCoinsAndHidesTheirSizes},
            {"deals out clients or refuses", dealsOutClientsOrRefuses},
            {"ranks NoRelease last and aborts on errors", ranksNoReleaseLastAndAbortsOnErrors},
            {"refuses what a part cannot spend", refusesWhatAPartCannotSpend},
            {"cheating has no guarantee", cheatingHasNoGuarantee},
            {"resumes without drawing again", resumesWithoutDrawingAgain},
            {"bounds each unit's share of a score", boundsEachUnitsShareOfAScore},
            {"searches without a guarantee", searchesWithoutAGuarantee},
            {"spaces its grids", spacesItsGrids}};
}

} // namespace pb::checks
