// Above 2 GiB, an offset kept in an int goes wrong in the last rows.
#include "gpu/analysis/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/support/engine_checks.hpp"

using namespace gridlens;
using namespace gridlens::check;

class HugeImageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (availableHostMemory() < 12'000'000'000) {
            QSKIP("This test needs 12 GB of free memory.");
        }
        input_ = noise("16411x16417:rgba16");
        QVERIFY(input_.shape().imageBytes() > 1ULL << 31);
    }

    void isRightToTheLastRow_data() {
        QTest::addColumn<int>("unused");
        for (const char* step :
             {"copy", "copy:variant=naive", "flip-h", "flip-v:variant=flat", "flip-hv:variant=naive",
              "flip-hv:variant=vector", "transpose", "gain:factor=0.7", "linear:alpha=separate,radius=5",
              "linear:alpha=separate,variant=vector"}) {
            QTest::newRow(step);
        }
    }

    void isRightToTheLastRow() {
        const Step step = stepsFrom(QTest::currentDataTag()).at(0);
        const HostImage output =
            runner_.preview({.input = input_, .steps = {step}, .poison = true}, {}).output;
        const Operation& operation = findOperation(step.operation);
        const Task task = operation.task(step.values, input_.shape());
        const int rows = 70; // the last of these lie beyond 2 GiB
        for (const int top : {0, output.shape().height / 2, output.shape().height - rows}) {
            const Region strip{0, top, 0, output.shape().width, rows};
            const Region source = operation.sourceRegion(task, strip);
            const HostImage expected = computeReference(step, crop(input_, source));
            const Region inside{0, top - operation.resultRegion(task, source).y, 0, strip.width, rows};
            QVERIFY2(identical(crop(output, strip), crop(expected, inside)),
                     qPrintable(QString("from row %1").arg(top)));
        }
    }

private:
    HostImage input_;
    DeviceRunner runner_{testDevice()};
};

QTEST_APPLESS_MAIN(HugeImageTest)
#include "huge_image_test.moc"
