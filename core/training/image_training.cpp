#include "training/image_training.h"

#include "training/trained_model.h"
#include "training/training_loop.h"

namespace pb {

Outcome ImageTraining::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                           const Randomness& randomness) {
    TORCH_CHECK(m_context.host != nullptr && m_context.validation, "training needs a context");
    TrainingHost& host = *m_context.host;
    Model model(m_options.model, m_options.hardware.placement(),
                randomness.seeded.derive("weights"));
    auto checkpoint = host.loadCheckpoint();
    const auto procedure = begin({model, metadata, dynamic_cast<const ImageRecords&>(input), budget,
                                  randomness, host, checkpoint.get()});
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
    return release;
}

} // namespace pb
