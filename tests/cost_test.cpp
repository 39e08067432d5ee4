#include "monitor/emissions.h"
#include "monitor/meter.h"
#include "tests/support.h"

namespace pb::tests {
namespace {

double joules(const Cost& cost, const std::string& part) {
    return cost.energy.at(part).kwh * 3.6e6;
}

/// Linux's powercap tree for two sockets, with zones that must not be counted twice.
class Powercap : public Scratch {
public:
    Powercap() {
        for (const auto& [zone, name] :
             QList<std::pair<QString, QByteArray>>{{"intel-rapl:0", "package-0"},
                                                   {"intel-rapl:1", "package-1"},
                                                   {"intel-rapl:0:0", "core"},
                                                   {"intel-rapl:0:1", "dram"},
                                                   {"intel-rapl:2", "psys"},
                                                   {"intel-rapl-mmio:0", "package-0"}}) {
            m_zones << zone;
            write(zone + "/name", name + '\n');
            write(zone + "/max_energy_range_uj", "100000000\n");
        }
        setJoules(90);
    }

    void setJoules(int joules) const {
        for (const QString& zone : m_zones)
            write(zone + "/energy_uj", QByteArray::number(joules * 1'000'000) + '\n');
    }

    [[nodiscard]] MonitorOptions options() const {
        return {.grid = {500}, .powercap = path().toStdString()};
    }

private:
    QStringList m_zones;
};

} // namespace

class CostTest : public QObject {
    Q_OBJECT

private slots:
    void estimatesFromTheProcessAlone() {
        CostMeter meter({.wattsPerCore = 6, .grid = {500}, .powercap = "/absent"}, {}, {}, {});
        meter.count({.wallSeconds = 100,
                     .cpuSeconds = 150,
                     .machineCpuSeconds = 900,
                     .residentBytes = 2e9});
        const Cost& cost = meter.cost();
        QCOMPARE(joules(cost, "cpu"), 900.0);
        QCOMPARE(joules(cost, "memory"), 75.0);
        QCOMPARE(cost.co2Kg, 975 / 3.6e6 / 2);
        QVERIFY(cost.isEstimated() && !cost.isShared());
    }

    void readsRaplAcrossAWrap() {
        const Powercap powercap;
        CostMeter meter(powercap.options(), {}, {}, {});
        powercap.setJoules(20);
        meter.count({.wallSeconds = 1, .cpuSeconds = 2, .machineCpuSeconds = 2});
        QCOMPARE(joules(meter.cost(), "cpu"), 60.0);
        QCOMPARE(joules(meter.cost(), "memory"), 30.0);
        QVERIFY(!meter.cost().isEstimated() && !meter.cost().isShared());

        meter.count({.wallSeconds = 2, .cpuSeconds = 4, .machineCpuSeconds = 6});
        QVERIFY(meter.cost().isShared());
    }

    void estimatesAWrapWithNoKnownLimit() {
        const Powercap powercap;
        QFile::remove(powercap.filePath("intel-rapl:1/max_energy_range_uj"));
        CostMeter meter(powercap.options(), {}, {}, {});
        powercap.setJoules(20);
        meter.count({.wallSeconds = 1, .cpuSeconds = 2});
        powercap.setJoules(21);
        meter.count({.wallSeconds = 2, .cpuSeconds = 4});
        QCOMPARE(joules(meter.cost(), "cpu"), 2 * 4 + 2.0);
        QCOMPARE(meter.cost().energy.at("cpu").source, EnergySource::Estimated);
    }

    void leavesOutPausesAndKeepsEarlierAttempts() {
        const Powercap powercap;
        const Cost earlier{.seconds = 7,
                           .energy = {{"cpu", {10 / 3.6e6, EnergySource::Estimated}}}};
        CostMeter meter(powercap.options(), {}, Cost::fromNumbers(earlier.toNumbers()), {});
        powercap.setJoules(95);
        meter.skip({.wallSeconds = 60});
        powercap.setJoules(96);
        meter.count({.wallSeconds = 61});
        QCOMPARE(meter.cost().seconds, 8.0);
        QCOMPARE(joules(meter.cost(), "cpu"), 12.0);
        QVERIFY(meter.cost().isEstimated());
    }

    void readsNvmlWhereItExists() {
        GpuCounter counter(FAKE_NVML, "0000:01:00.0");
        QCOMPARE(counter.takeJoules(), 5.0);
        QVERIFY(counter.isShared());
        QVERIFY(!GpuCounter(FAKE_NVML, "0000:02:00.0").takeJoules());
        QVERIFY(!GpuCounter("libabsent.so", "0000:01:00.0").takeJoules());
    }

    void gridIsTheUsersChoice() {
        QCOMPARE(Grid::of("france").code, "FRA");
        QCOMPARE(Grid::of("fra").name, "France");
        QCOMPARE_LT(Grid::of("FRA").gramsPerKwh, Grid::of("World").gramsPerKwh);
    }

    void writesCodeCarbonsColumns() {
        const Cost cost{
            .seconds = 3600, .energy = {{"cpu", {0.25, EnergySource::Estimated}}}, .co2Kg = 0.125};
        const QStringList lines = qs(emissionsCsv(cost, {}, {}, "=1+\"1\"", "id")).split('\n');
        QVERIFY(
            lines[0].startsWith("timestamp,project_name,run_id,experiment_id,duration,emissions,"));
        QCOMPARE(lines[0].split(',').indexOf("energy_source"), 38);
        VERIFY_CONTAINS(lines[1], ",\"'=1+\"\"1\"\"\",\"id\",\"id\",3600,0.125,");
        QCOMPARE(lines[1].split(',').at(lines[0].split(',').indexOf("cpu_power")), "250");
        QVERIFY(lines[1].endsWith(",cpu estimated"));
    }
};

std::unique_ptr<QObject> costSuite() {
    return std::make_unique<CostTest>();
}

} // namespace pb::tests

#include "cost_test.moc"
