#include "training/image_training.h"

#include "models/row_sums.h"
#include "training/trained_model.h"
#include "training/training_loop.h"
#include <ATen/ops/log_softmax.h>
#include <numeric>

namespace pb {
namespace {

std::vector<RecordLoss> lossesOf(Model& model, const BatchSource& source) {
    // Libraries pick kernels by size. With one size, a record's rounding does not depend on how
    // many others there are.
    constexpr std::size_t batchSize = 32;
    const std::size_t count = source.records.size();
    std::vector<RecordLoss> losses;
    for (std::size_t first = 0; first < count; first += batchSize) {
        std::vector<std::size_t> positions(std::min(batchSize, count - first));
        std::iota(positions.begin(), positions.end(), first);
        const auto wanted = std::ssize(positions);
        positions.resize(batchSize, first);
        const at::Tensor logChances =
            at::log_softmax(source.batch(positions, 0).logits(model, {}).cpu(), 1).contiguous();
        const auto classes = static_cast<std::size_t>(logChances.size(1));
        for (std::int64_t index = 0; index < wanted; ++index) {
            const std::span<const float> row =
                floatsOf(logChances).subspan(index * classes, classes);
            const int label = source.records.record(positions[index]).label;
            losses.push_back(
                {std::isnan(row[label]) || std::ranges::max_element(row) - row.begin() != label,
                 -row[label]});
        }
    }
    return losses;
}

} // namespace

Outcome ImageTraining::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                           const Randomness& randomness) {
    TORCH_CHECK(m_context.host != nullptr && m_context.validation, "training needs a context");
    TrainingHost& host = *m_context.host;
    const auto owned = std::make_shared<Model>(m_options.model, m_options.hardware.placement(),
                                               randomness.seeded.derive("weights"));
    Model& model = *owned;
    const auto readable = [images = m_context.images](const ImageRecords& records) {
        return images ? records.in(images) : records;
    };
    const ImageRecords records = readable(dynamic_cast<const ImageRecords&>(input));
    auto checkpoint = host.loadCheckpoint();
    const auto procedure =
        begin({model, metadata, records, budget, randomness, host, checkpoint.get()});
    TrainingLoop loop(model, *procedure, *m_context.validation, m_options, host);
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
    release->lossesOf = [owned, readable, normalisation = m_options.augmentation.normalisation](
                            const ImageRecords& scored) {
        return lossesOf(*owned, {readable(scored), {.normalisation = normalisation}});
    };
    return release;
}

} // namespace pb
