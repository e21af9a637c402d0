// Above 2 GiB, an offset kept in an int goes wrong in the last rows.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/bands.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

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
              "linear:alpha=separate,variant=vector", "convert:to=rgb16,variant=vector",
              "gaussian:sigma=0.3,alpha=separate", "convolve:variant=unrolled"}) {
            QTest::newRow(step);
        }
    }

    void isRightToTheLastRow() {
        const Step step = stepsFrom(QTest::currentDataTag()).at(0);
        const HostImage output =
            runner_.preview({.input = input_, .steps = {step}, .options = {.poison = true}}, {}).output;
        const int rows = 70; // the last of these lie beyond 2 GiB
        for (const int top : {0, output.shape().height / 2, output.shape().height - rows}) {
            const Region strip{0, top, 0, output.shape().width, rows};
            const Band part = bandFor({step}, input_.shape(), strip);
            const HostImage expected = computeReference(part.steps[0], crop(input_, part.source));
            QVERIFY2(compareResult(step, input_, crop(output, strip), crop(expected, part.valid)).agrees(),
                     qPrintable(QString("from row %1").arg(top)));
        }
    }

private:
    HostImage input_;
    DeviceRunner runner_{testDevice()};
};

GRIDLENS_SUITE(HugeImageTest, NoApplication)
#include "huge_image_test.moc"
