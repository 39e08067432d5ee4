// A network that trains in seconds. It uses GroupNorm under every technique, so comparisons
// between techniques are of one model.

#include "models/activations.h"
#include "models/architectures.h"
#include "models/convolution.h"
#include "models/linear.h"
#include "models/norms.h"

namespace pb {

void buildSmallCnn(Sequence& network, Parts& parts, const ModelOptions& options) {
    constexpr std::array<Convolution::Shape, 4> shapes = {
        {{3, 16, 5, 2}, {16, 32, 3, 2}, {32, 64, 3, 2}, {64, 64, 3, 1}}};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        network.add<Convolution>(parts, "conv" + number, shapes[i]);
        network.add<GroupNorm>(parts, "norm" + number, shapes[i].out, 4);
        network.add<Relu>();
    }
    network.add<GlobalAveragePool>();
    network.add<Dropout>(options.dropout);
    network.add<Linear>(parts, "fc", shapes.back().out, options.classes);
}

} // namespace pb
