// What users' kernels make, and what `check` finds in them, whatever ran before.
#include "app/io/images/image_file.hpp"
#include "gpu/helper/helper_runner.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/runtime/devices.hpp"
#include "tests/helper/helper_processes.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/command_line.hpp"
#include "tests/support/suite.hpp"

#include <QStringEncoder>

#include <csignal>
#include <future>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// For gray images. `body` starts on line 4, and has x, y and the pixel's index i.
QByteArray grayKernel(const QByteArray& body) {
    return head +
           QByteArray(") {\n const int x = get_global_id(0), y = get_global_id(1), i = y * pitch + x;\n"
                      " if (x >= width || y >= height) return;\n") +
           body + "\n}\n";
}

Step stepOf(const QByteArray& body) {
    return fromText(grayKernel(body).toStdString());
}

constexpr const char* brightOnly = "if (src[i] > 10) dst[i] = src[i];";

} // namespace

class KernelResultsTest : public QObject {
    Q_OBJECT

private:
    Samples samplesIn(const QString& name) const {
        return samplesOf(readImageFile(cli_.filePath(name)).pixels);
    }

    /// The lines that `check` names in k.cl.
    QList<int> checkedLines(const QByteArray& body, const char* line = "check in.png kernel:file=k.cl --json",
                            const QStringList& environment = {}) const {
        cli_.put("k.cl", grayKernel(body));
        const Finished check = cli_(line, environment);
        QList<int> lines;
        for (const QJsonValue problem : at(check.json(), "problems").toArray({QJsonObject{{"line", -1}}})) {
            lines << problem["line"].toInt();
        }
        return lines;
    }

    CommandLine cli_;
    std::unique_ptr<Runner> router_ = makeRunner(testDevice());
    Runner& runner_ = *router_;

private Q_SLOTS:
    void initTestCase() {
        writeImageFile(cli_.filePath("in.png"), noise("70x40:gray8"));
        writeImageFile(cli_.filePath("labels.png"), imageFrom("4x1:gray8", {0, 1, 2, 3}));
    }

    void unwrittenSamplesAreZeroAndCounted() {
        for (const TransferMode mode : {TransferMode::Pageable, TransferMode::Pinned, TransferMode::Mapped,
                                        TransferMode::HostPointer}) {
            Request request{imageFrom("4x1:gray8", {200, 201, 202, 203}), {stepOf(brightOnly)}, {mode}};
            request.options.keepResults = true;
            QVERIFY(runner_.preview(request, {}).pictureNotes.empty());
            request.input = imageFrom("4x1:gray8", {1, 50, 2, 3});
            const Report report = runner_.measure(request, 3, {});
            QCOMPARE(samplesOf(report.output), Samples({0, 50, 0, 0}));
            CHECK_CONTAINS(toQString(report.pictureNotes.at(0)), "leaves 3 of 4 samples unwritten");
        }
    }

    void writtenZerosAreNotCounted() {
        QVERIFY(runner_.measure({imageFrom("3x1:gray32f", {0, 1, 0}), {stepOf("dst[i] = src[i];")}}, 1, {})
                    .pictureNotes.empty());
    }

    void everyRepeatStartsAnew() {
        const Step adding = stepOf("dst[i] += src[i]; ((global SAMPLE*)src)[i] = 9;");
        const Request request{imageFrom("3x1:gray8", {1, 2, 3}), {adding}};
        for (const int repeats : {1, 7}) {
            QCOMPARE(samplesOf(runner_.measure(request, repeats, {}).output), Samples({1, 2, 3}));
        }
        QCOMPARE(samplesOf(request.input), Samples({1, 2, 3}));
    }

    void aRowsPaddingShowsNoEarlierImage() {
        const Step peeking = stepOf("dst[i] = src[y * pitch + width];");
        runner_.preview({imageFrom("16x1:gray8", Samples(16, 77)), {{"copy"}, stepOf("dst[i] = src[i];")}},
                        {});
        QCOMPARE(samplesOf(runner_.preview({imageFrom("2x1:gray8", {5, 5}), {{"copy"}, peeking}}, {}).output),
                 Samples({0, 0}));
    }

