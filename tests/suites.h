#pragma once

#include <QObject>
#include <memory>

// All suites share one executable, because linking is the slow part of adding one.
namespace pb::tests {

std::unique_ptr<QObject> numericSuite();
std::unique_ptr<QObject> configSuite();
std::unique_ptr<QObject> filesSuite();
std::unique_ptr<QObject> tablesSuite();
std::unique_ptr<QObject> regressionTablesSuite();
std::unique_ptr<QObject> formatsSuite();
std::unique_ptr<QObject> hubSuite();
std::unique_ptr<QObject> languageSuite();
std::unique_ptr<QObject> costSuite();
std::unique_ptr<QObject> robustnessSuite();
std::unique_ptr<QObject> figuresSuite();
std::unique_ptr<QObject> plotsAndFormsSuite();
std::unique_ptr<QObject> comparisonFiguresSuite();
std::unique_ptr<QObject> compareWindowSuite();
std::unique_ptr<QObject> commandLineSuite();
std::unique_ptr<QObject> studySuite();
std::unique_ptr<QObject> tuningSuite();
std::unique_ptr<QObject> windowSuite();
std::unique_ptr<QObject> clusterSuite();
std::unique_ptr<QObject> shellWindowSuite();
std::unique_ptr<QObject> studyWindowSuite();
std::unique_ptr<QObject> tunerWindowSuite();
std::unique_ptr<QObject> statisticsSuite();
std::unique_ptr<QObject> reportsSuite();
std::unique_ptr<QObject> auditSuite();

} // namespace pb::tests
