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

private:
    double m_epsilon;
};

class ApproximateBudget {
public:
    ApproximateBudget(double epsilon, double delta);
    [[nodiscard]] double epsilon() const { return m_epsilon; }
    [[nodiscard]] double delta() const { return m_delta; }

private:
    double m_epsilon;
    double m_delta;
};

/// Zero-concentrated DP: a Rényi divergence of at most ρλ at every order λ.
class ZcdpBudget {
public:
    explicit ZcdpBudget(double rho);
    [[nodiscard]] double rho() const { return m_rho; }

private:
    double m_rho;
};

using Budget = std::variant<PureBudget, ApproximateBudget, ZcdpBudget>;

/// The most that an algorithm may spend. None sets no ceiling; it does not grant a guarantee.
using Allowance = std::optional<Budget>;

Message describe(const Budget& budget);

} // namespace pb
