// Prints the seconds of each of some SecAgg+ rounds, from float updates to their mean.
// Usage: privacybench-secure-round LENGTH CLIENTS ROUNDS [noisy]
// With noisy, the clients add shares of Gaussian noise in 64-bit words instead of quantising.

#include "federated/secagg/options.h"
#include "federated/secagg/secure_sum.h"
#include "privacy/discrete_noise.h"
#include "training/device.h"

#include <chrono>
#include <cmath>
#include <iostream>

namespace pb {
namespace {

template <typename Word, typename Encode>
std::vector<Word> secureSum(const secagg::Layout& layout, std::size_t length, Encode encode) {
    const RandomKey key = RandomKey::fromOperatingSystem();
    std::vector<Word> sum(length);
    secagg::SecureSum<Word> round(layout, {sum}, key);
    std::vector<Word> words(length);
    for (std::size_t client = 0; client < layout.clients; ++client) {
        std::ignore = encode(key.derive("encoding", client), std::span(words));
        round.contribute(client, words);
    }
    if (!round.open())
        throw Error(round.abortReason());
    return sum;
}

void quantisedRound(std::span<const float> update, std::size_t clients, std::span<float> mean) {
    const SecureAggregationOptions options;
    const secagg::Quantiser quantiser = options.quantiser();
    const auto sum = secureSum<std::uint32_t>(
        options.layout(clients), update.size(),
        [&](const RandomKey& key, auto words) { return quantiser.encode(update, 1, key, words); });
    quantiser.decode<std::uint32_t>(sum, clients, mean);
}

void noisyRound(std::span<const float> update, std::size_t clients, std::span<float> mean) {
    const DistributedGaussian mechanism({clients, 1000, update.size(), 1, 1});
    const auto sum = secureSum<std::uint64_t>(
        secagg::Layout::needingEveryone(clients), update.size(),
        [&](const RandomKey& key, auto words) { return mechanism.encode(update, key, words); });
    mechanism.decode(sum, mean, static_cast<double>(clients));
}

void timeRounds(const std::vector<std::string>& arguments) {
    if (arguments.size() < 3)
        throw std::invalid_argument("Give LENGTH CLIENTS ROUNDS [noisy].");
    const bool isNoisy = arguments.back() == "noisy";
    std::vector<float> update(std::stoul(arguments[0]));
    std::vector<float> mean(update.size());
    RandomStream random(RandomKey::fromSeed(0));
    for (float& value : update)
        value = static_cast<float>(random.uniform(-0.1, 0.1));
    for (int round = std::stoi(arguments[2]); round > 0; --round) {
        const auto start = std::chrono::steady_clock::now();
        (isNoisy ? noisyRound : quantisedRound)(update, std::stoul(arguments[1]), mean);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::cout << taken.count() << '\n';
    }
    for (std::size_t i = 0; i < mean.size() && !isNoisy; ++i)
        if (!(std::abs(mean[i] - update[i]) < 1e-3))
            throw std::runtime_error("The mean is wrong.");
}

} // namespace
} // namespace pb

int main(int argc, char** argv) try {
    pb::prepareNumerics();
    pb::timeRounds({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
