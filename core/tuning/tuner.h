#pragma once

#include "tuning/options.h"
#include "tuning/slices.h"

namespace pb {

/// An algorithm whose settings are open, and the means to judge what it releases.
class Tunable {
public:
    /// A plan must read no data, and a trial must publish nothing.
    enum class Use : std::uint8_t { Plan, Trial, Final };

    virtual ~Tunable() = default;
    /// Throws InputError if the candidate's settings are not valid together.
    virtual std::unique_ptr<Algorithm> create(const Candidate& candidate, const Metadata& metadata,
                                              Use use) = 0;
    /// The exact loss of each unit of `records`. No record may make it fail.
    virtual std::vector<double> unitLosses(const Release& release, const Records& records,
                                           LossKind kind) = 0;
    /// For a search: exact, on an instance's held-out records. Instance 0 is the tuner's input.
    virtual double heldOutCost(const Release& release, Objective objective,
                               std::int64_t instance) = 0;
    /// The training records of another instance, from 1.
    virtual const Records& instance(std::int64_t number) = 0;
};

/// All that a tuner needs in order to go on. ε covers none of it.
struct TuningState {
    std::vector<Slice> slices = {};
    std::vector<Point> drawn = {}; ///< Every trial of a private tuner, fixed before the first.
    std::vector<Trial> trials = {};
    double seconds = 0;
    bool isDecided = false;
};

/// Keeps a tuner's state. The defaults keep it in memory and never interrupt.
class TuningHost {
public:
    virtual ~TuningHost() = default;

    /// Must be on the disk when it returns: a resumed tuner may not draw again.
    virtual void save() {}
    /// The state has one more trial.
    virtual void noteTrial() {}
    /// Blocks while the run is paused. Throws Cancelled if it is to stop.
    virtual void stopIfAsked() {}

    TuningState state; ///< Empty, or where an earlier attempt left off.
};

/// All that a private tuner's guarantee covers.
struct TunedRelease : Release {
    Candidate winner;
    double score = 0;
    std::unique_ptr<Release> fitted;
    AlgorithmPlan finalPlan;
};

/// What a tuner will do, from public values alone.
struct TuningOutline {
    /// For a trial, and for its score. A private tuner has none if no route fits its budget.
    Allowance perRun = {};
    double expectedTrials = 0;
    /// The nominal sizes of a private tuner's slices, in privacy units.
    std::array<std::size_t, 3> sliceUnits = {};
    std::optional<double> scoreDeviation = {};
    /// The noise that a whole final fit adds to the weights over a trial's, at one learning rate.
    double noiseRatio = 1;
    std::optional<double> trialNoiseMultiplier = {}; ///< Of the first candidate, if it has one.
};

/// An ordinary algorithm that chooses another's settings, and then runs it.
class Tuner : public Algorithm {
public:
    static std::unique_ptr<Tuner> create(TunerOptions options, std::shared_ptr<Tunable> tunable);

    /// Throws InputError for a budget that the tuner cannot divide.
    [[nodiscard]] virtual TuningOutline outline(const Metadata& metadata,
                                                const Allowance& budget) const = 0;
    /// With a host that keeps nothing.
    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) final;
    virtual Outcome tune(const Metadata& metadata, const Records& input, const Allowance& budget,
                         const Randomness& randomness, TuningHost& host) = 0;

    [[nodiscard]] const TunerOptions& options() const { return m_options; }

protected:
    Tuner(TunerOptions options, std::shared_ptr<Tunable> tunable)
        : m_options(std::move(options)), m_tunable(std::move(tunable)) {}

    [[nodiscard]] Tunable& tunable() const { return *m_tunable; }
    /// Plans every combination, and returns the first's plan. Throws InputError, naming the
    /// candidate, if one is not valid or promises another kind of protection than the first.
    [[nodiscard]] AlgorithmPlan planAll(const Metadata& metadata, const Allowance& budget) const;
    /// Ends the selection, and fits the best of the host's trials on `input`.
    Outcome fitWinner(const Metadata& metadata, const Records& input, const Allowance& budget,
                      const Randomness& randomness, TuningHost& host) const;

private:
    TunerOptions m_options;
    std::shared_ptr<Tunable> m_tunable;
};

/// Such as "training.learning_rate = 0.1, training.optimizer = sgd".
Message describe(const Candidate& candidate);

} // namespace pb
