#include "engine/image_workload.h"

#include "audit/audited_training.h"
#include "audit/canary_images.h"
#include "base/text.h"
#include "engine/audit_findings.h"
#include "engine/features.h"
#include "engine/image_findings.h"
#include "engine/result.h"
#include "federated/federated_training.h"
#include "io/weights.h"
#include "models/starting_weights.h"
#include "training/central.h"
#include "training/dp_options.h"
#include "training/trained_model.h"

namespace pb {
namespace {

/// What candidates with one kind of model and input share.
struct Prepared {
    std::shared_ptr<const StartingWeights> start;
    double layerNormEpsilon;
    std::shared_ptr<const ImageSet> images;
    std::shared_ptr<const ImageSet> canaries; ///< Null unless the audit has input canaries.
};

std::string kindOf(const Settings& settings, const TrainingOptions& options) {
    return join({options.model.architecture, settings.text("dataset.normalization"),
                 toText(options.model.centresFeatures), toText(options.augmentation.distorts())});
}

std::shared_ptr<const ImageRecords> heldOut(const std::shared_ptr<const ImageSet>& images,
                                            Role role) {
    auto records = std::make_shared<const ImageRecords>(images, role);
    return records->size() > 0 ? records : nullptr;
}

std::shared_ptr<const ImageSet> withFeatures(const std::shared_ptr<const ImageSet>& images,
                                             const TrainingOptions& options, Task& task) {
    const auto copy = std::make_shared<ImageSet>(*images);
    copy->features = frozenFeatures(images, options, task);
    return copy;
}

class ImageWorkload : public Workload {
public:
    explicit ImageWorkload(Experiment experiment) : m_experiment(std::move(experiment)) {}

    [[nodiscard]] Message description(const Plan& plan) const override {
        return describeImageRun(plan);
    }

    Hashes load(const Plan& plan, Task& task, const Hosts& hosts) override {
        m_hosts.emplace(hosts);
        if (plan.tuning && m_experiment.settings.flag("tuner.match_noise") &&
            !plan.metadata.unitsAreClients)
            m_trialRateFactor = plan.tuning->noiseRatio;
        m_audit = plan.audit;
        std::shared_ptr<const ImageSet> images;
        std::shared_ptr<const ImageSet> canaries;
        std::set<std::string> weights;
        for (const Point& point : m_experiment.space.combinations()) {
            const Settings settings = settingsOf(m_experiment.space.candidateAt(point));
            TrainingOptions options = imageTrainingFor(settings, plan.metadata)->options();
            if (m_prepared.contains(kindOf(settings, options)))
                continue;
            loadStartingWeights(options.model, settings, task); // first, since it fails sooner
            if (options.model.start)
                weights.insert(options.model.start->hash);
            if (!images)
                images = std::make_shared<ImageSet>(
                    plan.data.load(static_cast<int>(options.model.imageSize), task));
            if (!canaries && m_audit && m_audit->type == AuditOptions::Input)
                canaries =
                    std::make_shared<ImageSet>(canaryImages(m_audit->canaries, images->size));
            m_prepared[kindOf(settings, options)] = {
                options.model.start, options.model.layerNormEpsilon,
                withFeatures(images, options, task),
                canaries ? withFeatures(canaries, options, task) : nullptr};
        }
        // Without a tuner nothing is sliced, and the clients' records need not stand together.
        const bool slicesClients = plan.tuner && plan.metadata.unitsAreClients;
        m_input = std::make_unique<ImageRecords>(images, Role::Training,
                                                 slicesClients ? Unit::Client : plan.unit);
        releaseCachedMemory(plan.hardware);
        return {images->hash(), join({weights.begin(), weights.end()})};
    }

    [[nodiscard]] const Records& input() const override { return *m_input; }

    std::unique_ptr<Algorithm> create(const Candidate& candidate, const Metadata& metadata,
                                      Use use) override {
        Settings settings = settingsOf(candidate);
        if (use == Use::Trial)
            trimForTrial(settings);
        auto algorithm = imageTrainingFor(settings, metadata);
        if (use == Use::Plan || !m_hosts)
            return algorithm;
        const Prepared& prepared = m_prepared.at(kindOf(settings, algorithm->options()));
        ModelOptions& model = algorithm->modelOptions();
        model.start = prepared.start;
        model.layerNormEpsilon = prepared.layerNormEpsilon;
        const bool isFinal = use == Use::Final;
        TrainingContext context{isFinal ? &m_hosts->finalFit : &m_hosts->trials,
                                heldOut(prepared.images, Role::Validation),
                                isFinal ? heldOut(prepared.images, Role::Test) : nullptr,
                                prepared.images};
        if (isFinal) {
            m_finalSettings = settings;
            m_finalOptions = algorithm->options();
        }
        if (isFinal && m_audit && m_audit->type != AuditOptions::None)
            return auditedTraining(std::move(algorithm), std::move(context), *m_audit,
                                   prepared.canaries);
        algorithm->setContext(std::move(context));
        return algorithm;
    }