    void localMemoryShowsNoEarlierImage() {
        Step tiled = stepOf("local SAMPLE tile[8]; if (src[i] > 10) tile[x] = src[i];\n"
                            "barrier(CLK_LOCAL_MEM_FENCE); dst[i] = tile[7 - x];");
        tiled.workGroup = WorkGroup::fixed(8, 1);
        for (int run = 0; run < 40; ++run) { // a driver's threads take turns by chance
            const double value = run % 2 == 0 ? 200 : 0;
            const HostImage input = imageFrom("8x4:gray8", Samples(32, value));
            QCOMPARE(samplesOf(runner_.preview({input, {tiled}}, {}).output), samplesOf(input));
        }
    }

    void headersAreIncludedAsTheCompilerWould() {
        cli_.put("sub/once.h", "#pragma once\nint one(void) { return 1; }\n\n\n");
        const QByteArray start = "#if CHANNELS == 3\n#include \"once.h\"\n#else /* gray */\n#include "
                                 "<once.h>\n#endif\n#include \"once.h\"\n";
        cli_.put("sub/arms.cl", start + grayKernel("dst[i] = src[i] + one();"));
        const Finished run = cli_("run labels.png o.png kernel:file=sub/arms.cl --repeat 1");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(samplesIn("o.png"), Samples({1, 2, 3, 4}));
        cli_.put("sub/arms.cl", "#if 0\n#include \"once.h\"\n#endif\n" + grayKernel("nonsense;"));
        CHECK_CONTAINS(cli_("run labels.png none kernel:file=sub/arms.cl").err, "Line 7 of arms.cl");
    }

    void aBatchLeaksNoFileIntoAnother() {
        cli_.put("mask.cl", grayKernel(brightOnly));
        QVERIFY(QDir(cli_.path()).mkdir("leak"));
        for (int i = 0; i < 6; ++i) {
            writeImageFile(cli_.filePath(QString("leak/%1.png").arg(i)),
                           imageFrom("4x2:gray8", Samples(8, i % 2 == 0 ? 200 : 0)));
        }
        const Finished batch = cli_("batch leak out kernel:file=mask.cl flip-h --jobs 1");
        QCOMPARE(batch.status, 0);
        CHECK_CONTAINS(batch.err, "1.png, 3.png, 5.png: mask.cl leaves 8 of 8 samples unwritten");
        for (int i = 0; i < 6; ++i) {
            QCOMPARE(samplesIn(QString("out/%1.png").arg(i)), Samples(8, i % 2 == 0 ? 200 : 0));
        }
    }

