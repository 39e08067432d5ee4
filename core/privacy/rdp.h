#pragma once

#include "privacy/budget.h"
#include "privacy/charge.h"

#include <span>

namespace pb {

/// Upper bounds on the Rényi divergence at `orders()`. The curves of composed releases add.
/// Source: Mironov, Talwar and Zhang 2019; conversion by Canonne, Kamath and Steinke 2020.
class RdpCurve {
public:
    /// The usual orders end at 1024. Each extra one doubles the last, and costs as much as it.
    static constexpr int kMostExtraOrders = 8;

    explicit RdpCurve(const Charges& charges, int extraOrders = 0);
    /// With extra orders for as long as the largest gives the least ε at `delta`.
    static RdpCurve resolving(const Charges& charges, double delta);

    [[nodiscard]] std::span<const double> orders() const;
    [[nodiscard]] std::span<const double> divergences() const { return m_divergences; }
    [[nodiscard]] int extraOrders() const;

    [[nodiscard]] RdpCurve repeated(std::int64_t times) const;
    /// Keeps the orders that both have.
    RdpCurve& operator+=(const RdpCurve& other);

    [[nodiscard]] double epsilon(double delta) const;

private:
    void addOrder(const Charges& charges);
    [[nodiscard]] double epsilonAt(std::size_t index, double delta) const;

    std::vector<double> m_divergences;
};

/// The largest share that `charges` take of any of the bounds. They fit if it is at most 1.
double shareTaken(const RenyiBudget& budget, const Charges& charges);

} // namespace pb
