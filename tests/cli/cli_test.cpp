#include "app/io/images/image_file.hpp"
#include "app/io/pipelines/command_text.hpp"
#include "app/io/results/result_file.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/tune/winners.hpp"
#include "tests/support/command_line.hpp"
#include "tests/support/suite.hpp"

#include <filesystem>

using namespace gridlens;
using namespace gridlens::check;

class CliTest : public QObject {
    Q_OBJECT

private:
    Finished cli(const QStringList& arguments, const QStringList& environment = {}) const {
        return folder_(arguments, environment);
    }

    Finished cli(const char* line, const QStringList& environment = {}) const {
        return folder_(line, environment);
    }

    HostImage read(const QString& name) const { return readImageFile(folder_.path() + "/" + name).pixels; }
    void write(const QString& name, const HostImage& image) const {
        writeImageFile(folder_.path() + "/" + name, image);
    }

    QByteArray bytesOf(const QString& name) const { return folder_.bytesOf(name); }

    CommandLine folder_;
    HostImage input_ = noise("113x57:rgb8");

private Q_SLOTS:
    void aSavedPipelineRunsAgainAndFurtherStepsFollowIt() {
        write("second.png", input_);
        QCOMPARE(
            cli("run second.png none flip-h add:image=second.png --save-pipeline p.json --repeat 1").status,
            0);
        const Finished again =
            cli("run second.png piped.png --pipeline p.json gain --round-trips --verify --json --repeat 1");
        QCOMPARE(again.status, 0);
        const std::vector<Step> steps{{"flip-h"}, {"add", {{"image", NamedImage{"", input_}}}}, {"gain"}};
        QVERIFY(identical(read("piped.png"), referenceOf({input_, steps})));
        QCOMPARE(at(again.json(), "round_trips"), true);
        QVERIFY(decodeResults(again.out.toUtf8(), "r").runs.at(0).conditions.roundTrips);

        const Finished wrong = cli("run second.png none --pipeline second.png");
        QCOMPARE(wrong.status, 1);
        CHECK_CONTAINS(wrong.err, "Cannot open “second.png”");
    }

    void initTestCase() { write("in.png", input_); }

    // Qt cannot remove a file whose name is not UTF-8.
    void cleanupTestCase() { std::filesystem::remove_all(folder_.path().toStdString()); }

    void listsDevices() {
        const QStringList two{"POCL_DEVICES=pthread basic", "POCL_MAX_WORK_GROUP_SIZE=64"};
        const Finished listed = cli("devices --json --device basic", two);
        QCOMPARE(listed.status, 0);
        int chosen = 0;
        for (const QJsonValueRef device : listed.json().toArray()) {
            if (at(device, "default").toBool()) {
                ++chosen;
                CHECK_CONTAINS(at(device, "name").toString(), "basic");
                QCOMPARE(at(device, "type"), "cpu");
                QCOMPARE(at(device, "max_work_group"), 64);
            }
        }
        QCOMPARE(chosen, 1);
        CHECK_CONTAINS(cli("devices", two).out, "pthread");
        const Finished refused = cli("run in.png none flip-h:wg=16x8 --device basic", two);
        QCOMPARE(refused.status, 1);
        CHECK_CONTAINS(refused.err, "at most 64");
        QCOMPARE(
            cli("run in.png none flip-h transpose linear:variant=vector --device=basic --verify --repeat 1",
                two)
                .status,
            0);
    }

    void explainsAMissingDriver() {
        const QTemporaryDir empty;
        const QStringList environment{"OCL_ICD_VENDORS=" + empty.path()};
        for (const char* line : {"devices", "devices --json", "run in.png none copy"}) {
            const Finished finished = cli(line, environment);
            QCOMPARE(finished.status, 1);
            CHECK_CONTAINS(finished.err, "No OpenCL device");
            CHECK_CONTAINS(finished.err, "pocl-opencl-icd");
        }
        QCOMPARE(cli("devices --json", environment).json(), QJsonArray());
        QCOMPARE(cli("ops", environment).status, 0);
    }

    void listsOperations() {
        const QJsonValue ops = cli("ops --json").json();
        QCOMPARE(at(ops, "6.name"), "gain");
        QCOMPARE(at(ops, "6.parameters.0.name"), "factor");
        QCOMPARE(at(ops, "6.parameters.0.default"), 1.5);
        QCOMPARE(at(ops, "6.variants"), (QJsonArray{"naive", "in-place", "vector", "auto"}));
        CHECK_CONTAINS(cli("ops").out, "a whole number from 1 to 64");
    }

