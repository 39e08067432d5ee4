// He et al. 2016, with torchvision's parameter names and initialisation.

#include "models/activations.h"

#include "models/convolution.h"
#include "models/linear.h"
#include "models/norms.h"

namespace pb {
namespace {

void addNorm(Sequence& layers, Parts& parts, const std::string& name, std::int64_t channels) {
    // Starting weights settle the kind. Their BatchNorm can be frozen, which isolates records too.
    const ModelOptions& options = parts.options();
    if (options.start ? !options.start->tensors.contains(name + ".running_mean")
                      : options.isolatesRecords)
        layers.add<GroupNorm>(parts, name, channels, 32);
    else
        layers.add<BatchNorm>(parts, name, channels);
}

class ResidualBlock : public Layer {
public:
    ResidualBlock(Parts& parts, const std::string& name, std::int64_t in, std::int64_t out) {
        const std::int64_t stride = in == out ? 1 : 2;
        m_branch.add<Convolution>(parts, name + ".conv1", Convolution::Shape{in, out, 3, stride});
        addNorm(m_branch, parts, name + ".bn1", out);
        m_branch.add<Relu>();
        m_branch.add<Convolution>(parts, name + ".conv2", Convolution::Shape{out, out});
        addNorm(m_branch, parts, name + ".bn2", out);
        if (in != out) {
            m_shortcut.add<Convolution>(parts, name + ".downsample.0",
                                        Convolution::Shape{in, out, 1, stride});
            addNorm(m_shortcut, parts, name + ".downsample.1", out);
        }
    }

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override {
        const at::Tensor branch = m_branch.forward(input, pass);
        return m_relu.forward(branch.add_(m_shortcut.forward(input, pass)), pass);
    }

    // Both paths end in a norm, which leaves the gradient that they share as it is.
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override {
        const at::Tensor gradient = m_relu.backward(outputGradient, pass);
        const at::Tensor branch = m_branch.backward(gradient, pass);
        const at::Tensor shortcut = m_shortcut.backward(gradient, pass);
        return branch.defined() ? branch.add_(shortcut) : branch;
    }

private:
    Sequence m_branch;
    Sequence m_shortcut;
    Relu m_relu;
};

} // namespace

void buildResNet18(Parts& parts) {
    std::int64_t channels = 64;
    Sequence& stem = parts.beginStem();
    stem.add<Convolution>(parts, "conv1", Convolution::Shape{3, channels, 7, 2});
    addNorm(stem, parts, "bn1", channels);
    stem.add<MaxPool>(); // commutes with ReLU, which then has a quarter of the work
    stem.add<Relu>();
    for (int layer = 1; layer <= 4; ++layer) {
        const std::string name = "layer" + std::to_string(layer);
        const std::int64_t out = layer == 1 ? channels : 2 * channels;
        parts.beginBlock().add<ResidualBlock>(parts, name + ".0", channels, out);
        parts.beginBlock().add<ResidualBlock>(parts, name + ".1", out, out);
        channels = out;
    }
    parts.beginNeck().add<GlobalAveragePool>();
    addClassifier(parts, "fc", channels);
}

} // namespace pb
