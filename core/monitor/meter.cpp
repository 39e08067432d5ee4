#include "monitor/meter.h"

#include "base/error.h"

namespace pb {
namespace {

constexpr double kJoulesPerKwh = 3.6e6;
constexpr double kWattsPerByte = 0.375e-9; // CodeCarbon 2's figure, as in the paper

void add(Energy& energy, std::optional<double> measured, std::optional<double> estimated,
         bool shared) {
    const EnergySource source = measured    ? EnergySource::Measured
                                : estimated ? EnergySource::Estimated
                                            : EnergySource::Missing;
    energy.kwh += measured.value_or(estimated.value_or(0)) / kJoulesPerKwh;
    energy.source = std::max(energy.source, source);
    energy.shared = shared;
}

ProcessUsage usageWithFreshPeak() {
    ProcessUsage::resetPeak();
    return ProcessUsage::now();
}

} // namespace

CostMeter::CostMeter(const MonitorOptions& options, const Hardware& hardware, Cost earlier,
                     const ProcessUsage& start)
    : m_options(options), m_hardware(hardware), m_cost(std::move(earlier)), m_last(start),
      m_packages(options.powercap, "package"), m_dram(options.powercap, "dram") {
    if (hardware.cuda && options.trackEnergy)
        m_gpu.emplace(options.nvmlLibrary, hardware.gpuBusId);
}

void CostMeter::count(const ProcessUsage& now) {
    const double seconds = now.wallSeconds - m_last.wallSeconds;
    const double cpuSeconds = now.cpuSeconds - m_last.cpuSeconds;
    m_cost.seconds += seconds;
    m_cost.cpuSeconds += cpuSeconds;
    m_cost.othersCpuSeconds += now.machineCpuSeconds - m_last.machineCpuSeconds - cpuSeconds;
    m_cost.peakCpuBytes = std::max(m_cost.peakCpuBytes, now.peakResidentBytes);
    m_cost.peakGpuBytes =
        std::max(m_cost.peakGpuBytes, static_cast<double>(peakGpuBytes(m_hardware)));
    if (m_options.trackEnergy)
        countEnergy(seconds, cpuSeconds, now.residentBytes);
    m_last = now;
}

void CostMeter::skip(const ProcessUsage& now) {
    m_packages.takeJoules();
    m_dram.takeJoules();
    if (m_gpu)
        m_gpu->takeJoules();
    m_last = now;
}

void CostMeter::countEnergy(double seconds, double cpuSeconds, double residentBytes) {
    // The constant keeps the coarse ticks of /proc/stat from marking a short run.
    const bool othersWereBusy = m_cost.othersCpuSeconds > 0.1 * m_cost.cpuSeconds + 0.05;
    const auto package = m_packages.takeJoules();
    add(m_cost.energy["cpu"], package, m_options.wattsPerCore * cpuSeconds,
        package && othersWereBusy);
    const auto dram = m_dram.takeJoules();
    add(m_cost.energy["memory"], dram, kWattsPerByte * residentBytes * seconds,
        dram && othersWereBusy);
    if (m_gpu) {
        Energy& gpu = m_cost.energy["gpu"];
        const auto watts = m_gpu->watts();
        add(gpu, m_gpu->takeJoules(), watts ? std::optional(*watts * seconds) : std::nullopt,
            gpu.shared || m_gpu->isShared());
    }
    m_cost.co2Kg = m_cost.totalKwh() * m_options.grid.gramsPerKwh / 1000;
}

CostMonitor::CostMonitor(const MonitorOptions& options, const Hardware& hardware, Cost earlier,
                         EventSink sink)
    : m_meter(options, hardware, std::move(earlier), usageWithFreshPeak()), m_sink(std::move(sink)),
      m_reported(m_meter.cost()), m_thread([this](const std::stop_token& stop) { watch(stop); }) {}

void CostMonitor::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    read(false);
    m_paused = paused;
}

Cost CostMonitor::finish() {
    m_thread = {};
    read(true);
    return m_meter.cost();
}

void CostMonitor::watch(const std::stop_token& stop) {
    std::condition_variable_any never;
    std::unique_lock lock(m_mutex);
    while (!never.wait_for(lock, stop, std::chrono::milliseconds(250),
                           [&] { return stop.stop_requested(); })) {
        try {
            read(false);
        } catch (const Error&) {
            continue; // a log that cannot be written fails the run at training's next event
        }
    }
}

void CostMonitor::read(bool mustReport) {
    const ProcessUsage usage = ProcessUsage::now();
    if (m_paused)
        m_meter.skip(usage);
    else
        m_meter.count(usage);

    // Reports thin out as a run goes on, so that a day's log stays small.
    const Cost& cost = m_meter.cost();
    const double seconds = cost.seconds - m_reported.seconds;
    if (!mustReport && seconds < std::max(0.2, cost.seconds / 200))
        return;
    Event event{"cost", Visibility::Public, cost.toNumbers()};
    event.values["resident_bytes"] = usage.residentBytes;
    if (!cost.energy.empty() && seconds > 0.1)
        event.values["watts"] = (cost.totalKwh() - m_reported.totalKwh()) * kJoulesPerKwh / seconds;
    m_reported = cost;
    m_sink(event);
}

} // namespace pb
