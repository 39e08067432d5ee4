#pragma once

#include "analysis/figure.h"
#include "base/event.h"

namespace pb {

/// Each client's training loss and accuracy, round by round.
class ClientHistory {
public:
    /// Takes a "client" event.
    void add(const Event& event);

    // A curve for each of a few clients. For more, their median and a band around it.
    [[nodiscard]] std::vector<Series> losses() const { return curves(&Scores::loss); }
    [[nodiscard]] std::vector<Series> accuracies() const { return curves(&Scores::percentRight); }

private:
    /// A client that dropped out, or drew an empty lot, has none.
    struct Scores {
        std::optional<double> loss;
        std::optional<double> percentRight;
    };
    using Score = std::optional<double> Scores::*;

    [[nodiscard]] std::vector<Series> curves(Score score) const;
    [[nodiscard]] std::vector<Series> eachClient(Score score) const;
    [[nodiscard]] std::vector<Series> spread(Score score) const;

    std::map<double, std::map<int, Scores>> m_rounds; ///< By position, and then by client.
    int m_clients = 0;
    bool m_isPrivate = false;
};

} // namespace pb
