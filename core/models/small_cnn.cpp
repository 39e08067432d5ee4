// A network that trains in seconds. It uses GroupNorm under every technique, so comparisons
// between techniques are of one model.

#include "models/activations.h"

#include "models/convolution.h"
#include "models/linear.h"
#include "models/norms.h"

namespace pb {

void buildSmallCnn(Parts& parts) {
    constexpr std::array<Convolution::Shape, 4> shapes = {
        {{3, 16, 5, 2}, {16, 32, 3, 2}, {32, 64, 3, 2}, {64, 64, 3, 1}}};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        Sequence& stage = i == 0 ? parts.beginStem() : parts.beginBlock();
        stage.add<Convolution>(parts, "conv" + number, shapes[i]);
        stage.add<GroupNorm>(parts, "norm" + number, shapes[i].out, 4);
        stage.add<Relu>();
    }
    parts.beginNeck().add<GlobalAveragePool>();
    addClassifier(parts, "fc", shapes.back().out);
}

} // namespace pb
