// Lesson files, their recordings, and the answers that follow from given times.
#include "app/io/save_bytes.hpp"
#include "app/learn/answer.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/lesson_text.hpp"
#include "gpu/helper/kernel_check.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/devices.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <numeric>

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
    return QString(bytesOf(MANUAL)).section("```json\n", 1).section("\n```\n", 0, 0).toUtf8();
}

/// The manual's lesson with a kernel, and a measured step that runs the same kernel.
QByteArray manualsKernelLesson() {
    const QString keys = QString(bytesOf(MANUAL)).section("```text\n", 1).section("\n]\n```", 0, 0);
    return R"({"format": 1, "type": "lesson", "title": "Mine", )" + keys.toUtf8() + R"(,
      {"image": "sample:noise:100x50:gray8", "question": "How many?", "ask": "work-items",
       "counts": [5000, 5056], "rows": [{"label": "It"}],
       "pipeline": [{"op": "kernel", "values": {"file": "darker.cl"}, "wg": "64"}]}]})";
}

/// Each different step that runs a kernel in a shipped lesson, with the format of its image.
void addShippedKernelRows() {
    QTest::addColumn<Step>("step");
    QTest::addColumn<QString>("format");
    for (const QString& path : shippedLessons()) {
        std::vector<Step> seen;
        for (LessonStep step : readLessonFile(path).steps) {
            step.measured.push_back(step.shown);
            for (const LessonSetup& setup : step.measured) {
                const Step& first = setup.steps.front();
                if (holdsUserKernel({first}) && std::ranges::count(seen, first) == 0) {
                    seen.push_back(first);
                    QTest::addRow("%s %s", qPrintable(QFileInfo(path).baseName()), stepText(first).c_str())
                        << first << setup.image.section(':', -1);
                }
            }
        }
    }
}

