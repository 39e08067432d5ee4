#pragma once

#include "base/message.h"

#include <optional>
#include <variant>

namespace pb {

// Each family is its own type, checked on construction, so one cannot be spent as another.

class PureBudget {
public:
    explicit PureBudget(double epsilon);
    [[nodiscard]] double epsilon() const { return m_epsilon; }
    bool operator==(const PureBudget&) const = default;

private:
    double m_epsilon;
};

class ApproximateBudget {
public:
    ApproximateBudget(double epsilon, double delta);
    [[nodiscard]] double epsilon() const { return m_epsilon; }
    [[nodiscard]] double delta() const { return m_delta; }
    bool operator==(const ApproximateBudget&) const = default;

private:
    double m_epsilon;
    double m_delta;
};

/// Zero-concentrated DP: a Rényi divergence of at most ρλ at every order λ.
class ZcdpBudget {
public:
    explicit ZcdpBudget(double rho);
    [[nodiscard]] double rho() const { return m_rho; }
    bool operator==(const ZcdpBudget&) const = default;

private:
    double m_rho;
};

struct RenyiBound {
    double order;
    double divergence;

    bool operator==(const RenyiBound&) const = default;
};

/// Bounds on the Rényi divergence at a few orders. Unlike zCDP, it rewards sampling. Users do not
/// offer one; a tuner hands it to its trials.
class RenyiBudget {
public:
    explicit RenyiBudget(std::vector<RenyiBound> bounds);
    [[nodiscard]] const std::vector<RenyiBound>& bounds() const { return m_bounds; }
    bool operator==(const RenyiBudget&) const = default;

private:
    std::vector<RenyiBound> m_bounds;
};

using Budget = std::variant<PureBudget, ApproximateBudget, ZcdpBudget, RenyiBudget>;

/// The most that an algorithm may spend. None sets no ceiling; it does not grant a guarantee.
using Allowance = std::optional<Budget>;

Message describe(const Budget& budget);

} // namespace pb
