#include "audit/audited_training.h"

#include "training/trained_model.h"

#include <numeric>

namespace pb {
namespace {

/// A model prefers some labels for any strange image, so each margin is set against its label's.
std::vector<double> scoresOf(const TrainedModel& model, const ImageRecords& canaries) {
    const std::vector<RecordLoss> losses = model.lossesOf(canaries);
    std::map<int, std::pair<double, double>> sumsAndCounts;
    for (std::size_t index = 0; index < losses.size(); ++index) {
        auto& [sum, count] = sumsAndCounts[canaries.record(index).label];
        sum += losses[index].margin;
        ++count;
    }
    std::vector<double> scores(losses.size());
    for (std::size_t index = 0; index < losses.size(); ++index) {
        const auto [sum, count] = sumsAndCounts[canaries.record(index).label];
        scores[index] = losses[index].margin - sum / count;
    }
    return scores;
}

/// The number that a record carries for a client, which is drawn in proportion to its public size.
int drawClient(const Metadata& metadata, const ImageRecords& records, RandomStream& random) {
    const std::vector<std::size_t>& sizes = metadata.clientSizes;
    double left = random.uniform() * std::reduce(sizes.begin(), sizes.end(), 0.0);
    std::size_t client = 0;
    while (client + 1 < sizes.size() && left >= static_cast<double>(sizes[client]))
        left -= static_cast<double>(sizes[client++]);
    return records.unit() == Unit::Client && records.unitCount() > 0
               ? records.record(records.positionsOf(client % records.unitCount()).front()).client
               : static_cast<int>(client);
}

ImageSet labelled(ImageSet canaries, const Metadata& metadata, const ImageRecords& records,
                  const RandomKey& key) {
    std::vector<Record>& all = canaries.catalogue.records;
    // Few enough that each has the canaries to give its mean margin.
    const std::size_t labels =
        std::min(metadata.classes.size(), std::max<std::size_t>(2, all.size() / 25));
    RandomStream random(key);
    for (Record& canary : all) {
        canary.label = static_cast<int>(random.next() % labels);
        canary.client = drawClient(metadata, records, random);
    }
    return canaries;
}

class AuditedTraining : public Algorithm {
public:
    AuditedTraining(std::unique_ptr<ImageTraining> training, TrainingContext context,
                    const AuditOptions& options, std::shared_ptr<const ImageSet> canaryImages)
        : m_training(std::move(training)), m_context(std::move(context)), m_options(options),
          m_canaryImages(std::move(canaryImages)) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        return m_training->plan(metadata, budget);
    }

    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) override {
        const RandomKey key = randomness.seeded.derive("audit");
        std::vector<bool> coins(m_options.canaries);
        for (const std::size_t index : poissonSample(coins.size(), 0.5, key.derive("coins")))
            coins[index] = true;

        TrainingContext context = m_context;
        ImageRecords records = dynamic_cast<const ImageRecords&>(input);
        std::vector<std::size_t> images(coins.size());
        if (m_options.type == AuditOptions::Gradient) {
            const TrainingOptions& options = m_training->options();
            context.canaries = {coins, trainableCount(options.model), key.derive("places"),
                                options.hardware.placement().device};
        } else {
            std::ranges::iota(images, context.images->images.size());
            context.images = std::make_shared<const ImageSet>(context.images->followedBy(
                labelled(*m_canaryImages, metadata, records, key.derive("labels"))));
            std::vector<std::size_t> included;
            for (const auto [index, isIncluded] : std::views::zip(images, coins))
                if (isIncluded)
                    included.push_back(index);
            records = records.in(context.images).joinedBy(included);
        }

        Metadata roomier = metadata;
        roomier.wholeUnits = std::max(metadata.wholeUnits, metadata.nominalUnits) + coins.size();
        m_training->setContext(context);
        Outcome outcome = m_training->run(roomier, records, budget, randomness);
        auto& model = dynamic_cast<TrainedModel&>(*std::get<std::unique_ptr<Release>>(outcome));
        const std::vector<double> scores = context.canaries.empty()
                                               ? scoresOf(model, {context.images, images})
                                               : context.canaries.scores();
        for (const auto [isIncluded, score] : std::views::zip(coins, scores))
            model.canaries.push_back({isIncluded, score});
        return outcome;
    }

private:
    std::unique_ptr<ImageTraining> m_training;
    TrainingContext m_context;
    AuditOptions m_options;
    std::shared_ptr<const ImageSet> m_canaryImages;
};

} // namespace

std::unique_ptr<Algorithm> auditedTraining(std::unique_ptr<ImageTraining> training,
                                           TrainingContext context, const AuditOptions& options,
                                           std::shared_ptr<const ImageSet> canaryImages) {
    return std::make_unique<AuditedTraining>(std::move(training), std::move(context), options,
                                             std::move(canaryImages));
}

} // namespace pb
