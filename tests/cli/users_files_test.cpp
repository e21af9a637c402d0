// The command line keeps the user's files, folders and computer from harm.
#include "app/io/images/image_file.hpp"
#include "app/io/pipelines/command_text.hpp"
#include "app/io/results/result_file.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/support/command_line.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

QByteArray fillingKernel(int value) {
    return "kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int "
           "pitch) {\n"
           " int x = get_global_id(0), y = get_global_id(1);\n"
           " if (x < width && y < height) dst[y * pitch + x] = " +
           QByteArray::number(value) + ";\n}\n";
}

} // namespace

class UsersFilesTest : public QObject {
    Q_OBJECT

private:
    CommandLine cli_;

private Q_SLOTS:
    void initTestCase() {
        cli_.put("secret/k.cl", fillingKernel(1));
        cli_.put("other/k.cl", fillingKernel(2));
        for (const char* name : {"a.png", "b.png", "secret/x.png"}) {
            writeImageFile(cli_.filePath(name), noise("20x9:gray8"));
        }
        cli_.put("a.json", cli_("run a.png none copy --repeat 1 --json").out.toUtf8());
        cli_.put("b.json", cli_.bytesOf("a.json"));
        cli_.put("notes.txt", "mine");
        cli_.put("foreign.json", R"({"device": "mine", "steps": ["a"]})");
        QCOMPARE(cli_("run a.png none copy --repeat 1 --save-pipeline p.json").status, 0);
        QVERIFY(QFile::link("a.png", cli_.filePath("link.png")));
    }