    void runsAPipeline() {
        const char* steps = "flip-h:variant=naive,wg=32x4 linear:radius=2,wg=driver gain:factor=1.2";
        const Finished run =
            cli(qPrintable(QString("run in.png out.png %1 --repeat 4 --verify --json").arg(steps)));
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        QVERIFY(identical(read("out.png"), referenceOf({input_, stepsFrom(steps)})));
        const std::map<QString, QJsonValue> expected{
            {"format", 1},
            {"device.name", toQString(testDevice().name)},
            {"input", QJsonObject{{"width", 113}, {"height", 57}, {"depth", 1}, {"format", "rgb8"}}},
            {"repeats", 4},
            {"clock", "events"},
            {"verify.exact", true},
            {"steps.0.op", "flip-h"},
            {"steps.0.variant", "naive"},
            {"steps.0.bytes", 2 * 113 * 57 * 3},
            {"steps.0.launches.0", QJsonObject{{"kernel", "flip_h_naive"},
                                               {"global", QJsonArray{128, 60}},
                                               {"local", QJsonArray{32, 4}},
                                               {"groups", 60}}},
            {"steps.1.launches.0.local", QJsonValue::Null},
            {"steps.1.launches.0.groups", QJsonValue::Null}};
        for (const auto& [path, value] : expected) {
            QCOMPARE(at(run.json(), path), value);
        }
        for (const char* time : {"upload_ns", "kernel_ns", "download_ns", "steps.2.kernel_ns"}) {
            QVERIFY2(at(run.json(), time).toDouble() > 0, time);
        }
        CHECK_CONTAINS(cli("run sample:card:64x36 none flip-hv:variant=two-pass --repeat 7").out,
                       "median of 7");
        QCOMPARE(cli("run sample:card:64x36 none copy").out.count("no copy"),
                 testDevice().sharesHostMemory ? 2 : 0);
        QVERIFY(!QFile::exists(folder_.filePath("none")));
    }

    void chartsASweepWithoutADisplay() {
        const QStringList desktopGone{"POCL_MAX_WORK_GROUP_SIZE=16", "DISPLAY=", "QT_QPA_PLATFORM=xcb",
                                      "QT_LOGGING_RULES="};
        const Finished sweep =
            cli("sweep in.png flip-h:variant=naive --device cpu --json --chart s.svg", desktopGone);
        QCOMPARE(sweep.status, 0);
        QVERIFY2(!sweep.err.contains("QStandardPaths"), qPrintable(sweep.err));
        const QString best = at(sweep.json(), "best").toString().replace("x", " × ");
        QVERIFY(bytesOf("s.svg").contains(" " + best.toUtf8() + ", at "));
        QVERIFY(bytesOf("s.svg").contains("in.png, 113 × 57 rgb8"));
    }

    void refusesAChartWithoutAFont() {
        QFile fonts(folder_.filePath("fonts.conf"));
        QVERIFY(fonts.open(QFile::WriteOnly) && fonts.write("<fontconfig/>") > 0 && fonts.flush());
        const Finished sweep = cli("sweep in.png copy --device cpu --chart boxes.png",
                                   {"POCL_MAX_WORK_GROUP_SIZE=16", "FONTCONFIG_FILE=" + fonts.fileName()});
        QCOMPARE(sweep.status, 1);
        QVERIFY2(sweep.err.contains("needs a font"), qPrintable(sweep.err));
        QVERIFY(bytesOf("boxes.png").isEmpty());
    }

    void startsWithoutTheGraphicsLibraries() {
        const QString libraries = cli("--version", {"LD_TRACE_LOADED_OBJECTS=1"}).out;
        QVERIFY(libraries.contains("Qt6Core") && !libraries.contains("Qt6Gui"));
    }

    void sweepsWorkGroups() {
        const QStringList small{"POCL_MAX_WORK_GROUP_SIZE=16"};
        const Finished sweep =
            cli("sweep in.png flip-h:variant=naive,wg=3 --add 1x3,99 --csv s.csv --json", small);
        QCOMPARE(sweep.status, 0);
        const QJsonValue json = sweep.json();
        QCOMPARE(at(json, "format"), 1);
        QCOMPARE(at(json, "cells").toArray().size(), 25 + 3);
        QCOMPARE(at(json, "cells.6.wg"), "2x2");
        QVERIFY(at(json, "cells.6.kernel_ns").toDouble() > 0);
        CHECK_CONTAINS(at(json, "cells.9.unavailable").toString(), "at most 16");
        QCOMPARE(at(json, "cells.27.wg"), "3x1");
        QCOMPARE(at(json, "tied.0").toString("none"), at(json, "best").toString());
        QCOMPARE(bytesOf("s.csv").count("\nsweep,"), 28 + 2); // with the driver's choice and the floor
        const Sweep imported = decodeResults(sweep.out.toUtf8(), "s.json").sweeps.at(0);
        QCOMPARE(imported.cells.size(), 28);

        const Finished line = cli("sweep in.png flip-h:variant=flat --add 17", small);
        CHECK_CONTAINS(line.out,
                       QRegularExpression(R"(down:\n +1 +2 +4 +8 +16\n1 [^\n]*\[[^\n]*\n\[best\])"));
        CHECK_CONTAINS(line.out, "17x1             unavailable");
    }

