// Runs the real gridlens without a display, and looks at the pictures that it saves.
#include "app/io/save_bytes.hpp"
#include "tests/support/suite.hpp"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class ScreenshotTest : public QObject {
    Q_OBJECT

private:
    struct Shot {
        int status = -1;
        QString messages;
        QImage picture;
    };

    Shot take(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}) {
            environment.remove(name);
        }
        environment.insert("XDG_CONFIG_HOME", folder_.filePath("settings"));
        QFile::remove(folder_.filePath("shot.png"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(WINDOW_PATH, QStringList{"--screenshot", "shot.png"} + arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardError(),
                QImage(folder_.filePath("shot.png"))};
    }

    static bool isMuchOf(const QImage& picture, QRgb colour) {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                count += picture.pixel(x, y) == colour ? 1 : 0;
            }
        }
        return count > 5000;
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void initTestCase() const {
        QImage flat(160, 120, QImage::Format_RGB888);
        flat.fill(qRgb(10, 60, 100));
        QVERIFY(flat.save(folder_.filePath("flat.png")));
    }

    void showsTheResultOfItsSteps() const {
        const Shot shot = take({"flat.png", "--step", "gain:factor=2", "--step=gain:factor=1,offset=5",
                                "--do", "side-by-side", "--size", "1300x800"});
        QVERIFY2(shot.status == 0, qPrintable(shot.messages));
        QCOMPARE(shot.picture.size(), QSize(1300, 800));
        QVERIFY(isMuchOf(shot.picture, qRgb(10, 60, 100)));
        QVERIFY(isMuchOf(shot.picture, qRgb(25, 125, 205)));
        QVERIFY(!QFileInfo::exists(folder_.filePath("settings")));
    }

    void followsACommandAfterTheSteps() const {
        const Shot shot = take({"flat.png", "--step", "gain:factor=2", "--do", "result", "--panel", "calls"});
        QVERIFY2(shot.status == 0, qPrintable(shot.messages));
        QCOMPARE(shot.picture.size(), QSize(1280, 720));
        QVERIFY(!isMuchOf(shot.picture, qRgb(10, 60, 100)));
        QVERIFY(isMuchOf(shot.picture, qRgb(20, 120, 200)));
    }

    void runsAKernelThatIsNamedButNotOneInAPipelineFile() const {
        const QByteArray kernel =
            R"(kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width,
                                                        int height, int pitch) {
            const int x = get_global_id(0), y = get_global_id(1);
            for (int c = 0; c < CHANNELS && x < width && y < height; ++c) dst[y * pitch + x * CHANNELS + c] = 70 * c + 7;
        })";
        gridlens::saveBytes(folder_.filePath("mine.cl"), kernel);
        const Shot named = take({"flat.png", "--step", "kernel:file=mine.cl"});
        QVERIFY2(named.status == 0, qPrintable(named.messages));
        QVERIFY(isMuchOf(named.picture, qRgb(7, 77, 147)));

        gridlens::saveBytes(
            folder_.filePath("theirs.json"),
            R"({"format": 1, "type": "pipeline", "steps": [{"op": "kernel", "values": {"file": "mine.cl"}}]})");
        const Shot theirs = take({"flat.png", "theirs.json"});
        QCOMPARE(theirs.status, 1);
        QVERIFY2(theirs.messages.contains("until you agree"), qPrintable(theirs.messages));
        QVERIFY(!theirs.picture.isNull() && !isMuchOf(theirs.picture, qRgb(7, 77, 147)));
    }

    void revealsALessonsStep() const {
        const Shot question = take({"--lesson", "2:1"});
        const Shot answer = take({"--lesson", "2:1", "--reveal"});
        QVERIFY2(question.status == 0 && answer.status == 0, qPrintable(question.messages + answer.messages));
        const QRect text(0, 100, 280, 560);
        QVERIFY(question.picture.copy(text) != answer.picture.copy(text));
    }

    void saysWhatWentWrong_data() const {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& words, int status, const QString& message) {
            QTest::newRow(qPrintable(words)) << words.split(' ') << status << message;
        };
        row("missing.png --step copy", 1, "missing.png");
        row("flat.png --step copy:wg=9999x9999", 1, "9999");
        row("flat.png flat.png", 2, "one image");
        row("--stepp copy", 2, "--step");
        row("--step flop", 2, "flop");
        row("--size 12", 2, "WxH");
        row("--lesson", 2, "needs a value");
        row("flat.png --lesson 13", 2, "lesson 13");
        row("flat.png --reveal", 2, "need a lesson");
        row("flat.png --panel sweap", 2, "sweep");
    }

    void saysWhatWentWrong() const {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Shot shot = take(arguments);
        QVERIFY2(shot.messages.contains(message), qPrintable(shot.messages));
        QCOMPARE(shot.status, status);
        QCOMPARE(shot.picture.isNull(), status == 2);
    }
};

GRIDLENS_SUITE(ScreenshotTest, QCoreApplication)
#include "screenshot_test.moc"