    std::vector<double> unitLosses(const Release& release, const Records& records,
                                   LossKind kind) override {
        const auto& images = dynamic_cast<const ImageRecords&>(records);
        const std::vector<RecordLoss> losses =
            dynamic_cast<const TrainedModel&>(release).lossesOf(images);
        std::vector<double> means(images.unitCount());
        for (std::size_t unit = 0; unit < means.size(); ++unit) {
            for (const std::size_t position : images.positionsOf(unit)) {
                const RecordLoss& loss = losses[position];
                means[unit] += kind == LossKind::CrossEntropy ? loss.crossEntropy
                                                              : static_cast<double>(loss.isWrong);
            }
            means[unit] /= static_cast<double>(images.positionsOf(unit).size());
        }
        return means;
    }

    double heldOutCost(const Release& release, Objective objective,
                       std::int64_t /*instance*/) override {
        const Metrics& metrics = dynamic_cast<const TrainedModel&>(release).metrics;
        return objective == Objective::Loss ? metrics.loss : 1 - metrics.accuracy;
    }

    const Records& instance(std::int64_t /*number*/) override {
        throw std::logic_error("images have one instance");
    }

    [[nodiscard]] Findings findings(const Plan& plan, const Release* fitted) const override {
        Findings findings = imageFindings(plan, dynamic_cast<const TrainedModel*>(fitted));
        const auto& start = m_finalOptions.model.start;
        findings.result["reproducibility"]["starting_weights_hash"] =
            fitted != nullptr && start ? Json(start->hash) : Json();
        return findings;
    }

    void writeModel(const RunFolder& folder, const Plan& plan,
                    const Release& fitted) const override {
        writeImageModel(folder, plan, dynamic_cast<const TrainedModel&>(fitted), m_finalSettings,
                        m_finalOptions.model);
    }

    [[nodiscard]] Findings attack(const Plan& plan, const Release& fitted,
                                  const Task& task) const override {
        return inferMembership(plan, dynamic_cast<const TrainedModel&>(fitted), finalImages(),
                               task);
    }

    std::unique_ptr<Release> reopen(const RunFolder& folder, const Plan& plan) override {
        create(winnerOf(folder), plan.metadata, Use::Final);
        auto release = std::make_unique<TrainedModel>();
        release->lossesOf =
            scorerOf(readImageModel(folder, m_finalOptions), m_finalOptions, finalImages());
        return release;
    }

private:
    [[nodiscard]] const std::shared_ptr<const ImageSet>& finalImages() const {
        return m_prepared.at(kindOf(m_finalSettings, m_finalOptions)).images;
    }

    [[nodiscard]] Settings settingsOf(const Candidate& candidate) const {
        return candidate.empty() ? m_experiment.settings : m_experiment.with(candidate);
    }

    /// Nobody sees a trial's curves, and the clock must not decide what it releases.
    void trimForTrial(Settings& settings) const {
        for (const char* key : {"training.learning_rate", "federated.client_lr"})
            if (settings.has(key))
                settings.set(key, settings.real(key) * m_trialRateFactor);
        constexpr std::int64_t never = 1'000'000'000;
        settings.set("monitoring.max_runtime_hours", {});
        settings.set("monitoring.log_interval", never);
        if (settings.integer("training.early_stopping_patience") == 0 &&
            !settings.flag("monitoring.early_failure_detection"))
            settings.set("monitoring.validate_every", never);
    }

    Experiment m_experiment;
    std::optional<Hosts> m_hosts;
    std::optional<AuditOptions> m_audit;
    double m_trialRateFactor = 1;
    std::map<std::string, Prepared> m_prepared;
    std::unique_ptr<ImageRecords> m_input;
    Settings m_finalSettings;
    TrainingOptions m_finalOptions;
};

} // namespace

std::shared_ptr<Workload> imageWorkload(const Experiment& experiment) {
    return std::make_shared<ImageWorkload>(experiment);
}

std::unique_ptr<ImageTraining> imageTrainingFor(const Settings& settings,
                                                const Metadata& metadata) {
    const auto options = TrainingOptions::from(settings, metadata.classes.size());
    const bool isPrivate = settings.flag("differential_privacy.enabled");
    const DpOptions dp = isPrivate ? DpOptions::from(settings) : DpOptions();
    if (!settings.flag("federated.enabled"))
        return isPrivate ? dpSgdTraining(options, dp) : plainTraining(options);
    auto federation = FederatedOptions::from(settings);
    federation.clients = metadata.clientSizes.size();
    return federatedTraining(options, federation, dp);
}

} // namespace pb