    void aRunBecomesAResultAndACommandAgain() {
        const QString name = R"(-it's "a" $HOME `x` *;\.png)";
        write(name, input_);
        const Finished run =
            cli({"run", "--json", "--cache", "cold", "--repeat", "2", "--", name, "none", "linear"});
        const RunResult first = decodeResults(run.out.toUtf8(), "run.json").runs.at(0);
        QCOMPARE(first.kernel.samples.size(), 2);
        QVERIFY(first.floorNs > 0 && first.conditions.coldCache);
        QCOMPARE(first.commands.front().kind, Command::Kind::Upload);

        QProcess shell;
        shell.setWorkingDirectory(folder_.path());
        const QString line = toQString(runCommandText(first.conditions));
        shell.start("sh", {"-c", R"("$0" --json --repeat 1 )" + line.section(' ', 1), CLI_PATH});
        QVERIFY(shell.waitForFinished(-1));
        const RunResult again = decodeResults(shell.readAllStandardOutput(), "again.json").runs.at(0);
        QVERIFY(likeForLike(first.conditions, again.conditions) && again.conditions.coldCache);
        QVERIFY(again.conditions.asked == first.conditions.ran);
    }

    void surveysIntoAFileThatStaysRecorded() {
        const Finished survey = cli("survey sample:noise:64x48:rgba32f all.json copy --recorded",
                                    {"POCL_MAX_WORK_GROUP_SIZE=16", "POCL_MEMORY_LIMIT=1"});
        QCOMPARE(survey.status, 0);
        CHECK_CONTAINS(survey.out, "plain C++");
        for (const auto& [panel, words] :
             {std::pair("compare --axes one", "Kernel time: "), std::pair("round-trip", "Round trip: "),
              std::pair("sweep", " work-group "), std::pair("size", "plain C++"),
              std::pair("timeline:2", "Kernels take"), std::pair("samples", " took ")}) {
            QCOMPARE(cli(qPrintable(QString("show all.json --chart c.svg --panel ") + panel)).status, 0);
            QVERIFY2(bytesOf("c.svg").contains(words), panel);
        }
        CHECK_CONTAINS(cli("show all.json --chart c.svg --panel curve").err, "nothing for the chart 'curve'");
        CHECK_CONTAINS(cli("show all.json --chart c.svg --panel sweep:99").err, "but not 'sweep:99'");
        CHECK_CONTAINS(cli("show all.json").out, "1.00x");
        const Finished shown = cli("show all.json all.json --json --csv all.csv --trace all.trace");
        ResultSet merged = decodeResults(shown.out.toUtf8(), "merged.json");
        QCOMPARE(merged.runs.size(), 2 * (findOperation("copy").variants.size() + 1 + 4));
        QCOMPARE(merged.sweeps.size() + merged.series.size() + merged.profiles.size(), 6);
        for (const Conditions* conditions : merged.conditions()) {
            QCOMPARE(conditions->origin.kind, Origin::Kind::Recorded);
        }
        QVERIFY(bytesOf("all.csv").contains(",recorded,all.json,"));
        QVERIFY(bytesOf("all.trace").contains("(recorded)"));
    }

    void takesAnyFileName_data() {
        QTest::addColumn<int>("unused");
        for (const char* name : {"a b, c.png", "12:30[1].tif", "-dash.png", "--json.bmp", ":colon.png",
                                 "图像😀.PNG", "sample:card.png", "a=b%1.ppm"}) {
            QTest::newRow(name);
        }
    }

    void takesAnyFileName() {
        const QString name = QTest::currentDataTag();
        write(name, input_);
        const Finished run = cli({"run", name, name, "flip-v", "--repeat", "1"}); // over the input, too
        QCOMPARE(run.err, "");
        QVERIFY(identical(read(name), referenceOf({input_, stepsFrom("flip-v")})));
    }