    void aSideOutputReplacesNoOtherFile_data() {
        QTest::addColumn<QString>("kept");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"show --csv a.json b.json", "a.json"},
            {"show --trace a.json b.json", "a.json"},
            {"show a.json --trace ./a.json", "a.json"},
            {"show a.json --csv notes.txt", "notes.txt"},
            {"show a.json --csv both --trace both", "both"},
            {"run a.png o.png copy --save-pipeline a.png", "a.png"},
            {"run a.png o.png copy --save-pipeline o.png", "o.png"},
            {"run a.png none copy --save-pipeline a.json", "a.json"},
            {"run a.png none --pipeline p.json gain --save-pipeline p.json", "p.json"},
            {"sweep a.png copy --chart link.png", "a.png"},
            {"sweep a.png add:image=b.png --chart b.png", "b.png"},
            {"sweep a.png copy --csv b.png", "b.png"},
            {"run a.png none copy --save-pipeline foreign.json", "foreign.json"},
            {"survey a.png foreign.json copy", "foreign.json"},
            {"survey a.png p.json copy", "p.json"}};
        for (const auto& [line, kept] : rows) {
            QTest::newRow(line) << kept;
        }
    }

    void aSideOutputReplacesNoOtherFile() {
        QFETCH(QString, kept);
        const QByteArray before = cli_.bytesOf(kept);
        const Finished refused = cli_(QTest::currentDataTag());
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.err, "Cannot save");
        QCOMPARE(cli_.bytesOf(kept), before);
    }

    void aSideOutputReplacesItsOwnKind() {
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(cli_("show a.json --csv table.txt --trace trace.json").status, 0);
            QCOMPARE(cli_("run a.png none copy --repeat 1 --save-pipeline q.json").status, 0);
        }
    }

    void aPipelinesKernelRunsOnlyIfTrusted() {
        cli_.put("named.json",
                 R"({"format": 1, "steps": [{"op": "kernel", "values": {"file": "secret/k.cl"}}]})");
        const QJsonObject step{{"op", "kernel"},
                               {"values", QJsonObject{{"source", QString(fillingKernel(1))}}}};
        cli_.put("held.json",
                 QJsonDocument(QJsonObject{{"format", 1}, {"steps", QJsonArray{step}}}).toJson());
        for (const QString file : {"named.json", "held.json"}) {
            for (const QString command :
                 {"run a.png made.png", "batch secret made", "survey a.png made.json", "check a.png"}) {
                const Finished refused = cli_(command.split(' ') + QStringList{"--pipeline", file});
                QCOMPARE(refused.status, 2);
                CHECK_CONTAINS(refused.err, "--trust-kernels");
            }
            QVERIFY(QDir(cli_.path()).entryList({"made*"}).isEmpty());
            QCOMPARE(
                cli_({"run", "a.png", "none", "--pipeline", file, "--trust-kernels", "--repeat", "1"}).status,
                0);
        }
    }

    void resultsHoldNoFolder() {
        const QString folder = cli_.filePath("secret/");
        const Finished run = cli_({"run", folder + "x.png", "none", "add:image=" + folder + "x.png",
                                   "kernel:file=" + folder + "k.cl", "--json", "--repeat", "1"});
        QCOMPARE(at(run.json(), "input_name"), "x.png");
        QVERIFY2(!run.out.contains("secret"), qPrintable(run.out));
        QVERIFY(!cli_("tune secret/x.png add:image=secret/x.png --json").out.contains("secret"));
        QCOMPARE(cli_("export secret/x.png program kernel:file=secret/k.cl").status, 0);
        QVERIFY(!cli_.bytesOf("program/main.cpp").contains("secret"));

        // An earlier release wrote whole paths.
        cli_.put("old.json",
                 QString(run.out).replace("x.png", "/secret/x.png").replace("k.cl", "/secret/k.cl").toUtf8());
        const Finished shown = cli_("show old.json --json --csv old.csv --trace old-trace.json");
        for (const QString& text :
             {shown.out, QString(cli_.bytesOf("old.csv")), QString(cli_.bytesOf("old-trace.json"))}) {
            CHECK_CONTAINS(text, "k.cl");
            QVERIFY2(!text.contains("secret"), qPrintable(text));
        }
    }

    void kernelsAndDevicesOfOneNameAreToldApart() {
        const Finished first = cli_("run a.png none kernel:file=secret/k.cl --json --repeat 1");
        const Finished second = cli_("run a.png none kernel:file=other/k.cl --json --repeat 1");
        cli_.put("1.json", first.out.toUtf8());
        cli_.put("2.json", second.out.toUtf8());
        cli_.put(
            "3.json",
            QString(second.out).replace(QRegularExpression(R"("index": \d+)"), R"("index": 7)").toUtf8());
        const QString table = cli_("show 1.json 2.json 3.json").out;
        QCOMPARE(table.count("k.cl #" + at(first.json(), "steps.0.source_hash").toString()), 1);
        QCOMPARE(table.count("k.cl #" + at(second.json(), "steps.0.source_hash").toString()), 2);
        QCOMPARE(table.count(" #7 "), 1);
        const Conditions conditions = readResultFile(cli_.filePath("3.json")).runs.at(0).conditions;
        CHECK_CONTAINS(toQString(runCommandText(conditions, {conditions.device, conditions.device})),
                       "--device 7");
    }

    void aCopiedCommandRunsWhateverTheNames() {
        const QString name = "secret/5\" disk, $(it's).png";
        writeImageFile(cli_.filePath(name), noise("20x9:gray8"));
        const Step step{"add", {{"image", name.toStdString()}}};
        QCOMPARE(parseStep(stepText(step)), step);
        const Conditions conditions{.device = testDevice(),
                                    .image = {.name = name.toStdString()},
                                    .asked = {step},
                                    .ran = {{"add", withoutFolders(step.values)}}};
        const Finished run = cli_.shell(
            toQString(runCommandText(conditions)).replace("gridlens-cli", "\"$0\"") + " --repeat 1");
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }

    void whatIsWrittenOpens() {
        ResultSet many{.runs = std::vector(2001, readResultFile(cli_.filePath("a.json")).runs.at(0))};
        writeResultFile(cli_.filePath("many.json"), many);
        cli_.put("more.json", cli_("show many.json a.json --json").out.toUtf8());
        QCOMPARE(readResultFile(cli_.filePath("more.json")).runs.size(), 2002U);
        const Finished tooMany = cli_("show many.json many.json many.json many.json many.json --json");
        CHECK_CONTAINS(at(tooMany.json(), "error.message").toString(),
                       "has 10,005 items, and Gridlens takes at most 10,000");
    }

    void aBatchFinishesWhenNobodyReads() {
        cli_.put("mixed/broken.png", "no image");
        for (int i = 0; i < 5; ++i) {
            cli_.put(QString("mixed/z%1.png").arg(i), cli_.bytesOf("a.png"));
        }
        cli_.shell(R"("$0" batch mixed piped copy --jobs 1 2>&1 | true)");
        QCOMPARE(QDir(cli_.filePath("piped")).entryList(QDir::Files).size(), 5);
        QCOMPARE(cli_.shell(R"(set -o pipefail; "$0" run a.png none copy --repeat 1 | true)").status, 0);
    }

    void aFailedExportLeavesNothing() {
        const char* line = "export sample:noise:4000x4000:gray8 big copy";
        QCOMPARE(cli_("run sample:noise:4000x4000:gray8 none copy --repeat 1").status,
                 0); // the compiler needs the disk too
        const Finished failed = cli_.shell(QString("ulimit -f 8000; \"$0\" ") + line);
        CHECK_CONTAINS(failed.err, "the disk does not take a file this large");
        QVERIFY(!QFileInfo::exists(cli_.filePath("big")));
        QCOMPARE(cli_(line).status, 0);
    }

    void worksWithoutACacheFolder() {
        const QStringList blocked{"XDG_CACHE_HOME=" + cli_.filePath("notes.txt"), "TMPDIR=" + cli_.path()};
        const Finished run = cli_("run a.png none copy --repeat 1", blocked);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const Finished told =
            cli_("run a.png none copy --device cpu", {"POCL_CACHE_DIR=" + cli_.filePath("notes.txt/pocl")});
        CHECK_CONTAINS(told.err, "cannot write to");
        QVERIFY(!told.err.contains("apt install pocl"));
    }

    void aFailureNamesItsCauseInJsonToo_data() {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const QByteArray copy = R"({"op": "copy"})";
        QTest::newRow("101 steps") << (copy + ",").repeated(100) + copy
                                   << "has 101 items, and Gridlens takes at most 100" << 0;
        QTest::newRow("comma") << copy + ",\n" << "no comma after the last item" << 2;
        QTest::newRow("comma in an object")
            << QByteArray("\n{\"op\": \"//,}\",}") << "column 14: JSON allows no comma" << 3;
        QTest::newRow("comment") << copy + " // mine\n" << "no comments" << 2;
    }

    void aFailureNamesItsCauseInJsonToo() {
        QFETCH(QByteArray, steps);
        QFETCH(QString, cause);
        QFETCH(int, line);
        cli_.put("bad.json", "{\"format\": 1,\n\"steps\": [" + steps + "]}");
        const QJsonValue error = at(cli_("run a.png none --pipeline bad.json --json").json(), "error");
        CHECK_CONTAINS(error["message"].toString(), cause);
        QVERIFY(!error["message"].toString().contains("damaged"));
        QCOMPARE(error["kind"], "file");
        QCOMPARE(error["file"], "bad.json");
        QCOMPARE(error["line"].toInt(), line);
    }

    void aBuildErrorHasItsPlaceInJson() {
        cli_.put("secret/bad.cl", fillingKernel(1).replace("dst[y", "nowhere[y"));
        const QJsonValue error = at(cli_("run a.png none kernel:file=secret/bad.cl --json").json(), "error");
        QCOMPARE(error["kind"], "build");
        QCOMPARE(error["file"], "bad.cl");
        QCOMPARE(error["line"], 3);
        QCOMPARE(at(cli_("run --json --nonsense").json(), "error.kind"), "usage");
    }

    void aBatchPassesOverAKernelThatMiscomputes() {
        const QString usual =
            at(cli_("run a.png none flip-h --json --repeat 1").json(), "steps.0.launches.0.kernel")
                .toString();
        const Finished batch = cli_("batch secret trusted flip-h",
                                    {"LD_PRELOAD=" FAULTY_DRIVER_PATH, "FAULTY_SKIP_KERNEL=" + usual,
                                     "XDG_CACHE_HOME=" + cli_.filePath("cache")});
        QCOMPARE(batch.status, 0);
        CHECK_CONTAINS(batch.err, "computes flip-h wrongly");
        QVERIFY(identical(readImageFile(cli_.filePath("trusted/x.png")).pixels,
                          referenceOf({noise("20x9:gray8"), stepsFrom("flip-h")})));
    }
};

GRIDLENS_SUITE(UsersFilesTest, QCoreApplication)
#include "users_files_test.moc"