/// What a lesson's kernel without a `check` line must make of gray pixels, 300 to a row.
Samples wantedOfLessonKernel(const Step& step, const Samples& pixels, qsizetype count) {
    const auto valueOf = [&](const char* key, double otherwise) {
        return static_cast<int>(step.values.contains(key) ? std::get<double>(step.values.at(key))
                                                          : otherwise);
    };
    if (count == 1) {
        return {std::accumulate(pixels.begin(), pixels.end(), 0.0)};
    }
    Samples wanted(count);
    for (int i = 0; i < pixels.size(); ++i) {
        const int pixel = static_cast<int>(pixels[i]);
        if (count == 256) {
            ++wanted[pixel * valueOf("used", 256) / 256];
            continue;
        }
        const int x = i % 300;
        auto grain = static_cast<unsigned>(i);
        for (unsigned k = 0; k < 100 && x % 32 < valueOf("busy", 32); ++k) {
            grain =
                x / valueOf("run", 300) % 2 == 0 ? (grain ^ (grain >> 7)) + k : (grain + (grain >> 3)) ^ k;
        }
        const unsigned sum = pixel * 3 / 4 + grain % 64;
        wanted[i] = sum;
    }
    return wanted;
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
    std::unique_ptr<Runner> cpu_;

    Runner& cpu() {
        if (!cpu_) {
            cpu_ = makeRunner(chooseDevice(findDevices(), "cpu"));
        }
        return *cpu_;
    }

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
        QCOMPARE(lesson.steps.size(), 4U);
        CHECK_CONTAINS(lesson.steps[0].text, "100 × 50");
        QCOMPARE(lesson.steps[0].reveal, QStringList({"result", "grid"}));
        const LessonStep& step = lesson.steps[1];
        QCOMPARE(step.numbers, std::vector<double>({2, 8}));
        QVERIFY(step.measured[step.rows[0].setup].steps == stepsFrom("linear:variant=naive"));
        QVERIFY(step.measured[step.rows[1].setup] == step.shown);
        QCOMPARE(step.measured[0].image, "sample:card:320x200");

        const LessonStep& choice = lesson.steps[2];
        QVERIFY(choice.hasQuestion() && !choice.isMeasured() && choice.shown == step.shown);
        QCOMPARE(answerOf(choice, {}).right, Choices{1});
        QCOMPARE(choice.text.count('\n'), 3);
        QVERIFY(!lesson.steps[3].hasQuestion() && lesson.kernels().empty());
        QCOMPARE(lesson.steps[3].exercise, "tiled-mean");
    }

    void anExerciseMayBeAFileBesideTheLesson() {
        saveBytes(folder_.filePath("homework.json"), "{}");
        const Lesson lesson = readLessonFile(put(manualsExample().replace("tiled-mean", "homework.json")));
        QCOMPARE(lesson.steps.back().exercise, folder_.filePath("homework.json"));
    }

    void onlyCodeAndParagraphsAreMarkup() {
        const QString text =
            "A <b>\n `x<y` %1 & a ` alone\n\n<img src=\"a.png\">\n```c\n  a < b;\n\n`c`\n```\nEnd";
        QCOMPARE(plainWords(text), "A <b> x<y %1 & a ` alone\n<img src=\"a.png\">\n  a < b;\n\n`c`\nEnd");
        const QString html = lessonHtml(text, "Mono");
        QVERIFY2(!html.contains("<b>") && !html.contains("<img"), qPrintable(html));
        CHECK_CONTAINS(html, "small;\">x&lt;y</span> %1 &amp; a ` alone</p>");
        CHECK_CONTAINS(html, ">  a &lt; b;<br><br>`c`</span>");
        QCOMPARE(html.count("'Mono'"), 2);
        QVERIFY(hasLessonMarkup("`x`") && !hasLessonMarkup("<b>a ` alone</b>"));
    }

    void aKernelIsInTheTableInlineOrBesideTheLesson() {
        const std::vector<Step> listed = readLessonFile(put(manualsKernelLesson())).kernels();
        QCOMPARE(listed.size(), 1U); // though two steps run it
        CHECK_CONTAINS(toQString(valueText(listed[0].values.at(sourceKey))), "amount, 0);\n}");

        saveBytes(folder_.filePath("beside.cl"), "#include \"help.h\"");
        saveBytes(folder_.filePath("help.h"), "// help");
        const std::vector<Step> kernels =
            readLessonFile(put(R"({"format": 1, "type": "lesson", "title": "Mine", "steps": [{"text": "Two.",
                "pipeline": [{"op": "kernel", "values": {"file": "beside.cl"}},
                             {"op": "kernel", "values": {"source": ["one", "two"]}}]}]})"))
                .kernels();
        QCOMPARE(kernels.size(), 2U);
        QCOMPARE(valueText(kernels[0].values.at(sourceKey)), "#include \"help.h\"");
        QCOMPARE(valueText(kernels[0].values.at("#include help.h")), "// help");
        QCOMPARE(valueText(kernels[1].values.at(sourceKey)), "one\ntwo");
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
        row(R"("linear", "variant": "naive", "wg")", R"("kernel", "wg")", "steps[0].pipeline[0].values");
        row("sample:card:100x50", "sample:cart", "at steps[0].image: There is no sample 'cart'");
        row("sample:card:100x50", "gone.png",
            "steps[0].image is “gone.png”, and should be the name of a file");
        row(R"("title")", R"("recording": "gone.json", "title")", "recording is “gone.json”");
        row(R"("ratio")", R"("ratio-to-recording")", "at steps[1].ask: It needs a recording");
        row(R"(, "right": true)", R"(, "right": false)",
            "steps[2].choices should be a list in which a choice");
        row(R"("right": true)", R"("right": "yes")", "steps[2].choices[1].right is “yes”");
        row(R"("choices")", R"("rows": [], "choices")", "at steps[2].rows: There is no such key");
        row(R"("text": "Now share those reads in local memory.")", R"("show": [])",
            "steps[3].text is missing");
        row(R"("tiled-mean")", R"("lost.json")",
            "steps[3].exercise is “lost.json”, and should be the name of");
        row(R"("tiled-mean"})", R"("life"}, {"text": "More."})",
            "at steps[3].exercise: Only a lesson's last");
        row(R"("exercise")", R"("choices": [], "exercise")", "An exercise needs a step of its own");
        QTest::newRow("a long text") << manualsExample().replace("Now share", QByteArray(10'000, 'x'))
                                     << "should be at most 10,000 characters long";
        const auto kernelRow = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << manualsKernelLesson().replace(right, wrong) << message;
        };
        kernelRow(R"("darker.cl": [)", R"("dark.cl": [)", "file is “darker.cl”, and should be a name in");
        kernelRow(R"("darker.cl": [)", R"("empty.cl": [], "darker.cl": [)",
                  "kernels.empty.cl should be the text");
        kernelRow(R"("amount": 80)", R"("amuont": 80)", "values.amuont: There is no such key. Did you mean");
        kernelRow(R"("amount": 80)", R"("amount": 800)", "is 800, and should be a number from 0 to 255");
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

    void aLessonsKernelIsRecordedOnlyIfTrusted() {
        const QString times = folder_.filePath("mine.json");
        const QByteArray text =
            manualsKernelLesson().replace(R"("title")", R"("recording": "mine.json", "title")");
        QProcess recorder;
        recorder.start(RECORDER, {"cpu", times, put(text)});
        QVERIFY(recorder.waitForFinished(-1) && recorder.exitCode() == 2 && !QFile::exists(times));
        CHECK_CONTAINS(QString(recorder.readAllStandardError()), "runs the kernel darker.cl");
        QCOMPARE(QProcess::execute(RECORDER, {"cpu", times, put(text), "--trust-kernels"}), 0);

        const LessonStep step = readLessonFile(put(text)).steps[1];
        QCOMPARE(answerOf(step, step.recorded).figure, 5056);
        const Lesson changed = readLessonFile(put(QByteArray(text).replace("- amount", "+ amount")));
        QVERIFY(changed.steps[1].recorded.empty());
    }

    void theShippedLessonsKeepTheirNumbersAndEndInExercises() {
        QStringList exercises;
        for (const QString& path : shippedLessons()) {
            exercises << readLessonFile(path).steps.back().exercise;
            QCOMPARE(QFileInfo(path).fileName().section('-', 0, 0).toInt(), exercises.size());
        }
        QCOMPARE(exercises.join(','),
                 "invert,,transpose,,,tiled-transpose,tiled-mean,,,,histogram,reduction");
    }

    void lessonFiveComparesFusedWithUnfusedRuns() {
        const std::unique_ptr<Runner> runner = makeRunner(testDevice());
        const Lesson lesson = readLessonFile(shippedLessons().at(4));
        for (const LessonStep& step : {lesson.steps[0], lesson.steps[2]}) {
            for (const bool first : {true, false}) {
                const LessonSetup& setup = first ? step.measured.front() : step.measured.back();
                const Report report =
                    runner->preview({noise("64x32"), setup.steps, {.fuses = setup.fuses}}, {});
                QCOMPARE(std::ranges::count_if(report.steps, &StepReport::isFused),
                         first ? std::ssize(setup.steps) : 0);
            }
        }
    }

    void aShippedKernelIsRight_data() { addShippedKernelRows(); }

    void aShippedKernelIsRight() {
        QFETCH(Step, step);
        QFETCH(QString, format);
        const HostImage input = noise("300x71:" + format);
        const Samples made = samplesOf(cpu().preview({input, {step}}, {}).output);
        const std::optional<KernelCheck> reference = checkOf(step, input.shape());
        QCOMPARE(made, reference ? samplesOf(referenceOf({input, reference->steps}))
                                 : wantedOfLessonKernel(step, samplesOf(input), made.size()));
    }

    void noShippedKernelRacesOrStrays() {
        if (QStandardPaths::findExecutable("oclgrind").isEmpty()) {
            QSKIP("Oclgrind is not installed.");
        }
        for (const QString& path : shippedLessons()) {
            for (const Step& kernel : readLessonFile(path).kernels()) {
                const bool takesFloats =
                    valueText(kernel.values.at(sourceKey)).find("expects gray32f") != std::string::npos;
                const HostImage input = noise(takesFloats ? "45x39:gray32f" : "45x7:gray8");
                QVERIFY2(checkKernels(cpu(), {input, {kernel}}).back().empty(), stepText(kernel).c_str());
            }
        }
    }

    void everyShippedStepIsRecorded() {
        for (const QString& path : shippedLessons()) {
            for (const LessonStep& step : readLessonFile(path).steps) {
                QVERIFY2(step.recorded.size() == step.measured.size(), qPrintable(step.question));
                QVERIFY2(!step.hasQuestion() || !answerOf(step, step.recorded).right.empty(),
                         qPrintable(step.question));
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
        QCOMPARE(answerOf(fastest, runsOf({103, 100, 102}, 2)).right, Choices{3});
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

    void noiseThatTiesEverythingLeavesItToTheRecording() {
        for (LessonStep step : {asking(Ask::Slowest, 2), asking(Ask::Ratio, 2, {1.3, 4})}) {
            const std::vector<RunResult> runs = runsOf({100, 120}, 20);
            QVERIFY(answerOf(step, runs).noisy && !judgementOf(step, runs).isDecided());
            step.recorded = runsOf({100, 200});
            const Judgement judgement = judgementOf(step, runs);
            QVERIFY(judgement.isRight(1) && !judgement.isRight(0) && !judgement.isRight(2));
        }
        // Scattered times still answer a question whose ranges are wider than their scatter.
        QCOMPARE(answerOf(asking(Ask::Ratio, 2, {2}), runsOf({100, 120}, 20)).right, Choices{0});
    }

    void aPredictionIsRightOnEitherDevice() {
        LessonStep step = asking(Ask::Fastest, 3);
        step.recorded = runsOf({300, 200, 100});
        const Judgement judgement = judgementOf(step, runsOf({100, 200, 300}));
        QVERIFY(judgement.isRight(0) && !judgement.isRight(1) && judgement.isRight(2));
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
