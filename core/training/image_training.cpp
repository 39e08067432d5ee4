#include "training/image_training.h"

#include "base/arithmetic.h"
#include "models/row_sums.h"
#include "training/device_probe.h"
#include "training/training_loop.h"
#include <ATen/ops/log_softmax.h>
#include <numeric>

namespace pb {
namespace {

/// 0 if the model has diverged.
double marginOf(std::span<const float> logChances, int label) {
    double others = -HUGE_VAL;
    for (int other = 0; other < std::ssize(logChances); ++other)
        if (other != label)
            others = logAdd(others, logChances[other]);
    const double margin = logChances[label] - others;
    return std::isfinite(margin) ? margin : 0;
}

std::vector<RecordLoss> lossesOf(Model& model, const BatchSource& source) {
    // Libraries pick kernels by size. With one size, a record's rounding does not depend on how
    // many others there are.
    constexpr std::size_t batchSize = 32;
    const std::size_t count = source.records.size();
    std::vector<RecordLoss> losses;
    for (std::size_t first = 0; first < count; first += batchSize) {
        std::vector<std::size_t> positions(std::min(batchSize, count - first));
        std::ranges::iota(positions, first);
        const auto wanted = std::ssize(positions);
        positions.resize(batchSize, first);
        const at::Tensor logChances =
            at::log_softmax(source.batch(model, positions, 0).logits(model, {}).cpu(), 1)
                .contiguous();
        const auto classes = static_cast<std::size_t>(logChances.size(1));
        for (std::int64_t index = 0; index < wanted; ++index) {
            const std::span<const float> row =
                floatsOf(logChances).subspan(index * classes, classes);
            const int label = source.records.record(positions[index]).label;
            losses.push_back(
                {std::isnan(row[label]) || std::ranges::max_element(row) - row.begin() != label,
                 -row[label], marginOf(row, label)});
        }
    }
    return losses;
}

} // namespace

Outcome ImageTraining::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                           const Randomness& randomness) {
    TORCH_CHECK(m_context.host != nullptr && m_context.validation, "training needs a context");
    TrainingHost& host = *m_context.host;
    requireSoundDevice(m_options.hardware.placement());
    const auto owned = std::make_shared<Model>(m_options.model, m_options.hardware.placement(),
                                               randomness.seeded.derive("weights"));
    Model& model = *owned;
    const auto& given = dynamic_cast<const ImageRecords&>(input);
    const ImageRecords records = m_context.images ? given.in(m_context.images) : given;
    auto checkpoint = host.loadCheckpoint();
    const auto procedure = begin(
        {model, metadata, records, budget, randomness, host, checkpoint.get(), m_context.canaries});
    TrainingLoop loop(model, *procedure, m_context, m_options);
    if (checkpoint)
        loop.restore(*checkpoint);
    checkpoint.reset();

    auto release = std::make_unique<TrainedModel>();
    release->metrics = loop.run();
    if (m_context.test)
        release->metrics = loop.evaluate(*m_context.test);
    release->weights = model.parameters().exported();
    release->progress = procedure->progress();
    release->stoppedEarly = loop.stoppedEarly();
    release->earlyEnd = loop.earlyEnd();
    release->fittedOn = records.indicesInSet();
    release->lossesOf = scorerOf(owned, m_options, m_context.images);
    return release;
}

TrainedModel::Scorer scorerOf(std::shared_ptr<Model> model, const TrainingOptions& options,
                              std::shared_ptr<const ImageSet> images) {
    return [model = std::move(model), images = std::move(images),
            normalisation = options.augmentation.normalisation](const ImageRecords& records) {
        return lossesOf(*model,
                        {images ? records.in(images) : records, {.normalisation = normalisation}});
    };
}

} // namespace pb
