#pragma once

#include "data/image_set.h"
#include "training/gradient_canaries.h"
#include "training/host.h"
#include "training/options.h"
#include "training/trained_model.h"

namespace pb {

class Model;
class Procedure;

/// What surrounds the training records. No guarantee covers the held-out ones.
struct TrainingContext {
    TrainingHost* host = nullptr;
    std::shared_ptr<const ImageRecords> validation = {};
    std::shared_ptr<const ImageRecords> test = {}; ///< If given, results are reported on it.
    /// If given, records are read from this copy of their set, which has the model's features.
    std::shared_ptr<const ImageSet> images = {};
    GradientCanaries canaries = {}; ///< Only private techniques take them.
};

/// Trains an image classifier on ImageRecords and releases a TrainedModel. A technique supplies
/// its plan and its procedure; the loop is shared.
class ImageTraining : public Algorithm {
public:
    /// These come before `run`. Planning needs neither.
    void setContext(TrainingContext context) { m_context = std::move(context); }
    /// For the starting weights, which are read only when a run begins.
    ModelOptions& modelOptions() { return m_options.model; }
    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) final;

    [[nodiscard]] const TrainingOptions& options() const { return m_options; }

    /// What a procedure begins from.
    struct Start {
        Model& model;
        const Metadata& metadata;
        const ImageRecords& records;
        const Allowance& budget;
        const Randomness& randomness;
        TrainingHost& host;
        const TrainingState* checkpoint; ///< Null on a fresh start.
        const GradientCanaries& canaries;
    };

protected:
    explicit ImageTraining(TrainingOptions options) : m_options(std::move(options)) {}

    [[nodiscard]] virtual std::unique_ptr<Procedure> begin(const Start& start) const = 0;

private:
    TrainingOptions m_options;
    TrainingContext m_context;
};

/// `images` are as in a TrainingContext.
TrainedModel::Scorer scorerOf(std::shared_ptr<Model> model, const TrainingOptions& options,
                              std::shared_ptr<const ImageSet> images);

} // namespace pb
