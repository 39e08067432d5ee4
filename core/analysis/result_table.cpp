#include "analysis/result_table.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace pb {
namespace {

std::string fixed(double value, int decimals) {
    std::string text = std::format("{:.{}f}", value, decimals);
    return text.find_first_not_of("-0.") == std::string::npos && text.starts_with('-')
               ? text.substr(1)
               : text;
}

/// A mean and its half width end at the same decimal place.
std::string formatted(double mean, std::optional<double> halfWidth, std::optional<int> decimals) {
    if (std::isinf(mean))
        return mean > 0 ? "∞" : "-∞";
    const double size = std::max(std::abs(mean), halfWidth.value_or(0) / 10);
    const bool isExtreme = size >= 1e7 || (!decimals && size > 0 && size < 1e-3);
    const int places = decimals.value_or(
        size > 0 ? std::max(0, 2 - static_cast<int>(std::floor(std::log10(size)))) : 0);
    const auto text = [&](double value) {
        return isExtreme ? std::format("{:.2e}", value) : fixed(value, places);
    };
    return halfWidth ? text(mean) + " ± " + text(*halfWidth) : text(mean);
}

} // namespace

ResultTable::Entry ResultTable::Entry::of(const std::optional<Estimate>& estimate, double scale,
                                          std::optional<int> decimals) {
    if (!estimate)
        return {};
    const double mean = scale * estimate->mean;
    const auto halfWidth =
        estimate->halfWidth ? std::optional(scale * *estimate->halfWidth) : std::nullopt;
    return {Message::verbatim(formatted(mean, halfWidth, decimals)), mean, halfWidth};
}

ResultTable::Entry ResultTable::Entry::of(std::optional<double> value,
                                          std::optional<int> decimals) {
    return value ? of(Estimate{*value}, 1, decimals) : Entry();
}

ResultTable::Entry ResultTable::Entry::ofCount(std::size_t count) {
    return of(static_cast<double>(count), 0);
}

bool ResultTable::hasPrivateEntries() const {
    return std::ranges::any_of(columns, [](const Column& column) {
        return std::ranges::any_of(column.entries, &Entry::isPrivate);
    });
}

void ResultTable::add(Column column) {
    if (!std::ranges::all_of(column.entries, &Message::empty, &Entry::text))
        columns.push_back(std::move(column));
}

} // namespace pb
