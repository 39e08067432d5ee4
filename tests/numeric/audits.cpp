// Our own mechanisms under audit, sound and with planted faults.

#include "audit/audited_training.h"
#include "audit/canary_images.h"
#include "base/text.h"
#include "tests/numeric/runs.h"
#include "training/central.h"

namespace pb::checks {
namespace {

constexpr double kDelta = 1e-5;
constexpr std::size_t kClients = 8;
constexpr std::int64_t kLot = 8;

/// Central DP-SGD, or else a strategy.
using Technique = std::optional<Strategy::Kind>;

struct Lab {
    Lab(const Hardware& hardware, Technique technique) : technique(technique), setting(hardware) {
        setting.images = phantomSet(96, 16);
        setting.options.epochs = 2;
        if (technique)
            setting.clientSizes =
                partition(setting.images->catalogue, kClients, {}, RandomKey::fromSeed(3));
    }

    [[nodiscard]] std::unique_ptr<ImageTraining> training(const DpOptions& dp) const {
        if (!technique)
            return dpSgdTraining(setting.options, dp);
        const std::int64_t rounds = technique == Strategy::Distributed ? 24 : 2;
        return federatedTraining(
            setting.options,
            {.clients = kClients, .rounds = rounds, .strategy = Strategy{*technique}}, dp);
    }
    [[nodiscard]] Metadata metadata() const {
        const Catalogue& catalogue = setting.images->catalogue;
        return {catalogue.indicesWith(Role::Training).size(), catalogue.classes,
                setting.clientSizes};
    }
    TrainedModel run(std::unique_ptr<ImageTraining> audited, const AuditOptions& options,
                     MemoryHost& host) const {
        const auto& images = setting.images;
        const Outcome outcome =
            auditedTraining(std::move(audited),
                            {.host = &host,
                             .validation = std::make_shared<ImageRecords>(images, Role::Validation),
                             .images = images},
                            options, std::make_shared<ImageSet>(canaryImages(options.canaries, 16)))
                ->run(metadata(), ImageRecords(images, Role::Training), {},
                      Randomness::create(setting.seed, false));
        return dynamic_cast<const TrainedModel&>(*std::get<0>(outcome));
    }
    [[nodiscard]] double bound(std::unique_ptr<ImageTraining> audited,
                               const AuditOptions& options = {}) const {
        MemoryHost host;
        return OneRunBound::of(run(std::move(audited), options, host).canaries, kDelta).epsilon;
    }
    /// With the noise that ε = 1 needs.
    [[nodiscard]] DpOptions sound(Clipping::Rule rule = Clipping::Flat) const {
        DpOptions dp{.clipping = {0.5, rule}, .lotSize = kLot, .secure = false};
        dp.noiseFloor =
            training(dp)->plan(metadata(), ApproximateBudget(1, kDelta)).privacy.noiseMultiplier;
        return dp;
    }

    Technique technique;
    Setting setting;
};

void onlyFaultsExceedTheClaim(const Lab& lab, Clipping::Rule rule) {
    const DpOptions sound = lab.sound(rule);
    const double claimed =
        lab.training(sound)->plan(lab.metadata(), {}).privacy.epsilon.value_or(0);
    expectNear(claimed, 1, 0.1);
    const double found = lab.bound(lab.training(sound));
    expect(found <= claimed, formatNumber(found));

    DpOptions unclipped = sound;
    unclipped.clipping.margin = 1 - GradientCanaries::kOversize / 2; // while the noise stays
    DpOptions quiet = sound;
    quiet.noiseFloor = sound.noiseFloor.value_or(0) / kLot; // as many as there are clients
    for (const DpOptions& faulty : {unclipped, quiet}) {
        const double exposed = lab.bound(lab.training(faulty));
        expect(exposed > claimed + 0.5, formatNumber(exposed));
    }
}

void imagesExposeOnlyPlainTraining(const Hardware& hardware) {
    const AuditOptions images{.type = AuditOptions::Input, .canaries = 100};
    Lab lab(hardware, {});
    lab.setting.options = {.model = {"small_cnn", 4},
                           .hardware = hardware,
                           .optimiser = {.learningRate = 3e-3},
                           .epochs = 40,
                           .batchSize = 16,
                           .validateEvery = 100};
    const double plain = lab.bound(plainTraining(lab.setting.options), images);
    expect(plain > 1, formatNumber(plain));
    lab.setting.options.epochs = 5;
    expect(lab.bound(lab.training(lab.sound()), images) <= 1);
}

void auditsResumeAndChargeAsPlanned(const Lab& lab) {
    for (const auto type : {AuditOptions::Gradient, AuditOptions::Input}) {
        const AuditOptions options{.type = type, .canaries = 20};
        const DpOptions dp = lab.sound();
        MemoryHost unaudited;
        lab.setting.run(*lab.training(dp), unaudited);
        MemoryHost whole;
        const std::vector<Canary> expected = lab.run(lab.training(dp), options, whole).canaries;
        expect(whole.savedCharges() == unaudited.savedCharges());

        MemoryHost stopped;
        stopped.looksUntilStop = -whole.looksUntilStop * 2 / 3;
        expectThrows<Cancelled>([&] { lab.run(lab.training(dp), options, stopped); });
        expect(std::ranges::equal(lab.run(lab.training(dp), options, stopped).canaries, expected,
                                  {}, &Canary::score, &Canary::score));
    }
}

} // namespace

Checks audits(const std::string& device) {
    const Hardware hardware = Hardware::choose(device, "fp32");
    Checks checks = {
        {"images expose only plain training", [=] { imagesExposeOnlyPlainTraining(hardware); }}};
    const auto add = [&](const std::string& name, Technique technique, Clipping::Rule rule) {
        checks.push_back({"only faults exceed the claim of " + name,
                          [=] { onlyFaultsExceedTheClaim({hardware, technique}, rule); }});
        if (rule == Clipping::Flat)
            checks.push_back({name + " resumes and charges as planned",
                              [=] { auditsResumeAndChargeAsPlanned({hardware, technique}); }});
    };
    add("DP-SGD", {}, Clipping::Flat);
    add("DP-SGD with automatic clipping", {}, Clipping::Automatic);
    for (const auto& strategy : Strategy::kinds().entries())
        add(strategy.name, strategy.part, Clipping::Flat);
    return checks;
}

} // namespace pb::checks
