#pragma once

#include "config/experiment.h"
#include "io/json.h"
#include "io/task.h"
#include "training/host.h"
#include "tuning/tuner.h"

namespace pb {

struct Plan;
class RunFolder;

/// A result as it is put together.
struct Findings {
    Json result = Json::object();
    /// By section and name, the values that ε does not cover.
    Json uncovered = Json::object();

    void add(const Findings& more) {
        result.update(more.result, true);
        uncovered.update(more.uncovered, true);
    }
};

/// What differs between the tasks: their algorithms, data and results. It can plan at once, and
/// run once it is loaded. An untuned run is the candidate with no values.
class Workload : public Tunable {
public:
    /// They outlive the run.
    struct Hosts {
        TrainingHost& finalFit;
        TrainingHost& trials;
    };
    struct Hashes {
        std::string data;
        std::string startingWeights = {};
    };

    /// A line or two on the data and the work.
    [[nodiscard]] virtual Message description(const Plan& plan) const = 0;
    /// Reads all that any candidate needs, so that nothing tells which ones were drawn.
    virtual Hashes load(const Plan& plan, Task& task, const Hosts& hosts) = 0;
    [[nodiscard]] virtual const Records& input() const = 0;
    /// Its part of the result. `fitted` is null if nothing was released.
    [[nodiscard]] virtual Findings findings(const Plan& plan, const Release* fitted) const = 0;
    /// What membership inference finds, if it applies to the task.
    [[nodiscard]] virtual Findings attack(const Plan& /*plan*/, const Release& /*fitted*/,
                                          const Task& /*task*/) const {
        return {};
    }
    /// What a finished run released, as far as `attack` needs it. Throws InputError if it is gone.
    virtual std::unique_ptr<Release> reopen(const RunFolder& /*folder*/, const Plan& /*plan*/) {
        throw InputError(Message::tr("Only image classifiers can be audited."));
    }
    /// Writes what it publishes besides the result.
    virtual void writeModel(const RunFolder& /*folder*/, const Plan& /*plan*/,
                            const Release& /*fitted*/) const {}
};

} // namespace pb
