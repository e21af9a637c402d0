// Lesson files, their recordings, and the answers that follow from given times.
#include "app/io/save_bytes.hpp"
#include "app/learn/answer.hpp"
#include "app/learn/lesson_file.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Ask = LessonStep::Ask;
using Choices = std::vector<std::size_t>;

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray manualsExample() {
    return QString(bytesOf(MANUAL)).section("```json\n", 1).section("```", 0, 0).toUtf8();
}

/// Within ±`spread`; a time of 0 is a run that the device refuses.
std::vector<RunResult> runsOf(const std::vector<double>& times, double spread = 0.1) {
    std::vector<RunResult> runs;
    runs.reserve(times.size());
    for (const double time : times) {
        runs.push_back({.state = time > 0 ? ResultState::Measured : ResultState::Unavailable,
                        .kernel = {time, time - spread, time + spread, 9}});
    }
    return runs;
}

LessonStep asking(Ask ask, std::size_t rows, const std::vector<double>& numbers = {}) {
    LessonStep step{.ask = ask, .numbers = numbers};
    for (std::size_t row = 0; row < rows; ++row) {
        step.rows.push_back({"row", row});
    }
    return step;
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString put(const QByteArray& bytes) {
        const QString path = folder_.filePath("lesson.json");
        saveBytes(path, bytes);
        return path;
    }

private Q_SLOTS:
    void theManualsExampleOpens_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << manualsExample();
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + manualsExample().replace("\n", "\r\n");
        QTest::newRow("sorted keys")
            << QJsonDocument::fromJson(manualsExample()).toJson(QJsonDocument::Compact);
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(wide(QString(manualsExample())));
    }

    void theManualsExampleOpens() {
        QFETCH(QByteArray, bytes);
        const QString path = put(bytes);
        QVERIFY(looksLikeLessonFile(path));
        const Lesson lesson = readLessonFile(path);
        QCOMPARE(lesson.title, "The price of a wider blur");
        QCOMPARE(lesson.steps.size(), 2U);
        CHECK_CONTAINS(lesson.steps[0].text, "100 × 50");
        QCOMPARE(lesson.steps[0].reveal, QStringList({"result", "grid"}));
        const LessonStep& step = lesson.steps[1];
        QCOMPARE(step.numbers, std::vector<double>({2, 8}));
        QVERIFY(step.measured[step.rows[0].setup].steps == stepsFrom("linear:variant=naive"));
        QVERIFY(step.measured[step.rows[1].setup] == step.shown);
        QCOMPARE(step.measured[0].image, "sample:card:320x200");
    }

    void aMistakeIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << manualsExample().replace(right, wrong) << message;
        };
        row(R"("format": 1)", R"("format": 2)", "from a newer Gridlens: its format is 2");
        row(R"("lesson",)", R"("pipeline",)", "it is not a lesson file");
        row(R"("lesson",)", R"("lesson")", "line 4, column");
        row(R"("limits")", R"("limts")", "at steps[1].limts: There is no such key. Did you mean 'limits'");
        row("[2, 8]", "[8, 2]", "steps[1].limits[1] is 2, and should be above the number before it");
        row("[18, 20, 28]", "[28]", "steps[0].counts should be a list of 2 to 5 items");
        row(R"("groups")", R"("blocks")", "steps[0].ask is “blocks”, and should be one of fastest");
        row(R"("Radius 3"})", R"("Radius 3", "time": "gpu"})", "steps[1].rows[1].time is “gpu”");
        row(R"("Radius 3")", R"(" ")", "steps[1].rows[1].label is “ ”, and should be some words");
        row(R"("grid")", R"("quit")", "steps[0].reveal[1] is “quit”");
        row(R"("radius": 3)", R"("radius": 300)", "at steps[1].pipeline[0].values.radius:");
        row(R"("linear", "variant": "naive", "wg")", R"("kernel", "wg")",
            "at steps[0].pipeline: A lesson runs only built-in operations");
        row("sample:card:100x50", "sample:cart", "at steps[0].image: There is no sample 'cart'");
        row("sample:card:100x50", "gone.png",
            "steps[0].image is “gone.png”, and should be the name of a file");
        row(R"("title")", R"("recording": "gone.json", "title")", "recording is “gone.json”");
        row(R"("ratio")", R"("ratio-to-recording")", "at steps[1].ask: It needs a recording");
    }

    void aMistakeIsNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString path = put(bytes);
        QVERIFY(looksLikeLessonFile(path));
        const QString error = errorOf(ErrorKind::File, [&] { readLessonFile(path); });
        CHECK_CONTAINS(error, "lesson.json");
        CHECK_CONTAINS(error, message);
    }

    void aRecordingFollowsTheSettings() {
        const QByteArray text =
            manualsExample().replace(R"("title")", R"("recording": "times.json", "title")");
        const QString path = put(text);
        // With the recording's name forgotten, the lesson would be written over.
        QCOMPARE(QProcess::execute(RECORDER, {"0", path}), 1);
        QCOMPARE(bytesOf(path), text);
        QCOMPARE(QProcess::execute(RECORDER, {"0", folder_.filePath("times.json"), path}), 0);

        const Lesson lesson = readLessonFile(put(QByteArray(text).replace("Radius", "Reach")));
        QCOMPARE(answerOf(lesson.steps[0], lesson.steps[0].recorded).right, Choices{2});
        QCOMPARE(lesson.steps[1].recorded.size(), 2U);
        CHECK_CONTAINS(toQString(stepText(lesson.steps[1].recorded[1].conditions.ran[0])), "radius=3");

        const Lesson changed = readLessonFile(put(QByteArray(text).replace(": 3}", ": 4}")));
        QCOMPARE(changed.steps[0].recorded.size(), 1U);
        QVERIFY(changed.steps[1].recorded.empty());
    }

    void everyShippedStepIsRecorded() {
        QCOMPARE(shippedLessons().size(), 8);
        for (const QString& path : shippedLessons()) {
            for (const LessonStep& step : readLessonFile(path).steps) {
                QVERIFY2(step.recorded.size() == step.measured.size(), qPrintable(step.question));
                QVERIFY2(!answerOf(step, step.recorded).right.empty(), qPrintable(step.question));
                for (const RunResult& run : step.recorded) {
                    CHECK_CONTAINS(toQString(run.conditions.device.name), "H100");
                    QCOMPARE(run.state, ResultState::Measured);
                }
            }
        }
    }

    void aRowWinsOnlyByARealDifference() {
        const LessonStep fastest = asking(Ask::Fastest, 3);
        QCOMPARE(answerOf(fastest, runsOf({300, 100, 200})).right, Choices{1});
        QCOMPARE(answerOf(asking(Ask::Slowest, 3), runsOf({300, 100, 200})).right, Choices{0});
        QCOMPARE(answerOf(fastest, runsOf({101, 100, 200})).right, Choices({0, 1}));
        QCOMPARE(answerOf(fastest, runsOf({130, 100, 120}, 20)).right, Choices{3});
        QCOMPARE(answerOf(fastest, runsOf({300, 0, 200})).right, Choices{2});
        QVERIFY(!answerOf(fastest, runsOf({300, 0, 0})).isDecided());
        QVERIFY(!answerOf(fastest, {}).isDecided());
    }

    void aRatioHoldsInEachRangeThatItsIntervalReaches() {
        LessonStep step = asking(Ask::Ratio, 2, {2, 8});
        QCOMPARE(answerOf(step, runsOf({100, 450})).figure, 4.5);
        QCOMPARE(answerOf(step, runsOf({100, 450})).right, Choices{1});
        QCOMPARE(answerOf(step, runsOf({100, 50})).right, Choices{0});
        QCOMPARE(answerOf(step, runsOf({100, 900})).right, Choices{2});
        QCOMPARE(answerOf(step, runsOf({100, 790}, 5)).right, Choices({1, 2}));
        QVERIFY(!answerOf(step, runsOf({100, 0})).isDecided());
        step.ask = Ask::RatioToRecording;
        step.recorded = runsOf({1, 45});
        QCOMPARE(answerOf(step, runsOf({100, 450})).figure, 10);
    }

    void eachRowTakesItsOwnTime() {
        using Time = LessonRow::Time;
        const LessonStep step{.rows = {{"", 0, Time::Upload},
                                       {"", 0, Time::Download},
                                       {"", 0, Time::RoundTrip},
                                       {"", 0, Time::Copy}}};
        std::vector<RunResult> runs = runsOf({100});
        runs[0].uploadNs = 2000;
        runs[0].downloadNs = 3000;
        runs[0].floorNs = 40;
        std::vector<double> medians;
        for (const std::optional<Timing>& time : answerOf(step, runs).times) {
            medians.push_back(time.value_or(Timing()).median);
        }
        QCOMPARE(medians, std::vector<double>({2000, 3000, 5100, 40}));

        // A run that was too slow to repeat has no transfers, and so no round trip.
        runs[0].state = ResultState::Dropped;
        QVERIFY(!answerOf(step, runs).times[2]);
    }
};

GRIDLENS_SUITE(LessonTest, QCoreApplication)
#include "lesson_test.moc"
