// Dosovitskiy et al. 2021, with timm's parameter names. The tokens between blocks stay in fp32,
// as under PyTorch's autocast, since they are long sums.

#include "models/activations.h"
#include "models/attention.h"
#include "models/linear.h"
#include "models/norms.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>

namespace pb {
namespace {

/// Cuts images into [records, patches, pixels], in the memory order of the embedding's weight.
class Patches : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& /*pass*/) override {
        const std::int64_t across = input.size(2) / kVitPatch;
        return input.permute({0, 2, 3, 1})
            .view({-1, across, kVitPatch, across, 3 * kVitPatch})
            .transpose(2, 3)
            .reshape({-1, across * across, 3 * kVitPatch * kVitPatch});
    }
    at::Tensor backward(const at::Tensor& /*outputGradient*/, const Pass& /*pass*/) override {
        return {};
    }
};

/// Puts the class token in front, and adds the positions.
class Tokens : public Layer {
public:
    Tokens(Parts& parts, std::int64_t patches, std::int64_t width)
        : m_precision(parts.placement().precision),
          m_classToken(parts.add("cls_token", {1, 1, width}, {.normalDeviation = 1e-6})),
          m_positions(parts.add("pos_embed", {1, patches + 1, width}, {.normalDeviation = 0.02})) {}

    at::Tensor forward(const at::Tensor& input, const Pass& /*pass*/) override {
        return at::cat({m_classToken.value.expand({input.size(0), -1, -1}), input.to(at::kFloat)},
                       1)
            .add_(m_positions.value);
    }

    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override {
        if (m_positions.isTrained() && pass.mode == Mode::Record) {
            m_classToken.recorded.keep(outputGradient.select(1, 0).clone(), pass.recordsPerUnit);
            m_positions.recorded.keep(outputGradient.clone(), pass.recordsPerUnit);
        } else if (m_positions.isTrained()) {
            m_positions.gradient.copy_(outputGradient.sum(0));
            m_classToken.gradient.copy_(m_positions.gradient.narrow(1, 0, 1));
        }
        return outputGradient.slice(1, 1).to(m_precision).contiguous();
    }

private:
    at::ScalarType m_precision;
    Parameter& m_classToken;
    Parameter& m_positions;
};

/// Keeps the first token. Only that one reaches the head, so the last block need not work on the
/// others once it has attended to them.
class ClassToken : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& /*pass*/) override {
        m_tokens = input.size(1);
        return input.narrow(1, 0, 1).contiguous();
    }
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& /*pass*/) override {
        return at::constant_pad_nd(outputGradient, {0, 0, 0, m_tokens - 1});
    }

private:
    std::int64_t m_tokens = 0;
};

/// The input plus a branch that starts with a norm and ends with a linear layer. That layer records
/// the gradient that it is given, so neither sum may be made in place of its argument. The branch
/// may keep only the first tokens.
class Residual : public Layer {
public:
    Residual(Parts& parts, const std::string& norm, std::int64_t width,
             const std::function<void(Sequence&)>& addRest)
        : m_precision(parts.placement().precision) {
        m_branch.add<LayerNorm>(parts, norm, width, m_precision);
        addRest(m_branch);
    }

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override {
        const at::Tensor output = m_branch.forward(input, pass).to(at::kFloat);
        return output.add_(input.narrow(1, 0, output.size(1)));
    }
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override {
        const at::Tensor gradient = m_branch.backward(outputGradient.to(m_precision), pass);
        gradient.narrow(1, 0, outputGradient.size(1)).add_(outputGradient);
        return gradient;
    }

private:
    at::ScalarType m_precision;
    Sequence m_branch;
};

/// The class token, normalised, as [records, width].
class ClassFeatures : public Layer {
public:
    ClassFeatures(Parts& parts, std::int64_t width) {
        m_norm.add<LayerNorm>(parts, "norm", width, at::kFloat);
    }

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override {
        return m_norm.forward(input, pass).squeeze(1);
    }
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override {
        return m_norm.backward(outputGradient.unsqueeze(1), pass);
    }

private:
    Sequence m_norm;
};

} // namespace

void buildVit(Parts& parts, std::int64_t width) {
    const std::int64_t across = parts.options().imageSize / kVitPatch;
    Sequence& stem = parts.beginStem();
    stem.add<Patches>();
    stem.add<Linear>(parts, "patch_embed.proj",
                     std::vector<std::int64_t>{width, 3, kVitPatch, kVitPatch});
    stem.add<Tokens>(parts, across * across, width);
    for (int index = 0; index < kVitBlocks; ++index) {
        const std::string name = "blocks." + std::to_string(index);
        Sequence& block = parts.beginBlock();
        block.add<Residual>(parts, name + ".norm1", width, [&](Sequence& branch) {
            branch.add<Linear>(parts, name + ".attn.qkv", std::vector{3 * width, width});
            branch.add<Attention>();
            if (index == kVitBlocks - 1)
                branch.add<ClassToken>();
            branch.add<Linear>(parts, name + ".attn.proj", std::vector{width, width});
        });
        block.add<Residual>(parts, name + ".norm2", width, [&](Sequence& branch) {
            branch.add<Linear>(parts, name + ".mlp.fc1", std::vector{4 * width, width});
            branch.add<Gelu>();
            branch.add<Linear>(parts, name + ".mlp.fc2", std::vector{width, 4 * width});
        });
    }
    parts.beginNeck().add<ClassFeatures>(parts, width);
    addClassifier(parts, "head", width);
}

} // namespace pb
