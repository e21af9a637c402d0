// Every operation on a multi-page TIFF, through the real gridlens-cli.
#include "app/io/images/image_file.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

class StacksTest : public QObject {
    Q_OBJECT

private:
    /// The step with a file of noise for each further image that it takes.
    Step withImageFiles(const Step& bare) const {
        Step step = withNoiseImages({bare}, stack_.shape()).front();
        for (auto& [key, value] : step.values) {
            if (auto* image = std::get_if<NamedImage>(&value)) {
                image->name = key + ".tif";
                writeImageFile(folder_.filePath(toQString(image->name)), image->pixels);
            }
        }
        return step;
    }

    QTemporaryDir folder_;
    HostImage stack_ = noise("21x13x5:rgb8");

private Q_SLOTS:
    void initTestCase() { writeImageFile(folder_.filePath("in.tif"), stack_); }

    void runsInThreeDimensions_data() {
        QTest::addColumn<QString>("text");
        for (const Operation& operation : builtInOperations()) {
            QTest::newRow(operation.name.c_str()) << toQString(operation.name);
        }
        QTest::newRow("a volume") << "scan-convert:elevation=50";
    }

    void runsInThreeDimensions() {
        QFETCH(QString, text);
        Step step = withImageFiles(stepsFrom(text).front());
        step.workGroup = WorkGroup::fixed(4, 3, 2);
        const QString output = folder_.filePath(QString(QTest::currentDataTag()) + ".tif");
        QProcess cli;
        cli.setWorkingDirectory(folder_.path());
        cli.start(CLI_PATH, {"run", "in.tif", output, toQString(stepText(step)), "--repeat", "1", "--json"});
        QVERIFY(cli.waitForFinished(-1));
        QVERIFY2(cli.exitStatus() == QProcess::NormalExit && cli.exitCode() == 0,
                 cli.readAllStandardError().constData());

        const HostImage result = readImageFile(output).pixels;
        const Agreement agreement = checkAgainstReference(step, stack_, result);
        QVERIFY2(agreement.agrees(), agreement.firstWrong.english().c_str());

        const QJsonDocument report = QJsonDocument::fromJson(cli.readAllStandardOutput());
        QCOMPARE(report["input"]["depth"], 5);
        const QJsonArray launches = report["steps"][0]["launches"].toArray();
        QVERIFY(!launches.isEmpty());
        if (step.operation == "copy") { // sees any image as one line of bytes
            QCOMPARE(launches[0]["local"], QJsonArray{24});
            return;
        }
        // The launches that make a histogram's table do not lie on the image.
        const bool counts = step.operation == "threshold" || step.operation == "equalize";
        for (const QJsonValue launch : counts ? QJsonArray{launches.last()} : launches) {
            QCOMPARE(launch["local"], (QJsonArray{4, 3, 2}));
            QCOMPARE(launch["global"].toArray().size(), 3);
            QVERIFY(launch["global"][2].toInt() >= result.shape().depth);
        }
    }
};

GRIDLENS_SUITE(StacksTest, NoApplication)
#include "stacks_test.moc"
