#include "app/batch/batch.hpp"
#include "tests/support/suite.hpp"

#include "app/batch/batch_words.hpp"
#include "app/batch/output_names.hpp"
#include "app/batch/overlap_meter.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/runtime/engine.hpp"
#include "tests/batch/batch_folders.hpp"
#include "tests/support/faulty_driver.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <lcms2.h>
#include <malloc.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>

using namespace gridlens;
using namespace gridlens::check;
namespace fs = std::filesystem;

namespace {

using Names = BatchFolders::Names;
using List = std::vector<std::string>;

constexpr int outOfResources = -5;

/// "written skipped failed left"
QString countsOf(const BatchResult& result) {
    const BatchCounts& counts = result.counts;
    return QString("%1 %2 %3 %4")
        .arg(counts.written)
        .arg(counts.skipped)
        .arg(counts.failed)
        .arg(counts.left());
}

struct Cli : QProcess {
    Cli(const BatchFolders& folders, const QString& rest) {
        setWorkingDirectory(fromNativePath(folders.in.parent_path()));
        start(CLI_PATH, ("batch " + rest).split(' '));
    }

    int status() {
        waitForFinished(-1);
        return exitStatus() == NormalExit ? exitCode() : -1;
    }

    QJsonObject json() { return QJsonDocument::fromJson(readAllStandardOutput()).object(); }
};

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("POCL_DEVICES", "pthread basic"); }
    void cleanup() { faulty::reset(); }

    void namesOutputs() {
        QCOMPARE(outputNames({"a.JPG", "b.gif", "c.d.tif"}, ""), (List{"a.JPG", "b.png", "c.d.tif"}));
        QCOMPARE(outputNames({"a.png", "a.jpg", "b.png"}, "bmp"), (List{"a.png.bmp", "a.jpg.bmp", "b.bmp"}));
        QCOMPARE(outputNames({"a.png", "a.jpg", "a.png.tif"}, "bmp")[2], "a.png.tif.bmp");
        const std::string longest = std::string(251, 'x') + ".png";
        const List inputs{"A.png", "a.png", "a.PNG", "\u00e9.png", "e\u0301.png", "\u00c9.png", longest};
        std::set<QString> onAnyDisk;
        for (const std::string& name : outputNames(inputs, "tiff")) {
            QVERIFY(name.size() <= 255 && name.ends_with(".tiff"));
            onAnyDisk.insert(toQString(name).normalized(QString::NormalizationForm_C).toLower());
        }
        QCOMPARE(onAnyDisk.size(), inputs.size());
        QCOMPARE(checkedFormat(".JPG"), "jpg");
    }

    void filtersInEveryTransferMode() {
        const BatchFolders folders;
        const Names names = folders.addMany(12);
        for (const TransferMode mode : allTransferModes) {
            fs::remove_all(folders.out);
            BatchSettings settings = settingsFor(folders, "flip-h linear transpose");
            settings.options.transfer = mode;
            QCOMPARE(countsOf(runBatch(settings)), "12 0 0 0");
            QCOMPARE(folders.outputs(), names);
            QVERIFY(folders.holdsOnlyResults("flip-h linear transpose"));
        }
    }

    void goesOnPastWhatIsNoImage() {
        BatchFolders folders;
        folders.out = folders.in / "results";
        const Names odd{"-a b.png", "\xff\xfe.png", "%1\n.PNG", "sample:card.png"};
        for (const std::string& name : odd) {
            folders.add(name);
        }
        folders.add(".hidden.png");
        folders.add("cut.png");
        fs::resize_file(folders.in / "cut.png", 100);
        fs::create_symlink("nowhere", folders.in / "dangling.jpg");
        fs::create_directory(folders.in / "folder.png");
        folders.add("folder.png/inner.png");
        std::ofstream(folders.in / "notes.txt") << "text";

        const BatchResult result = runBatch(settingsFor(folders));
        QCOMPARE(countsOf(result), "4 0 2 0");
        QVERIFY(!result.succeeded());
        CHECK_CONTAINS(toQString(result.failures[0].cause), "“cut.png”: the file is cut off");
        QCOMPARE(folders.outputs(), odd);
        QVERIFY(folders.holdsOnlyResults());
        const BatchResult again = runBatch(settingsFor(folders));
        QCOMPARE(countsOf(again), "0 4 2 0");
        QCOMPARE(batchNotes(again),
                 (std::vector{Message("folder.png: Folders are left out."),
                              Message("notes.txt: Files without an image's ending are left out.")}));
    }

    void replacesOnlyWhatItMay() {
        const BatchFolders folders;
        folders.addMany(3);
        runBatch(settingsFor(folders));
        fs::remove(folders.out / "1.png");
        BatchSettings settings = settingsFor(folders, "transpose");
        QCOMPARE(countsOf(runBatch(settings)), "1 0 2 0");
        QVERIFY(folders.isResultOf("0.png", "0.png") && folders.isResultOf("1.png", "1.png", "transpose"));
        settings.overwrite = true;
        QCOMPARE(countsOf(runBatch(settings)), "3 0 0 0");
        QVERIFY(folders.holdsOnlyResults("transpose"));

        fs::remove(folders.out / "0.png");
        fs::create_symlink(folders.in / "0.png", folders.out / "0.png");
        fs::create_symlink(folders.out / "1.png", folders.in / "linked.png");
        QCOMPARE(countsOf(runBatch(settings)), "2 0 2 0");
        settings.outputFolder = folders.out / "../in/.";
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [&] { runBatch(settings); }),
                       "must not be the input folder");
        QVERIFY(identical(readImageFile(fromNativePath(folders.in / "0.png")).pixels, noise("20x3:rgb8")));
    }

    void removesOnlyDeadLeftovers() {
        const BatchFolders folders;
        folders.add("a.png");
        fs::create_directory(folders.out);
        const auto hidden = [](char digit) { return ".gridlens-" + std::string(32, digit); };
        for (const std::string& name : List{hidden('0'), hidden('1'), ".gridlens-notes"}) {
            std::ofstream(folders.out / name) << "half";
            fs::last_write_time(folders.out / name,
                                fs::file_time_type::clock::now() - std::chrono::minutes(2));
        }
        std::ofstream(folders.out / hidden('2')) << "fresh";
        QFile live(fromNativePath(folders.out / hidden('1')));
        QVERIFY(live.open(QFile::ReadOnly) && flock(live.handle(), LOCK_EX) == 0);
        runBatch(settingsFor(folders));
        QCOMPARE(folders.outputs(), (Names{"a.png", hidden('1'), hidden('2'), ".gridlens-notes"}));
    }

    void shardsCoverEachFileOnce() {
        const BatchFolders folders;
        Names expected = folders.addMany(20);
        for (int i = 0; i < 6; ++i) {
            const std::string stem = std::to_string(i);
            folders.add(stem + ".bmp", "7x5:rgb8");
            expected.erase(stem + ".png");
            expected.insert({stem + ".png.png", stem + ".bmp.png"});
        }
        BatchSettings settings = settingsFor(folders);
        settings.format = "png";
        settings.overwrite = true;
        std::size_t written = 0;
        for (const char* shard : {"1/3", "2/3", "3/3"}) {
            settings.shard = Shard::parse(shard);
            const BatchResult result = runBatch(settings);
            QVERIFY(result.succeeded() && result.counts.written > 0);
            written += result.counts.written;
        }
        QCOMPARE(written, expected.size());
        QCOMPARE(folders.outputs(), expected);
        QVERIFY(folders.isResultOf("2.png.png", "2.png") && folders.isResultOf("2.bmp.png", "2.bmp"));
        QCOMPARE(nameHash("abc"), 0xba7816bf8f01cfeaU); // SHA-256's published example
    }

    void keepsProfilesAndSaysALossOnce() {
        const BatchFolders folders;
        folders.addMany(8, "rgba8");
        cmsHPROFILE made = cmsCreate_sRGBProfile();
        cmsUInt32Number bytes = 0;
        cmsSaveProfileToMem(made, nullptr, &bytes);
        QByteArray profile(bytes, '\0');
        cmsSaveProfileToMem(made, profile.data(), &bytes);
        cmsCloseProfile(made);
        writeImageFile(fromNativePath(folders.in / "tagged.png"), noise("9x9:rgb8"), {.iccProfile = profile});
        BatchSettings settings = settingsFor(folders);
        settings.format = "jpg";
        const std::vector<Message> notes = batchNotes(runBatch(settings));
        QCOMPARE(notes.size(), 1U);
        CHECK_CONTAINS(toQString(notes[0]), ".png and 3 more: JPEG holds no transparency");
        QCOMPARE(readImageFile(fromNativePath(folders.out / "tagged.jpg")).description.iccProfile, profile);
    }

    void staysWithinItsBytesAndCutsBands() {
        const BatchFolders folders;
        for (int i = 0; i < 10; ++i) {
            folders.add(std::to_string(i) + ".bmp", QString("%1x200:rgb8").arg(256 - 9 * i));
        }
        BatchSettings settings = settingsFor(folders, "flip-h linear");
        settings.devices[0].maxBufferBytes = 64 << 10;
        settings.jobs = 8;
        settings.memoryBytes = 1;
        settings.options.fuses = false; // so that each band has a launch for each step
        faulty::delayLaunches(1);       // so that files pile up
        const BatchResult result = runBatch(settings);
        QCOMPARE(countsOf(result), "10 0 0 0");
        QVERIFY(faulty::callCount("clEnqueueNDRangeKernel") >= 10 * 2 * 2);
        QVERIFY(folders.holdsOnlyResults("flip-h linear"));
        QVERIFY(result.peakImageBytes <= 2 * 768 * 200 * 9 / 8); // one input and one output
    }

    void costsNothingMoreForEachNewSize() {
        const BatchFolders folders;
        folders.addMany(1000);
        BatchSettings settings = settingsFor(folders);
        settings.options.transfer = TransferMode::Pinned;
        settings.jobs = 4;
        std::map<std::size_t, std::size_t> heapAt{{100, 0}, {1000, 0}};
        const auto weigh = [&](const BatchCounts& counts) {
            if (heapAt.contains(counts.written)) {
                heapAt[counts.written] = mallinfo2().uordblks;
            }
        };
        runBatch(settings, {}, {weigh}); // the driver's compiler has its memory after this
        faulty::reset();
        settings.overwrite = true;
        const BatchResult result = runBatch(settings, {}, {weigh});
        QCOMPARE(countsOf(result), "1000 0 0 0");
        QCOMPARE(result.devices[0].queues, 2U);
        QCOMPARE(faulty::callCount("clCreateContext"), 1);
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 1000);
        QCOMPARE_LT(faulty::callCount("clCreateBuffer"), 100);
        QCOMPARE_LT(heapAt[1000], heapAt[100] + (2 << 20)); // a decoder or two may be under way
        QCOMPARE_LE(result.peakImageBytes, 2U * 4 * 8192);
    }

    void splitsLongLaunchesWhenStreaming() {
        Engine engine(testDevice(), {.longestLaunchNs = 2000, .streaming = true});
        for (const char* shape : {"300x200:rgb8", "310x190:rgb8"}) {
            const Request request{noise(shape), stepsFrom("flip-h")};
            const Report report =
                engine.run({request.input, planSteps(request.steps, request.input.shape(), testDevice())});
            QVERIFY(report.regions > 1);
            QVERIFY(identical(report.output, referenceOf(request)));
        }
    }

    void keepsBothQueuesOfADeviceBusy() {
        const BatchFolders folders;
        folders.addMany(12);
        BatchSettings settings = settingsFor(folders);
        settings.options.transfer = TransferMode::Pinned;
        settings.overwrite = true;
        for (const auto& [jobs, atOnce] : {std::pair{1, 1}, {4, 2}}) {
            faulty::reset();
            faulty::delayLaunches(100);
            settings.jobs = jobs;
            QCOMPARE(countsOf(runBatch(settings)), "12 0 0 0");
            QCOMPARE(faulty::mostLaunchesAtOnce(), atOnce);
        }
    }

    void aNoteGivesNoFileAnothersFigures() {
        const auto lost = [](int slices) { return Message("Only %1 slices.", slices); };
        const BatchResult result{.notes = {{{{"a.tif", lost(3)}, {"b.tif", lost(4)}}}}};
        QCOMPARE(toQString(batchNotes(result).at(0)),
                 "a.tif: Only 3 slices. Files with a note of this kind: 2.");
    }

    void commandFiltersStacksInShardsWithASecondImage() {
        const BatchFolders folders;
        for (int i = 0; i < 8; ++i) {
            folders.add(std::to_string(i) + ".tif", "9x7x3:gray16");
        }
        qint64 written = 0;
        for (const QString shard : {"1/2", "2/2"}) {
            Cli cli(folders, "in out add:image=in/0.tif --overwrite --json --shard " + shard);
            QCOMPARE(cli.status(), 0);
            written += cli.json()["written"].toInteger();
        }
        QCOMPARE(written, 8);
        QCOMPARE(folders.outputs().size(), 8U);
        QVERIFY(folders.holdsOnlyResults("gain:factor=2"));
    }

    void commandPassesOnWhatTheSecondImagesDecoderSays() {
        const BatchFolders folders;
        folders.add("a.tif", "9x7:gray8");
        folders.add(".second.pgm", "9x7:gray8");
        std::ofstream(folders.in / ".second.pgm", std::ios::app) << "P5 1 1 255 x";
        Cli cli(folders, "in out add:image=in/.second.pgm");
        QCOMPARE(cli.status(), 0);
        CHECK_CONTAINS(cli.readAllStandardError(), ".second.pgm: The file holds several images");
    }

    void measuresOverlap() {
        using enum Command::Kind;
        const auto span = [](Command::Kind kind, std::uint64_t start, std::uint64_t end) {
            return Command{.kind = kind, .start = start, .end = end};
        };
        OverlapMeter meter;
        QCOMPARE(meter.add({span(Upload, 0, 10), span(Kernel, 10, 30), span(Download, 30, 40)}), 0);
        // The upload meets the kernel for 15, and the kernel meets the download for 3.
        QCOMPARE(meter.add({span(Upload, 5, 25), span(Kernel, 25, 33), span(Download, 33, 50)}), 18);
    }

    void keepsItsClockAfterAnOddEvent() {
        const BatchFolders folders;
        folders.addMany(6);
        BatchSettings settings = settingsFor(folders);
        settings.jobs = 1;
        const auto distort = [](const BatchCounts& counts) {
            faulty::distortEventTimes(counts.done() == 2 ? "backwards" : "");
        };
        const DeviceWork work = runBatch(settings, {}, {distort}).devices.at(0);
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 6);
        QCOMPARE(work.filesNotTimed, 1U);
        QVERIFY(work.overlapNs.has_value() && work.kernelNs > 0 && work.kernelNs < 60e9);
        QVERIFY(folders.holdsOnlyResults());
    }

    void worksOutTheTimeLeft() {
        const BatchCounts counts{.total = 1300, .written = 20, .skipped = 999, .failed = 1, .seconds = 10};
        QCOMPARE(toQString(batchProgressText(counts)), "1,020 of 1,300 · 2.0 files/s · 2 min 20 s left");
    }

    void survivesFailingDevices() {
        const BatchFolders folders;
        const Names names = folders.addMany(12);
        BatchSettings settings = settingsFor(folders);
        settings.overwrite = true;
        settings.jobs = 1;
        const auto loseDevice = [](bool forGood) {
            return BatchObserver{[=](const BatchCounts& counts) {
                if (counts.done() == 4) {
                    faulty::loseDevice();
                    faulty::failOnce("clCreateContext", forGood ? outOfResources : 0);
                }
            }};
        };
        QCOMPARE(countsOf(runBatch(settings, {}, loseDevice(false))), "12 0 0 0");
        const BatchResult stopped = runBatch(settings, {}, loseDevice(true));
        QCOMPARE(countsOf(stopped), "4 0 0 8");
        QVERIFY(stopped.stoppedBy && !stopped.succeeded() && !stopped.cancelled);

        faulty::reset();
        fs::remove_all(folders.out);
        settings.devices = findDevices();
        const BatchResult shared = runBatch(settings, {}, loseDevice(true));
        QCOMPARE(countsOf(shared), "12 0 0 0");
        CHECK_CONTAINS(toQString(batchNotes(shared).at(0)), "was given up");
        QCOMPARE(folders.outputs(), names);
        QVERIFY(folders.holdsOnlyResults());
    }

    void commandUsesEveryDeviceAndReportsABadFile() {
        const BatchFolders folders;
        const Names names = folders.addMany(12);
        std::ofstream(folders.in / "bad.jpg") << "no image";
        Cli cli(folders, "in out flip-h --device all --json");
        QCOMPARE(cli.status(), 1);
        CHECK_CONTAINS(cli.readAllStandardError(), "Cannot open “bad.jpg”");
        const QJsonObject report = cli.json();
        QCOMPARE(report["written"], 12);
        QCOMPARE(report["failures"][0]["file"], "bad.jpg");
        QCOMPARE(report["devices"].toArray().size(), std::ssize(findDevices()));
        QVERIFY(report["devices"][0]["files"].toInt() > 0 && report["devices"][1]["files"].toInt() > 0);
        QCOMPARE(folders.outputs(), names);
        QVERIFY(folders.holdsOnlyResults());
    }

    void commandTakesAPipelineAndItsOptions() {
        const BatchFolders folders;
        folders.addMany(2);
        writePipelineFile(fromNativePath(folders.in / "steps.json"), {{stepsFrom("transpose").front()}});
        QCOMPARE(Cli(folders, "in out flip-h --format bmp").status(), 0);
        QCOMPARE(Cli(folders, "in out flip-h --format bmp --overwrite --pipeline in/steps.json").status(), 0);
        QVERIFY(folders.isResultOf("1.bmp", "1.png", "transpose flip-h"));
        Cli again(folders, "in out flip-h --format bmp --shard 1/1 --pipeline in/steps.json");
        QCOMPARE(again.status(), 0);
        CHECK_CONTAINS(again.readAllStandardOutput(), "0 written, 2 skipped");
    }

    void commandRefusesWrongUsage() {
        const BatchFolders folders;
        folders.add("a.png");
        for (const char* rest : {"in", "in out", "in out flop", "in in flip-h", "in out flip-h --format gif",
                                 "in out flip-h --shard 0/4", "in out flip-h --shard 5/4",
                                 "in out flip-h --shard 2", "in out flip-h --jobs 0"}) {
            QVERIFY2(Cli(folders, rest).status() == 2, rest);
        }
        QCOMPARE(Cli(folders, "missing out flip-h").status(), 1);
        QVERIFY(!fs::exists(folders.out));
    }

    void commandResumesAfterASignal() {
        const BatchFolders folders;
        constexpr int count = 2000; // far more than are done before the signal
        folders.add("0.png", "300x200:rgb8");
        for (int i = 1; i < count; ++i) {
            fs::create_hard_link(folders.in / "0.png", folders.in / (std::to_string(i) + ".png"));
        }
        fs::create_directory(folders.out);
        for (const int signal : {SIGKILL, SIGINT, SIGTERM}) {
            const std::size_t before = folders.outputs().size();
            Cli cli(folders, "in out flip-h --json");
            while (folders.outputs().size() == before && !cli.waitForFinished(2)) {
            }
            QVERIFY(cli.processId() > 0);
            kill(static_cast<pid_t>(cli.processId()), signal);
            QCOMPARE(cli.status(), -1);
            if (signal != SIGKILL) {
                const QJsonObject report = cli.json();
                QCOMPARE(report["cancelled"], true);
                QCOMPARE(report["failed"], 0);
                QCOMPARE(report["skipped"].toInteger(), before);
                QCOMPARE(count - report["left"].toInteger(), folders.outputs().size());
            }
        }
        QVERIFY(folders.holdsOnlyResults());
    }
};

GRIDLENS_SUITE(BatchTest, QCoreApplication)
#include "batch_test.moc"
