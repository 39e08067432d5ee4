#include "training/metrics.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

double ratio(double numerator, double denominator) {
    return denominator > 0 ? numerator / denominator : 0;
}

class WeightedMean {
public:
    void add(double value, double weight) {
        m_sum += value * weight;
        m_weight += weight;
    }
    [[nodiscard]] std::optional<double> value() const {
        return m_weight > 0 ? std::optional(m_sum / m_weight) : std::nullopt;
    }

private:
    double m_sum = 0;
    double m_weight = 0;
};

struct ClassTally {
    double labelled = 0;
    double predicted = 0;
    double correct = 0;
    std::vector<std::pair<double, bool>> scores; ///< Each record's probability, and if it belongs.
    std::optional<double> rocAuc;
};

/// How many records of the rest, and of the class, score at least a threshold.
struct Flagged {
    double negatives = 0;
    double positives = 0;
};

/// At each distinct score, from none flagged to all.
std::vector<Flagged> sweepThreshold(std::vector<std::pair<double, bool>> scores) {
    std::ranges::sort(scores, std::greater());
    std::vector<Flagged> sweep(1);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (i == 0 || scores[i].first != scores[i - 1].first)
            sweep.push_back(sweep.back());
        ++(scores[i].second ? sweep.back().positives : sweep.back().negatives);
    }
    return sweep;
}

/// The chance that a positive outscores a negative, counting a tie as half.
double areaUnderRoc(const std::vector<Flagged>& sweep) {
    double wins = 0;
    for (std::size_t i = 1; i < sweep.size(); ++i)
        wins += (sweep[i].negatives - sweep[i - 1].negatives) *
                (sweep[i].positives + sweep[i - 1].positives) / 2;
    return wins / (sweep.back().positives * sweep.back().negatives);
}

/// Keeps points at even distances along the curve, whose length is 2 in city blocks.
RocCurve thinnedRoc(const std::vector<Flagged>& sweep) {
    constexpr double spacing = 2.0 / 50;
    RocCurve curve;
    double next = 0;
    for (const Flagged& flagged : sweep) {
        const double across = flagged.negatives / sweep.back().negatives;
        const double up = flagged.positives / sweep.back().positives;
        if (across + up < next && &flagged != &sweep.back())
            continue;
        curve.falsePositiveRates.push_back(across);
        curve.truePositiveRates.push_back(up);
        next = across + up + spacing;
    }
    return curve;
}

ClassAverages average(const std::vector<ClassTally>& tallies, bool bySupport) {
    WeightedMean precision;
    WeightedMean recall;
    WeightedMean f1;
    WeightedMean rocAuc;
    for (const ClassTally& tally : tallies) {
        if (tally.labelled + tally.predicted == 0)
            continue;
        const double weight = bySupport ? tally.labelled : 1;
        precision.add(ratio(tally.correct, tally.predicted), weight);
        recall.add(ratio(tally.correct, tally.labelled), weight);
        f1.add(ratio(2 * tally.correct, tally.labelled + tally.predicted), weight);
        if (tally.rocAuc)
            rocAuc.add(*tally.rocAuc, weight);
    }
    return {precision.value().value_or(0), recall.value().value_or(0), f1.value().value_or(0),
            rocAuc.value()};
}

double matthewsCorrelation(const std::vector<ClassTally>& tallies, double count) {
    double covariance = 0;
    double labelVariance = count * count;
    double predictionVariance = count * count;
    for (const ClassTally& tally : tallies) {
        covariance += tally.correct * count - tally.labelled * tally.predicted;
        labelVariance -= tally.labelled * tally.labelled;
        predictionVariance -= tally.predicted * tally.predicted;
    }
    return ratio(covariance, std::sqrt(labelVariance * predictionVariance));
}

} // namespace

Metrics computeMetrics(std::span<const int> labels, std::span<const float> logits) {
    const std::size_t classes = logits.size() / labels.size();
    const auto count = static_cast<double>(labels.size());
    Metrics metrics;
    metrics.confusion.assign(classes, std::vector<std::int64_t>(classes));
    std::vector<ClassTally> tallies(classes);
    double correct = 0;

    for (std::size_t record = 0; record < labels.size(); ++record) {
        const auto row = logits.subspan(record * classes, classes);
        const auto label = static_cast<std::size_t>(labels[record]);
        const auto prediction =
            static_cast<std::size_t>(std::ranges::max_element(row) - row.begin());
        const auto relative = [&](std::size_t k) { return double{row[k]} - row[prediction]; };
        double total = 0;
        for (std::size_t k = 0; k < classes; ++k)
            total += std::exp(relative(k));
        for (std::size_t k = 0; k < classes; ++k)
            tallies[k].scores.emplace_back(std::exp(relative(k)) / total, k == label);
        metrics.loss += (std::log(total) - relative(label)) / count;
        ++metrics.confusion[label][prediction];
        ++tallies[label].labelled;
        ++tallies[prediction].predicted;
        if (prediction == label) {
            ++tallies[label].correct;
            ++correct;
        }
    }
    metrics.roc.resize(classes);
    for (std::size_t k = 0; k < classes; ++k) {
        const std::vector<Flagged> sweep = sweepThreshold(std::move(tallies[k].scores));
        if (sweep.back().positives * sweep.back().negatives == 0)
            continue;
        tallies[k].rocAuc = areaUnderRoc(sweep);
        metrics.roc[k] = thinnedRoc(sweep);
    }

    metrics.accuracy = correct / count;
    metrics.mcc = matthewsCorrelation(tallies, count);
    metrics.weighted = average(tallies, true);
    metrics.macro = average(tallies, false);
    return metrics;
}

} // namespace pb
