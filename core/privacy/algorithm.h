#pragma once

#include "privacy/accountant.h"
#include "privacy/budget.h"
#include "privacy/random.h"
#include "privacy/statement.h"

namespace pb {

/// What neighbouring inputs differ by. A group is all of one patient's records.
enum class Unit : std::uint8_t { Record, Group, Client };

/// Private input. It can be sliced by privacy unit, so a wrapper such as a tuner can divide it
/// without knowing what a record is.
class Records {
public:
    virtual ~Records() = default;
    [[nodiscard]] virtual std::size_t unitCount() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Records>
    slice(std::span<const std::size_t> units) const = 0;
};

/// What is public about the input. Sampling rates, step counts and divisors come from here and
/// never from the records, whose real number may be secret.
struct Metadata {
    std::size_t nominalUnits = 0;
    std::vector<std::string> classes = {};
    std::vector<std::size_t> clientSizes = {}; ///< In units. Empty without a partition.
    /// Then the records are sliced by client, while the sizes above still count records.
    bool unitsAreClients = false;
    /// In a slice, the size of the whole, which bounds its real size. Otherwise 0.
    std::size_t wholeUnits = 0;
    /// Of a regression: the number of features, and bounds on a row's norm and a target's size.
    std::size_t dimension = 0;
    double featureRadius = 0;
    double targetRadius = 0;
};

/// What a run will do, worked out from public values alone.
struct AlgorithmPlan {
    PrivacyStatement privacy;
    std::int64_t steps = 0;
    std::vector<Message> notes = {};     ///< What the user should hear before it starts.
    std::optional<Ceiling> ceiling = {}; ///< The releases behind the statement, if it has any.
    double abortChance = 0; ///< That dropouts waste a round. With many clients, an upper bound.
    double passes = 0;      ///< Over the training records, in expectation.
    /// The deviation of a release's noise, where the signal's norm is at most 1.
    std::optional<double> noisePerValue = {};
};

/// An algorithm's output, covered by its statement.
class Release {
public:
    virtual ~Release() = default;
};

/// An accounted outcome, not an error: the algorithm chose to release nothing.
struct NoRelease {
    Message reason;
};

using Outcome = std::variant<std::unique_ptr<Release>, NoRelease>;

class Algorithm {
public:
    virtual ~Algorithm() = default;
    /// Reads no records. Throws InputError for a budget that the algorithm cannot realise.
    [[nodiscard]] virtual AlgorithmPlan plan(const Metadata& metadata,
                                             const Allowance& budget) const = 0;
    virtual Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                        const Randomness& randomness) = 0;
};

} // namespace pb
