#pragma once

#include "base/event.h"
#include "privacy/statement.h"

namespace pb {

/// Interrupted means that the process died; cancelled, that it was asked to stop.
enum class Status : std::uint8_t {
    Queued,
    Running,
    Paused,
    Completed,
    Cancelled,
    Interrupted,
    Failed
};

/// How a completed run's training ended.
enum class Ending : std::uint8_t { AsPlanned, Collapsed, TimedOut, NoRelease };

inline bool isFederated(const std::string& technique) {
    return technique.starts_with("FL");
}

/// Where a run stands in its study.
struct StudyPlace {
    std::string study; ///< Its id.
    std::string variant;
    /// The axes that matter to the variant, and its value on each.
    std::vector<std::pair<std::string, std::string>> point = {};
    std::int64_t seed = 0;
    std::optional<std::int64_t> instanceSeed = {};

    /// Of the configuration, which every seed shares: such as "dp, epsilon = 0.5".
    [[nodiscard]] std::string label() const;
    /// The label and the seeds.
    [[nodiscard]] std::string runName() const;
};

/// The public facts of a run that lists, tables and figures show.
struct RunSummary {
    std::string folder = {};
    std::string id = {};
    std::string name = {};
    std::string created = {};   ///< ISO 8601, in UTC.
    std::string technique = {}; ///< "Plain", "DP", or "FL" with any "+DP" and "+SMPC".
    bool isRegression = false;
    std::string tuner = {}; ///< Its method; empty if the run is not tuned.
    std::string dataSet = {};
    bool isSynthetic = false;
    PrivacyStatement privacy = {};
    std::optional<StudyPlace> place = {};
    Status status = Status::Queued;
    Numbers results = {}; ///< The numbers and flags of a completed run's `results`, and its leaks.
    bool withholdsCost = false; ///< It would tell the number of trials.
    /// Its membership figures are private. They are among `results` only once they are revealed.
    bool withholdsMembership = false;
    std::string canaryType = {}; ///< Empty without a lower bound on ε.
    std::string canaryUnit = {};
    Ending ending = Ending::AsPlanned;
    Message reason = {}; ///< Why a completed run collapsed, ran out of time or released nothing.

    [[nodiscard]] bool isLive() const {
        return status == Status::Running || status == Status::Paused;
    }
    [[nodiscard]] bool endedEarly() const { return ending != Ending::AsPlanned; }
    /// A word or two: its early end if it had one, or else its status.
    [[nodiscard]] Message state() const;
    [[nodiscard]] std::optional<double> result(const std::string& key) const;
    [[nodiscard]] Message dataSetLabel() const;
    /// Empty, unless the run ended badly, failed its audit, or a crash cost it steps that it could
    /// not repeat.
    [[nodiscard]] Message caveat() const;
    /// `text`, followed by the caveat in a word or two.
    [[nodiscard]] Message qualify(const Message& text) const;
    /// Its name, data and privacy, for a figure that stands alone.
    [[nodiscard]] Message provenance() const;
};

Message describe(Status status);
/// The run's name, numbered if an earlier one of `runs` has it too.
Message distinctName(const RunSummary& run, const std::vector<RunSummary>& runs);

/// A figure of `results`, and how to show it.
struct Quantity {
    std::string key;
    Message name;
    Message (*format)(double value);
    enum Scope : std::uint8_t {
        Any,
        Images,
        Federation,
        Regression,
        Canaries,
        Membership
    } scope = Any;
    bool comesFromEnergy = false;

    [[nodiscard]] bool appliesTo(const RunSummary& run) const;
    /// With its unit, and marked if it is estimated or shared. "–" if the run lacks it.
    [[nodiscard]] Message of(const RunSummary& run) const;
};

const std::vector<Quantity>& utilityQuantities();
const std::vector<Quantity>& costQuantities();
/// Those of utility, of leakage and of cost.
const std::vector<Quantity>& allQuantities();

/// `text`, with "estimated" or "shared" where the flags among `values` call for it.
Message qualifyEnergy(const Message& text, const Numbers& values);
Message formatDuration(double seconds);

} // namespace pb