    void takesANameThatIsNotUtf8() {
        const QString script =
            R"sh(cd "$1" && name=$(printf 'caf\351') && cp in.png "$name.png" && "$0" run "$name.png" "$name.bmp" flip-v --repeat 1 >/dev/null && mv "$name.bmp" latin.bmp)sh";
        QCOMPARE(QProcess::execute("sh", {"-c", script, CLI_PATH, folder_.path()}), 0);
        QVERIFY(identical(read("latin.bmp"), referenceOf({input_, stepsFrom("flip-v")})));
    }

    void failsClearly_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("--json") << 2 << "Usage:";
        QTest::newRow("rnu") << 2 << "Did you mean 'run'";
        QTest::newRow("ops extra") << 2 << "takes no argument";
        QTest::newRow("run in.png out.png") << 2 << "at least one step";
        QTest::newRow("run in.png none gain:factor=1,5") << 2 << "comma";
        QTest::newRow("run in.png none copy --repeat 0") << 2 << "from 1 to";
        QTest::newRow("run in.png none copy --repeat") << 2 << "needs a value";
        QTest::newRow("run in.png none copy --verfy") << 2 << "Did you mean '--verify'";
        QTest::newRow("run in.png none copy --transfer fast") << 2 << "pinned";
        QTest::newRow("verify blur") << 2 << "no operation 'blur'";
        QTest::newRow("run in.png none copy --device abacus") << 1 << "No device matches 'abacus'";
        QTest::newRow("sweep in.png") << 2 << "one step";
        QTest::newRow("sweep in.png copy --add wide") << 2 << "not a work-group size";
        QTest::newRow("sweep in.png copy --chart a.jpg") << 2 << "must end in .png, .svg or .pdf";
        QTest::newRow("sweep in.png copy --chart nowhere/a.png") << 1 << "folder does not exist";
        QTest::newRow("sweep in.png copy --csv nowhere/a.csv") << 1 << "folder does not exist";
        QTest::newRow("run in.png none copy --cache hot") << 2 << "warm or cold";
        QTest::newRow("run in.png none copy --csv a.csv") << 2 << "goes with sweep";
        QTest::newRow("survey in.png flip-h linear") << 2 << "must end in .json";
        QTest::newRow("show in.png") << 1 << "not text";
        QTest::newRow("tune in.png") << 2 << "one step";
        QTest::newRow("tune in.png copy:wg=64") << 2 << "Leave them out";
        QTest::newRow("tune --forget flip") << 2 << "no operation 'flip'";
        QTest::newRow("run in.png none copy --forget") << 2 << "goes with tune";
        QTest::newRow("tune missing.png copy") << 1 << "missing.png";
        QTest::newRow("run missing.png none copy --json") << 1 << "missing.png";
        QTest::newRow("run in.png out.xyz copy") << 1 << "out.xyz";
        QTest::newRow("run in.png nowhere/out.png copy") << 1 << "folder does not exist";
        QTest::newRow("run sample:noise:90000x90000 none copy") << 1 << "2 gigapixels";
    }

    void failsClearly() {
        QFETCH(int, status);
        QFETCH(QString, words);
        const Finished finished = cli(QTest::currentDataTag());
        QCOMPARE(finished.status, status);
        if (QString(QTest::currentDataTag()).contains(" --json")) {
            CHECK_CONTAINS(at(finished.json(), "error.message").toString(), words);
        } else {
            QCOMPARE(finished.out, "");
        }
        CHECK_CONTAINS(finished.err, words);
    }

    void saysWhatASaveLost() {
        const Finished run = cli("run sample:noise:9x9:rgba16 out.jpg copy --json --repeat 1");
        QCOMPARE(run.status, 0);
        CHECK_CONTAINS(run.err, "alpha");
        const QStringList notes = at(run.json(), "notes").toVariant().toStringList();
        QCOMPARE(notes.size() - notes.filter("timer's resolution").size(), 2);
    }

    void ignoresADecimalCommaLocale() {
        QCOMPARE(
            QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8")}),
            0);
        const QStringList german{"LOCPATH=" + folder_.path(), "LC_ALL=de_DE.UTF-8"};
        QCOMPARE(
            QProcess::execute("env", german + QStringList{"sh", "-c", "test $(locale decimal_point) = ,"}),
            0);
        const Finished run =
            cli("run in.png german.pfm gain:factor=0.125,offset=0.5,type=f32 --repeat 1", german);
        QVERIFY(identical(read("german.pfm"),
                          referenceOf({input_, stepsFrom("gain:factor=0.125,offset=0.5,type=f32")})));
        QVERIFY2(!run.out.contains(QRegularExpression("\\d,\\d\\d? ")), qPrintable(run.out));
    }

    void labelsTheHostClock() {
        const QStringList broken{"LD_PRELOAD=" FAULTY_DRIVER_PATH, "FAULTY_EVENT_TIMES=ticks",
                                 "ASAN_OPTIONS=verify_asan_link_order=0:use_sigaltstack=0:detect_leaks=0"};
        QCOMPARE(at(cli("run in.png none copy --json --repeat 1", broken).json(), "clock"), "host");
        CHECK_CONTAINS(cli("run in.png none copy --repeat 1", broken).out, "Host-clock time");
    }

    void runsInBandsOnASmallDevice() {
        const Finished run =
            cli("run sample:noise:6001x3001:rgba32f none flip-hv --device cpu --verify --json --repeat 1",
                {"POCL_MEMORY_LIMIT=1"});
        QCOMPARE(run.status, 0);
        QVERIFY(at(run.json(), "bands").toInt() > 1);
        QCOMPARE(at(run.json(), "verify.exact"), true);
    }

    void runsWhatTuneFound() {
        const QTemporaryDir config;
        const QStringList environment{"XDG_CONFIG_HOME=" + config.path()};
        const Finished tune = cli("tune in.png flip-v --json", environment);
        QCOMPARE(tune.status, 0);
        QCOMPARE(at(tune.json(), "saved"), true);
        QCOMPARE(at(tune.json(), "default.default"), true);
        const QJsonValue step =
            at(cli("run in.png none flip-v --json --repeat 1", environment).json(), "steps.0");
        QCOMPARE(at(step, "variant"), at(tune.json(), "winner.variant"));
        QCOMPARE(at(step, "launches.0.local.0").toInt(),
                 at(tune.json(), "winner.wg").toString().section('x', 0, 0).toInt());
        QCOMPARE(at(step, "remembered").toBool(), !at(tune.json(), "winner.default").toBool());
    }

    void saysWhatIsRememberedAndForgetsIt() {
        const QTemporaryDir config;
        const QStringList environment{"XDG_CONFIG_HOME=" + config.path()};
        Winners(config.filePath("gridlens/fastest.txt").toStdString())
            .remember(stepsFrom("flip-h:variant=flat,wg=32")[0], input_.shape(), testDevice());
        const char* line = "run in.png none copy flip-h --verify --repeat 1";
        const Finished run = cli(line, environment);
        QCOMPARE(run.status, 0);
        CHECK_CONTAINS(run.out, "flat");
        CHECK_CONTAINS(run.out, "flip-h ran as remembered");
        QCOMPARE(run.out.count("remembered"), 1);
        QCOMPARE(at(cli("tune --forget copy --json", environment).json(), "forgotten"), 0);
        CHECK_CONTAINS(cli("tune --forget", environment).out, "Forgot 1 choice ");
        QCOMPARE(cli(line, environment).out.count("remembered"), 0);
    }

    void tuneFailsIfItCannotSave() {
        const Finished tune = cli("tune in.png copy", {"XDG_CONFIG_HOME=" + folder_.filePath("in.png")});
        QCOMPARE(tune.status, 1);
        CHECK_CONTAINS(tune.out, "winner");
        CHECK_CONTAINS(tune.err, "could not be saved");
    }

    void verifiesOperations() {
        const Finished json = cli("verify copy --json");
        QCOMPARE(json.status, 0);
        QCOMPARE(at(json.json(), "passed"), 3 * 9);
        QCOMPARE(at(json.json(), "failed"), 0);
        QCOMPARE(cli("verify copy").out.count("exact"), 3 * 9);
    }

    void reportsAWrongResult() {
        const QStringList lazy{"LD_PRELOAD=" FAULTY_DRIVER_PATH, "FAULTY_SKIP_LAUNCHES=1",
                               "ASAN_OPTIONS=verify_asan_link_order=0:use_sigaltstack=0:detect_leaks=0"};
        QCOMPARE(cli("run in.png none flip-v --repeat 1").status, 0); // the driver earns its trust first
        const Finished run = cli("run in.png none flip-v --verify --repeat 1", lazy);
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "differs from the CPU reference");
        QCOMPARE(cli("verify copy").status, 0);
        const Finished verify = cli("verify copy", lazy);
        QCOMPARE(verify.status, 1);
        QCOMPARE(verify.out.count("WRONG"), 3 * 9);
    }
};

GRIDLENS_SUITE(CliTest, QCoreApplication)
#include "cli_test.moc"
