#include "tests/numeric/check.h"
#include "tests/support.h"

namespace pb::tests {

class NumericTest : public QObject {
    Q_OBJECT

    const checks::Checks m_checks = checks::all();

private slots:
    void holds_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < m_checks.size(); ++index)
            QTest::newRow(m_checks[index].name.c_str()) << index;
    }

    void holds() {
        QFETCH(std::size_t, index);
        QVERIFY_THROWS_NO_EXCEPTION(m_checks[index].run());
    }
};

std::unique_ptr<QObject> numericSuite() {
    return std::make_unique<NumericTest>();
}

} // namespace pb::tests

#include "numeric_test.moc"