    void autoObeysARequiredSize() {
        Step step = fromText("__attribute__((reqd_work_group_size(16, 4, 1))) " +
                             grayKernel("dst[i] = get_local_size(0);").toStdString());
        const HostImage input = noise("300x9:gray8");
        const Report report = runner_.preview({input, {step}}, {});
        QCOMPARE(samplesOf(report.output), Samples(2700, 16));
        QCOMPARE(report.steps.at(0).plan.launches.at(0).local, (Size3{16, 4, 1}));
        QCOMPARE(runner_.resolve({input, {step}}, {}).at(0).workGroup, WorkGroup::fixed(16, 4));
        step.workGroup = WorkGroup::fixed(8, 8);
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner_.preview({input, {step}}, {}); }),
                       "requires work-groups of 16");
    }

    void aSweepRulesOutSizesThatMakeAnotherPicture() {
        Step step = stepOf("if (get_local_id(0) < 8) dst[i] = 1;");
        step.workGroup = WorkGroup::fixed(8, 1);
        const Sweep sweep = runner_.sweep({noise("64x4:gray8"), {step}}, {}, {}, {});
        for (const SweepCell& cell : sweep.cells) {
            QVERIFY2(cell.workGroup.size[0] <= 8 || cell.state == ResultState::Unavailable,
                     cell.workGroup.text().c_str());
        }
        QVERIFY(sweep.best() != nullptr);
    }

    void kernelFilesRunAsPeopleSaveThem() {
        const QByteArray text = "// größer\n" + grayKernel("dst[i] = src[i] + 1;");
        cli_.put("utf16.cl",
                 QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text)));
        cli_.put("cr.cl", QByteArray(text).replace('\n', '\r'));
        cli_.put("latin1.cl", QString(text).toLatin1());
        cli_.put("sub/include.cl", "#include \"parts/one.h\"\n" + grayKernel("dst[i] = src[i] + ONE;"));
        cli_.put("sub/parts/one.h", "#include \"two.h\"\n#define ONE (TWO - 1)\n");
        cli_.put("sub/parts/two.h", "#define TWO 2");
        for (const QString name : {"utf16.cl", "cr.cl", "latin1.cl", "sub/include.cl"}) {
            const Finished run = cli_({"run", "labels.png", "o.png", "kernel:file=" + name, "--repeat", "1"});
            QVERIFY2(run.status == 0, qPrintable(name + run.err));
            QCOMPARE(samplesIn("o.png"), Samples({1, 2, 3, 4}));
        }
        cli_.put("sub/parts/two.h", "#define TWO 3");
        QCOMPARE(cli_("run labels.png o.png kernel:file=sub/include.cl --repeat 1").status, 0);
        QCOMPARE(samplesIn("o.png"), Samples({2, 3, 4, 5}));
        cli_.put("sub/parts/two.h", "\nnonsense;");
        CHECK_CONTAINS(cli_("run labels.png none kernel:file=sub/include.cl").err,
                       "Line 1 of include.cl: Line 2 of two.h");
    }

    void aKilledHelperIsNoFaultOfTheKernel() {
        HelperRunner runner(chooseDevice(findDevices(), "cpu"), {}); // never an endless loop on a GPU
        const QStringList before = helpersOf(QCoreApplication::applicationPid());
        Request endless{noise("8x8:gray8"), {faultyKernel(Endless)}};
        endless.options.timeLimit = 600;
        auto error = std::async(std::launch::async, [&] {
            return errorOf(ErrorKind::Kernel, [&] { runner.preview(endless, {}); });
        });
        while (error.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
            for (const QString& helper : helpersOf(QCoreApplication::applicationPid())) {
                if (!before.contains(helper)) {
                    kill(helper.toInt(), SIGKILL);
                }
            }
        }
        CHECK_CONTAINS(error.get(), "ended from outside");
    }

    void anImageTooLargeForAKernelSaysWhy() {
        DeviceInfo small = testDevice();
        small.memoryBytes = 1 << 20;
        CHECK_CONTAINS(
            errorOf(
                ErrorKind::Memory,
                [&] { makeRunner(small)->preview({noise("2000x2000:gray8"), {stepOf(brightOnly)}}, {}); }),
            "cannot run in bands");
    }

    void checkRunsOnRealPixels() {
        if (!hasOclgrind()) {
            QSKIP("Oclgrind is not installed.");
        }
        const QByteArray lookUp = "const SAMPLE shade[4] = {0, 85, 170, 255}; dst[i] = shade[src[i]];";
        QCOMPARE(checkedLines(lookUp, "check labels.png kernel:file=k.cl --json"), QList<int>());
        QCOMPARE(checkedLines(lookUp, "check in.png gain:factor=0.01 kernel:file=k.cl --json"), QList<int>());
        QVERIFY(checkedLines(lookUp).contains(4));
        QCOMPARE(checkedLines("if (x == 0 && y == 0) dst[30 * pitch + 50] = 1;"), QList<int>());
    }

    void checkMissesNothingSilently() {
        if (!hasOclgrind()) {
            QSKIP("Oclgrind is not installed.");
        }
        const QByteArray late = "\nif (y == height - 1) dst[i + 5 * pitch] = s;";
        QVERIFY(checkedLines(
                    "SAMPLE s = 0, a[2] = {0, 0}; for (int c = 0; c < 4; ++c) s += a[c];\ndst[0] = x;" + late)
                    .contains(6));
        QCOMPARE(checkedLines("dst[y * pitch] = 7;"), QList{4});
        QCOMPARE(checkedLines("dst[i] = src[i + 1];"), QList{4});
        QCOMPARE(checkedLines("dst[i] = src[i - pitch];", "check in.png kernel:file=k.cl --json",
                              {"OCLGRIND_LOG=elsewhere.log", "OCLGRIND_MAX_ERRORS=0"}),
                 QList{4});
        CHECK_CONTAINS(
            toQString(
                findingsIn("Oclgrind: 100000 errors generated - suppressing further errors\n").at(0).message),
            "cut short");
    }
};

GRIDLENS_SUITE(KernelResultsTest, QCoreApplication)
#include "kernel_results_test.moc"
