#include "app/io/images/image_file.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/save_bytes.hpp"
#include "tests/helper/helper_processes.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace gridlens;
using namespace gridlens::check;

class UserKernelCliTest : public QObject {
    Q_OBJECT

private:
    struct Finished {
        int status = -1;
        QByteArray out;
        QString err;
    };

    void start(QProcess& process, const QString& line, const QStringList& environment = {}) const {
        process.setWorkingDirectory(folder_.path());
        process.start("env", QStringList{"XDG_CONFIG_HOME=" + folder_.filePath("config")} + environment +
                                 QStringList{CLI_PATH, "--device", "cpu"} + line.split(' '));
    }

    Finished cli(const QString& line, const QStringList& environment = {}) const {
        QProcess process;
        start(process, line, environment);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir folder_;
    HostImage gray_ = noise("37x21:gray8");

private Q_SLOTS:
    void initTestCase() {
        saveBytes(folder_.filePath("faulty.cl"), QByteArray::fromStdString(faultyText()));
        QVERIFY(QFile::copy(EXAMPLES_PATH "/race.cl", folder_.filePath("race.cl")));
        QVERIFY(QDir(folder_.path()).mkdir("in"));
        writeImageFile(folder_.filePath("in/a.png"), gray_);
        writeImageFile(folder_.filePath("in/b.png"), noise("16x16:gray8"));
    }

    void aPipelineFileKeepsTheKernel() {
        const QString path = folder_.filePath("p.json");
        const Pipeline pipeline{
            {{"kernel", {{"file", folder_.filePath("faulty.cl").toStdString()}, {"fault", 0.0}}}},
            {fromText("// \"größer\" \\ \t\n" + faultyText() + "\n")}};
        writePipelineFile(path, pipeline);
        QVERIFY(readPipelineFile(path) == pipeline);
        CHECK_CONTAINS(QString(encodePipeline(pipeline, path)), R"("file": "faulty.cl")");
        QCOMPARE(cli("run in/a.png twice.png --pipeline p.json --trust-kernels --repeat 1").status, 0);
        QVERIFY(identical(readImageFile(folder_.filePath("twice.png")).pixels, gray_));
    }

    void whatAKernelPrintsStaysOutOfTheJson() {
        const Finished once =
            cli("run in/a.png none kernel:file=faulty.cl,fault=6 --json --verify --repeat 3");
        QCOMPARE(once.status, 0);
        QCOMPARE(once.err.count("width 37\n"), 1);
        QCOMPARE(QJsonDocument::fromJson(once.out).object().value("verify").toObject().value("no_reference"),
                 true);
        const Finished much = cli("run in/a.png none kernel:file=faulty.cl,fault=7 --json --repeat 1");
        QVERIFY(QJsonDocument::fromJson(much.out).isObject());
        CHECK_CONTAINS(much.err, "is left out");
    }

    void theCommandLineSurvivesFaults_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("run") << "run in/a.png none kernel:file=faulty.cl,fault=5 --time-limit 0.3" << 1
                             << "limit of 0.3 s";
        QTest::newRow("sweep") << "sweep in/a.png kernel:file=faulty.cl,fault=5 --time-limit 0.3" << 1
                               << "limit of 0.3 s";
        QTest::newRow("tune") << "tune in/a.png kernel:file=faulty.cl,fault=4" << 1 << "crashed";
        QTest::newRow("survey") << "survey in/a.png r.json kernel:file=faulty.cl,fault=2" << 1
                                << "wrote outside";
        QTest::newRow("batch") << "batch in none kernel:file=faulty.cl,fault=5 --time-limit 0.3" << 1
                               << "limit of 0.3 s";
        QTest::newRow("no file") << "run in/a.png none kernel:file=gone.cl" << 1 << "gone.cl";
        QTest::newRow("an image") << "run in/a.png none kernel:file=in/a.png" << 1 << "not a kernel";
        QTest::newRow("no limit") << "run in/a.png none copy --time-limit 0" << 2 << "--time-limit must be";
        QTest::newRow("verify") << "verify kernel" << 2 << "no CPU reference";
        QTest::newRow("check") << "check in/a.png copy" << 2 << "kernel:file=";
    }

    void theCommandLineSurvivesFaults() {
        QFETCH(QString, line);
        QFETCH(QString, says);
        const Finished finished = cli(line);
        CHECK_CONTAINS(finished.err, says);
        QTEST(finished.status, "status");
    }

    void aBatchGoesOnAfterStrayWrites() {
        for (int i = 0; i < 6; ++i) {
            QVERIFY(
                QFile::copy(folder_.filePath("in/a.png"), folder_.filePath(QString("in/a%1.png").arg(i))));
        }
        const Finished batch = cli("batch in out kernel:file=faulty.cl,fault=1,wg=8x8 --jobs 1");
        QCOMPARE(batch.status, 1);
        CHECK_CONTAINS(batch.err, "Cannot filter “a.png”: Your kernel wrote outside");
        QCOMPARE(samplesOf(readImageFile(folder_.filePath("out/b.png")).pixels),
                 expectedOf("invert", noise("16x16:gray8")));
    }

    void theHelperEndsWithItsParent() {
        for (const int signal : {SIGKILL, SIGINT}) {
            std::signal(SIGINT, SIG_DFL); // a test in the background inherits it ignored
            QProcess process;
            start(process, "run in/a.png none kernel:file=faulty.cl,fault=6 kernel:file=faulty.cl,fault=5 "
                           "--time-limit 1000");
            process.setReadChannel(QProcess::StandardError);
            QTRY_VERIFY_WITH_TIMEOUT(process.peek(4096).contains("width 37"), patience);
            const QStringList helpers = helpersOf(process.processId());
            QCOMPARE(helpers.size(), 1);
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished(patience));
            QTRY_VERIFY_WITH_TIMEOUT(hasEnded(helpers[0]), patience);
        }
    }

    void theCommandLineChecks() {
        CHECK_CONTAINS(cli("check in/a.png kernel:file=race.cl", {"PATH=/nowhere"}).err,
                       "apt install oclgrind");
        if (!hasOclgrind()) {
            QSKIP("Oclgrind is not installed.");
        }
        const Finished race = cli("check in/a.png kernel:file=race.cl");
        QCOMPARE(race.status, 1);
        CHECK_CONTAINS(QString(race.out), "race.cl:15:");
        const Finished clean = cli("check in/a.png kernel:file=faulty.cl --json");
        QCOMPARE(clean.status, 0);
        QCOMPARE(QJsonDocument::fromJson(clean.out).object().value("clean"), true);
    }
};

GRIDLENS_SUITE(UserKernelCliTest, QCoreApplication)
#include "user_kernel_cli_test.moc"
