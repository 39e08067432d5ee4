#include "monitor/emissions.h"

#include "base/csv.h"
#include "base/text.h"
#include "monitor/process_usage.h"

#include <QDateTime>
#include <QSysInfo>
#include <thread>

namespace pb {
namespace {

std::string sources(const Cost& cost) {
    std::vector<std::string> parts;
    parts.reserve(cost.energy.size());
    for (const auto& [name, part] : cost.energy)
        parts.push_back(name + " " + toText(part.source) + (part.shared ? " (shared)" : ""));
    return join(parts, "; ");
}

} // namespace

std::string emissionsCsv(const Cost& cost, const Grid& grid, const Hardware& hardware,
                         const std::string& project, const std::string& runId) {
    const auto kwh = [&](const std::string& part) {
        return cost.energy.contains(part) ? cost.energy.at(part).kwh : 0;
    };
    const auto watts = [&](const std::string& part) {
        return formatExactly(kwh(part) * 3.6e6 / cost.seconds);
    };
    const bool readCpuCounter = cost.energy.at("cpu").source == EnergySource::Measured;
    const std::vector<std::pair<std::string, std::string>> cells = {
        {"timestamp", QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()},
        {"project_name", csvText(project)},
        {"run_id", csvText(runId)},
        {"experiment_id", csvText(runId)},
        {"duration", formatExactly(cost.seconds)},
        {"emissions", formatExactly(cost.co2Kg)},
        {"emissions_rate", formatExactly(cost.co2Kg / cost.seconds)},
        {"cpu_power", watts("cpu")},
        {"gpu_power", watts("gpu")},
        {"ram_power", watts("memory")},
        {"cpu_energy", formatExactly(kwh("cpu"))},
        {"gpu_energy", formatExactly(kwh("gpu"))},
        {"ram_energy", formatExactly(kwh("memory"))},
        {"energy_consumed", formatExactly(cost.totalKwh())},
        {"water_consumed", ""},
        {"country_name", csvText(grid.name)},
        {"country_iso_code", grid.code},
        {"region", ""},
        {"cloud_provider", ""},
        {"cloud_region", ""},
        {"os", csvText(QSysInfo::prettyProductName().toStdString())},
        {"python_version", ""},
        {"codecarbon_version", ""},
        {"cpu_count", std::to_string(std::thread::hardware_concurrency())},
        {"cpu_model", csvText(cpuModel())},
        {"gpu_count", hardware.cuda ? "1" : "0"},
        {"gpu_model", csvText(hardware.gpuName)},
        {"longitude", ""},
        {"latitude", ""},
        {"ram_total_size", formatNumber(static_cast<double>(physicalMemoryBytes()) / 0x1p30)},
        {"tracking_mode", readCpuCounter ? "machine" : "process"},
        {"cpu_utilization_percent", ""},
        {"gpu_utilization_percent", ""},
        {"ram_utilization_percent", ""},
        {"ram_used_gb", formatNumber(cost.peakCpuBytes / 0x1p30)},
        {"on_cloud", ""},
        {"pue", "1"},
        {"wue", ""},
        {"energy_source", sources(cost)},
    };
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (const auto& [name, value] : cells) {
        names.push_back(name);
        values.push_back(value);
    }
    return join(names, ",") + "\n" + join(values, ",") + "\n";
}

} // namespace pb
