#include "data/phantoms.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

enum Finding : std::uint8_t { Atrophy, EnlargedVentricles, Lesion, Normal, FindingCount };

/// 1 inside, 0 outside, with the soft edge of a real scan.
double inside(double distanceToEdge) {
    return std::clamp(0.5 + distanceToEdge / 0.05, 0.0, 1.0);
}

/// The measurements of one head. Those of a finding overlap the normal range a little, and pose,
/// contrast and noise vary widely, so a classifier needs real training and still makes errors.
class Head {
public:
    Head(Finding finding, RandomStream& random)
        : m_width(random.uniform(0.66, 0.78)), m_height(random.uniform(0.82, 0.92)),
          m_tilt(random.uniform(-0.25, 0.25)), m_x(random.uniform(-0.06, 0.06)),
          m_y(random.uniform(-0.06, 0.06)), m_gain(random.uniform(0.8, 1.15)),
          m_biasX(random.uniform(-0.15, 0.15)), m_biasY(random.uniform(-0.15, 0.15)),
          m_folds(std::floor(random.uniform(11, 16))), m_foldPhase(random.uniform(0, 6.3)),
          m_ventricles(finding == EnlargedVentricles ? random.uniform(1.15, 1.9)
                                                     : random.uniform(0.7, 1.25)),
          m_shrinkage(finding == Atrophy ? random.uniform(0.035, 0.11) : random.uniform(0, 0.045)),
          m_lesionContrast(finding == Lesion ? random.uniform(0.15, 0.4) : 0),
          m_lesionRadius(random.uniform(0.1, 0.2)), m_lesionDistance(random.uniform(0.35, 0.55)),
          m_lesionAngle(random.uniform(0, 2 * std::numbers::pi)) {}

    /// For x and y in [−1, 1].
    [[nodiscard]] double brightness(double x, double y) const {
        const double u = (m_cosine * (x - m_x) + m_sine * (y - m_y)) / m_width;
        const double v = (m_cosine * (y - m_y) - m_sine * (x - m_x)) / m_height;
        const double radius = std::sqrt(u * u + v * v);
        if (radius > 1.05)
            return 0;
        const double fold = std::sin(m_folds * std::atan2(v, u) + m_foldPhase + 3 * radius);
        const double groove = std::max(0.0, fold * fold * fold);
        const double fromMidline = std::abs(u) - m_ventricles * (0.09 + 0.5 * v * v);

        constexpr double fluid = 0.1;
        double tissue = 0.7 * inside(1 - radius); // scalp
        const auto paint = [&](double value, double depth) {
            tissue = std::lerp(tissue, value, inside(depth));
        };
        paint(fluid, 0.93 - radius);
        paint(0.42, 0.86 - m_shrinkage - groove * (0.03 + 2 * m_shrinkage) - radius); // cortex
        paint(0.62, 0.66 - m_shrinkage - 0.08 * fold - radius); // white matter
        paint(fluid, 0.065 * m_ventricles - std::hypot(fromMidline, 0.26 * v));
        tissue +=
            m_lesionContrast * inside(m_lesionRadius - std::hypot(u - m_lesionU, v - m_lesionV));
        return tissue * m_gain * (1 + m_biasX * x + m_biasY * y);
    }

private:
    double m_width, m_height, m_tilt, m_x, m_y;
    double m_gain, m_biasX, m_biasY;
    double m_folds, m_foldPhase, m_ventricles, m_shrinkage;
    double m_lesionContrast, m_lesionRadius, m_lesionDistance, m_lesionAngle;
    double m_cosine = std::cos(m_tilt);
    double m_sine = std::sin(m_tilt);
    double m_lesionU = m_lesionDistance * std::cos(m_lesionAngle);
    double m_lesionV = m_lesionDistance * std::sin(m_lesionAngle);
};

} // namespace

Catalogue phantomCatalogue(std::size_t count) {
    Catalogue catalogue{.classes = {"atrophy", "enlarged_ventricles", "lesion", "normal"},
                        .records = {}};
    for (std::size_t index = 0; index < count; ++index)
        catalogue.records.push_back(
            {.key = index, .group = index, .label = static_cast<int>(index % FindingCount)});
    return catalogue;
}

Pixels drawPhantom(std::size_t index, int size) {
    RandomStream random(RandomKey::fromSeed(0).derive("phantom", index));
    const Head head(static_cast<Finding>(index % FindingCount), random);
    const double noise = random.uniform(0.08, 0.18);
    const auto coordinate = [size](int pixel) { return (2 * pixel + 1.0) / size - 1; };
    Pixels pixels;
    pixels.reserve(static_cast<std::size_t>(size) * size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const double first = random.uniform();
            const double value = std::abs(head.brightness(coordinate(x), coordinate(y)) +
                                          noise * (first - random.uniform()));
            pixels.push_back(static_cast<std::uint8_t>(std::min(255.0, 255 * value)));
        }
    }
    return pixels;
}

} // namespace pb
