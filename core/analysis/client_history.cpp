#include "analysis/client_history.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

constexpr int kMostCurves = 4; // as many as one row of a legend can name

/// Reorders `values`.
double quantile(std::vector<double>& values, double share) {
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace

void ClientHistory::add(const Event& event) {
    const auto position = event.value("position");
    const auto client = event.value("client");
    if (!position || !client || *client < 0 || *client > 1e9)
        return;
    // A resumed run repeats the rounds after its checkpoint.
    m_rounds.erase(m_rounds.upper_bound(*position), m_rounds.end());
    const auto accuracy = event.value("accuracy");
    const auto index = static_cast<int>(*client);
    m_rounds[*position][index] = {event.value("loss"),
                                  accuracy ? std::optional(100 * *accuracy) : std::nullopt};
    m_clients = std::max(m_clients, index + 1);
    m_isPrivate = m_isPrivate || event.visibility == Visibility::Private;
}

std::vector<Series> ClientHistory::curves(Score score) const {
    return m_clients <= kMostCurves ? eachClient(score) : spread(score);
}

std::vector<Series> ClientHistory::eachClient(Score score) const {
    std::vector<Series> curves;
    curves.reserve(m_clients);
    for (int client = 0; client < m_clients; ++client)
        curves.push_back({Message::tr("client %1").arg(client + 1), client, Stroke::LineWithPoints,
                          m_isPrivate});
    for (const auto& [position, clients] : m_rounds) {
        for (const auto& [client, scores] : clients) {
            if (const std::optional<double> value = scores.*score) {
                curves[client].x.push_back(position);
                curves[client].y.push_back(*value);
            }
        }
    }
    return curves;
}

std::vector<Series> ClientHistory::spread(Score score) const {
    Series median{Message::tr("median"), 0, Stroke::LineWithPoints, m_isPrivate};
    Series band{Message::tr("10th to 90th percentile"), 0, Stroke::Shaded, m_isPrivate};
    for (const auto& [position, clients] : m_rounds) {
        std::vector<double> values;
        for (const auto& entry : clients)
            if (const std::optional<double> value = entry.second.*score)
                values.push_back(*value);
        if (values.empty())
            continue;
        median.x.push_back(position);
        median.y.push_back(quantile(values, 0.5));
        band.y.push_back(quantile(values, 0.1));
        band.yAbove.push_back(quantile(values, 0.9));
    }
    band.x = median.x;
    return {median, band};
}

} // namespace pb
