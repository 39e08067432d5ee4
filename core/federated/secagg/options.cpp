#include "federated/secagg/options.h"

#include <algorithm>

namespace pb {
namespace {

constexpr const char* kEnabled = "secure_mpc.enabled";
constexpr const char* kThreshold = "secure_mpc.secret_sharing.threshold";
constexpr const char* kShares = "secure_mpc.secret_sharing.total_shares";
constexpr const char* kBits = "secure_mpc.quantization_bits";
constexpr const char* kRange = "secure_mpc.clipping_range";
constexpr const char* kResilience = "secure_mpc.dropout_resilience";
constexpr double kMostClients = 100'000;

std::optional<std::size_t> countOf(const Settings& settings, const std::string& key) {
    if (!settings.has(key))
        return std::nullopt;
    return static_cast<std::size_t>(settings.integer(key));
}

std::size_t sharesFor(const SecureAggregationOptions& options, std::size_t clients) {
    if (!options.totalShares) {
        const std::size_t wanted = options.threshold
                                       ? 2 * *options.threshold - 1
                                       : std::max(secagg::Layout::usualShares(clients),
                                                  2 * options.dropoutResilience.value_or(0) + 1);
        return std::min(clients, wanted);
    }
    const std::size_t shares = *options.totalShares;
    if (shares > clients)
        throw InputError(Message::tr("%1 shares need as many clients, and a round has %2. Use at "
                                     "most %2, or leave this out.")
                             .arg(shares)
                             .arg(clients),
                         kShares);
    if (shares < clients && shares % 2 == 0)
        throw InputError(Message::tr("A client keeps one share and has as many neighbours on "
                                     "either side. Use an odd number, or %1 for all the clients.")
                             .arg(clients),
                         kShares);
    return shares;
}

std::size_t thresholdFor(const SecureAggregationOptions& options, std::size_t shares) {
    const std::size_t majority = shares / 2 + 1;
    const std::size_t threshold = options.threshold.value_or(majority);
    if (threshold > shares)
        throw InputError(Message::tr("A secret has only %1 shares, so %2 can never be gathered. "
                                     "Use at most %1.")
                             .arg(shares)
                             .arg(threshold),
                         kThreshold);
    if (threshold < majority)
        throw InputError(Message::tr("With %1 of %2 shares, two separate groups could each reveal "
                                     "one of a client's secrets, and so its update. Use at least "
                                     "%3.")
                             .arg(threshold)
                             .arg(shares)
                             .arg(majority),
                         kThreshold);
    return threshold;
}

} // namespace

SettingSpecs SecureAggregationOptions::settings() {
    const SecureAggregationOptions defaults;
    const std::string modulus = std::to_string(secagg::kFieldModulus);
    return usedOnlyWith(
        kEnabled,
        {
            {.key = kEnabled,
             .kind = Kind::Flag,
             .label = Message::tr("Secure aggregation"),
             .help = Message::tr("The server sees only the sum of the clients' updates. This alone "
                                 "gives no formal guarantee."),
             .fallback = defaults.enabled,
             .aliases = {"privacy.secure_mpc"}},
            {.key = "secure_mpc.protocol",
             .kind = Kind::Choice,
             .label = Message::tr("Protocol"),
             .help = Message::tr("SecAgg+ hides each update under masks that cancel in the sum."),
             .fallback = "secagg_plus",
             .choices = {"secagg_plus"}},
            {.key = "secure_mpc.secret_sharing.scheme",
             .kind = Kind::Choice,
             .label = Message::tr("Sharing scheme"),
             .help = Message::tr("How clients share the secrets behind their masks, so that a "
                                 "round survives dropouts."),
             .fallback = "shamir",
             .choices = {"shamir"}},
            {.key = kThreshold,
             .kind = Kind::Integer,
             .label = Message::tr("Threshold"),
             .help = Message::tr("How many shares give a secret. It must be more than half of "
                                 "them, and by default is just that."),
             .range = {2, kMostClients}},
            {.key = kShares,
             .kind = Kind::Integer,
             .label = Message::tr("Shares"),
             .help = Message::tr("One for the client and one for each of its neighbours: an odd "
                                 "number, or all the clients of a round. By default, all of up to "
                                 "7 clients, 15 of 100 and 21 of 1,000."),
             .range = {2, kMostClients}},
            {.key = "secure_mpc.secret_sharing.field_modulus",
             .kind = Kind::Choice, // a number this large would not survive as a double
             .label = Message::tr("Field modulus"),
             .help = Message::tr("The prime 2⁶¹ − 1, modulo which shares are computed."),
             .fallback = modulus,
             .choices = {modulus}},
            {.key = kBits,
             .kind = Kind::Integer,
             .label = Message::tr("Quantisation bits"),
             .help = Message::tr("Each value of an update is rounded, without bias, to this many "
                                 "bits."),
             .fallback = defaults.quantisationBits,
             .range = {secagg::Quantiser::kFewestBits, secagg::Quantiser::kMostBits}},
            {.key = kRange,
             .kind = Kind::Real,
             .label = Message::tr("Value range"),
             .help = Message::tr("A public bound on each value of an update. Larger values "
                                 "saturate, and are counted. A wider range rounds more coarsely."),
             .fallback = defaults.clippingRange,
             .range = {1e-9, 1e9},
             .scale = Scale::Log},
            {.key = kResilience,
             .kind = Kind::Integer,
             .label = Message::tr("Dropout resilience"),
             .help = Message::tr("A round survives any this many dropouts, and aborts if more "
                                 "updates are missing. By default, it goes on while more than "
                                 "half of the updates and enough shares remain."),
             .range = {0, kMostClients}},
        });
}

void SecureAggregationOptions::complete(const Settings& settings, std::vector<Problem>& problems) {
    const SecureAggregationOptions options = from(settings);
    if (!options.enabled || !options.totalShares)
        return;
    try {
        std::ignore = options.layout(*options.totalShares);
    } catch (const InputError& error) {
        problems.push_back(error.problems().front());
    }
}

SecureAggregationOptions SecureAggregationOptions::from(const Settings& settings) {
    return {.enabled = settings.flag(kEnabled),
            .threshold = countOf(settings, kThreshold),
            .totalShares = countOf(settings, kShares),
            .dropoutResilience = countOf(settings, kResilience),
            .quantisationBits = static_cast<int>(settings.integer(kBits)),
            .clippingRange = settings.real(kRange)};
}

secagg::Layout SecureAggregationOptions::layout(std::size_t clients) const {
    if (clients < 2)
        throw InputError(Message::tr("The sum of one update hides nothing. Use at least two "
                                     "clients in a round, or turn secure aggregation off."),
                         kEnabled);
    const std::size_t shares = sharesFor(*this, clients);
    const std::size_t needed = thresholdFor(*this, shares);
    if (dropoutResilience.value_or(0) > shares - needed)
        throw InputError(Message::tr("With a threshold of %1 among %2 shares, the most dropouts "
                                     "that a round is sure to survive is %3. Use at most that, or "
                                     "more shares and clients.")
                             .arg(needed)
                             .arg(shares)
                             .arg(shares - needed),
                         kResilience);
    return {.clients = clients,
            .shares = shares,
            .threshold = needed,
            .fewestContributors =
                dropoutResilience ? clients - *dropoutResilience : clients / 2 + 1};
}

} // namespace pb
