#pragma once

#include "monitor/cost.h"
#include "monitor/counters.h"
#include "monitor/options.h"
#include "monitor/process_usage.h"
#include "training/device.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pb {

/// Adds up a run's cost from the differences between readings.
class CostMeter {
public:
    CostMeter(const MonitorOptions& options, const Hardware& hardware, Cost earlier,
              const ProcessUsage& start);

    void count(const ProcessUsage& now);
    /// Leaves out what was used since the last reading.
    void skip(const ProcessUsage& now);
    [[nodiscard]] const Cost& cost() const { return m_cost; }

private:
    void countEnergy(double seconds, double cpuSeconds, double residentBytes);

    MonitorOptions m_options;
    Hardware m_hardware;
    Cost m_cost;
    ProcessUsage m_last;
    RaplCounter m_packages;
    RaplCounter m_dram;
    std::optional<GpuCounter> m_gpu;
};

/// Reads a meter on its own thread, more often than any counter wraps, and reports "cost" events.
class CostMonitor {
public:
    CostMonitor(const MonitorOptions& options, const Hardware& hardware, Cost earlier,
                EventSink sink);

    void setPaused(bool paused);
    /// Stops, and reports a last reading.
    Cost finish();

private:
    void watch(const std::stop_token& stop);
    void read(bool mustReport);

    std::mutex m_mutex;
    CostMeter m_meter;
    EventSink m_sink;
    bool m_paused = false;
    Cost m_reported;
    std::jthread m_thread; // last, so that it stops before the rest is destroyed
};

} // namespace pb
