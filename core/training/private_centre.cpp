#include "training/private_centre.h"

#include "models/centring.h"

#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <numeric>

namespace pb {

namespace {

constexpr double kSensitivity = 1 + 1e-4; // with room for rounding

const at::Tensor& centreOf(Model& model) {
    const auto& parameters = model.parameters().list();
    const auto centre = std::ranges::find(parameters, Centring::kName, &Parameter::name);
    TORCH_CHECK(centre != parameters.end(), "the model does not centre its features");
    return centre->value;
}

} // namespace

at::Tensor sumOfDirections(Model& model, const BatchSource& source, std::int64_t batchSize) {
    const ImageRecords& records = source.records;
    std::vector<double> shares;
    for (std::size_t unit = 0; unit < records.unitCount(); ++unit) {
        const std::size_t members = records.positionsOf(unit).size();
        shares.insert(shares.end(), members, 1 / static_cast<double>(members));
    }
    const BatchSource undistorted{records, {.normalisation = source.augmentation.normalisation}};
    const at::Tensor sum = at::zeros(centreOf(model).sizes(), at::kDouble);
    for (std::int64_t first = 0; first < std::ssize(shares); first += batchSize) {
        const auto counted = std::min<std::int64_t>(batchSize, std::ssize(shares) - first);
        std::vector<std::size_t> positions(counted);
        std::ranges::iota(positions, first);
        positions.resize(batchSize, first); // so that one record cannot change the others' rounding
        const at::Tensor features = undistorted.batch(model, positions, 0).features(model);
        sum.addmv_(directionsOf(features).narrow(0, 0, counted).to(at::kCPU, at::kDouble).t(),
                   at::tensor(at::ArrayRef(shares).slice(first, counted)));
    }
    return sum.to(at::kFloat);
}

PrivateCentre::PrivateCentre(Model& model, StepLedger steps, const TrainingState* checkpoint)
    : m_model(model), m_steps(std::move(steps)),
      m_isReleased(checkpoint != nullptr && checkpoint->tensors.contains("centre")) {
    if (m_isReleased)
        centreOf(model).copy_(checkpoint->tensors.at("centre"));
}

void PrivateCentre::release(const std::function<at::Tensor(const NoisyMean&)>& noisy) {
    const DpSgdPlan& plan = m_steps.plan();
    TORCH_CHECK(isDue());
    const SampledGaussian mechanism = plan.ceiling.planned.front().mechanism;
    m_steps.ledger().charge(mechanism);
    const double nominalUnits = static_cast<double>(plan.lotSize) / plan.mechanism.sampleRate;
    const at::Tensor& centre = centreOf(m_model);
    centre.copy_(noisy({centre.numel(), kSensitivity, mechanism.noiseMultiplier, nominalUnits}));
    m_isReleased = true;
}

void PrivateCentre::save(TrainingState& state) const {
    if (m_isReleased)
        state.tensors["centre"] = centreOf(m_model);
}

} // namespace pb
