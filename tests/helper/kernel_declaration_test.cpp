#include "gpu/operations/catalog.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

class KernelDeclarationTest : public QObject {
    Q_OBJECT

private:
    HostImage gray_ = noise("37x21:gray8");

private Q_SLOTS:
    void paramLinesBecomeKeys() {
        Step step = fromText(
            std::string("  //param  low -1 1 0.5 a remark\r\n// parameters follow\n// param high 0 9 2\n") +
            head + ", float low, float high) {}");
        const std::vector<Parameter> parameters = findOperation("kernel").parametersFor(step.values);
        QCOMPARE(parameters.size(), 3U);
        QCOMPARE(parameters[1].name, "low");
        QCOMPARE(parameters[1].allowed.minimum, -1.0);
        QCOMPARE(std::get<double>(parameters[2].defaultValue), 2.0);
        const auto plan = [&] { planStep(step, gray_.shape(), paperGpu()); };
        step.values["high"] = 10.0;
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, plan), "from 0 to 9");
        step.values.erase("high");
        step.values["hihg"] = 1.0;
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, plan), "Did you mean");
        step = {"kernel"};
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, plan), "kernel:file=");
    }

    void aWrongDeclarationNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("says");
        const QString plain = head + QString(") {}");
        QTest::newRow("too few numbers")
            << "\n// param a 0 1\n" + plain << 2 << "a minimum, a maximum and a default";
        QTest::newRow("not finite") << "// param a 0 inf 1\n" + plain << 1
                                    << "a minimum, a maximum and a default";
        QTest::newRow("default outside") << "// param a 0 1 2\n" + plain << 1 << "between them";
        QTest::newRow("twice") << "// param a 0 1 0\n// param a 0 1 0\n" + plain << 2 << "already";
        QTest::newRow("reserved") << "// param wg 0 1 0\n" + plain << 1 << "another name";
        QTest::newRow("no argument") << "// param a 0 1 0\n" + plain << 2 << "int pitch, float a)";
        QTest::newRow("an int") << "// param a 0 1 0\n" + QString(head) + ",\n int a) {}" << 3 << "'float a'";
        QTest::newRow("not const") << QString(plain).remove("const ") << 1 << "Argument 1";
        QTest::newRow("other name") << "\n" + QString(plain).replace("filter", "blur") << 2
                                    << "kernel void filter(";
        QTest::newRow("commented out") << "/*" + plain + "*/" << 1 << "or a function 'kernel void filter(";
        QTest::newRow("empty") << "" << 1 << "or a function 'kernel void filter(";
    }

    void aWrongDeclarationNamesItsLine() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, says);
        try {
            planSteps({{"copy"}, fromText(text.toStdString())}, gray_.shape(), paperGpu());
            QFAIL("It was accepted.");
        } catch (const Error& error) {
            CHECK_CONTAINS(QString(error.what()), says);
            QCOMPARE(linesOf(problemsIn(error.buildLog())), QList{line});
        }
    }

    void readsEachDriversLog() {
        const std::vector<SourceProblem> wanted{{7, 13, Message::verbatim("expected ';' after expression")}};
        QVERIFY(problemsIn("error: /a b/tempfile_Xy.cl:7:13: expected ';' after expression\nDevice failed") ==
                wanted);
        QVERIFY(
            problemsIn("error: /t.cl:7:13 <Spelling=<command line>:1:16>: expected ';' after expression") ==
            wanted);
        QVERIFY(problemsIn("<kernel>:2:1: warning: odd\n<kernel>:7:13: error: expected ';' after "
                           "expression\n  x = 1\n  ^") == wanted);
    }
};

GRIDLENS_SUITE(KernelDeclarationTest, QCoreApplication)
#include "kernel_declaration_test.moc"
