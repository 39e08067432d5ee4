#pragma once

#include "base/shared_library.h"

#include <filesystem>
#include <optional>
#include <vector>

// Cumulative energy counters. They cover a whole device, whoever uses it.
namespace pb {

/// The sum of the RAPL zones of one kind, such as "package" or "dram".
class RaplCounter {
public:
    RaplCounter(const std::filesystem::path& powercap, std::string_view kind);
    /// Since the last call. Nothing if there are no readable zones, or one wrapped at an unknown
    /// limit.
    std::optional<double> takeJoules();

private:
    struct Zone {
        std::filesystem::path folder;
        std::optional<double> last;
    };
    std::vector<Zone> m_zones;
};

/// One NVIDIA card, through NVML.
class GpuCounter {
public:
    GpuCounter(const std::string& library, const std::string& busId);
    /// Since the last call. Nothing without NVML, or on a card older than Volta.
    std::optional<double> takeJoules();
    [[nodiscard]] std::optional<double> watts() const;
    [[nodiscard]] bool isShared() const;

private:
    SharedLibrary m_nvml;
    void* m_device = nullptr;
    std::optional<unsigned long long> m_lastMillijoules;
};

} // namespace pb
