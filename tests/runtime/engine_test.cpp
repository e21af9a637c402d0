#include "gpu/in_process/device_runner.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Runs a step on a new engine. Returns how many programs it built from source and from a binary.
std::pair<int, int> buildsOf(const char* step, const DeviceInfo& device, const QTemporaryDir& cache) {
    faulty::reset();
    DeviceRunner runner(device, {.cacheFolder = cache.path().toStdString()});
    const Request request{noise("33x17:gray8"), stepsFrom(step)};
    if (!identical(runner.preview(request, {}).output, referenceOf(request))) {
        return {-1, -1};
    }
    while (runner.idle()) {
    }
    return {faulty::callCount("clCreateProgramWithSource"), faulty::callCount("clCreateProgramWithBinary")};
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { faulty::reset(); }

    void timesComeFromTheCommandsEvents() {
        const Report report =
            execute(engine_, {noise("300x200:rgb8"), stepsFrom("flip-hv:variant=two-pass gain")});
        QCOMPARE(report.clock, ClockSource::DeviceEvents);
        QStringList names;
        for (const Command& command : report.commands) {
            names << toQString(command.name);
            QVERIFY(command.queued <= command.start && command.start < command.end);
        }
        QCOMPARE(names, (QStringList{"upload", "flip_h_naive", "flip_v_naive", "gain_vector", "download"}));
        QCOMPARE(report.uploadNs, report.commands[0].duration());
        QCOMPARE(report.steps[0].kernelNs, report.commands[1].duration() + report.commands[2].duration());
        QCOMPARE(report.kernel.median, report.steps[0].kernelNs + report.commands[3].duration());
        QCOMPARE(report.downloadNs, report.commands[4].duration());
        QVERIFY(std::ranges::count(report.hostCalls, std::string_view("clBuildProgram"), &HostCall::name) >=
                3);
    }

    void warmsANewLaunchOnce() {
        const Request request{noise("31x7:rgb8"), stepsFrom("flip-v:wg=5x5")};
        QCOMPARE(execute(engine_, request).commands.size(), 3U);
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 2);
        execute(engine_, request);
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 3);
    }

    void uploadsOnlyWhatHasChanged() {
        Request request{
            noise("64x9:gray8"), stepsFrom("gain:variant=in-place,factor=0.5"), {TransferMode::Pageable}};
        QVERIFY(!execute(engine_, request).inputReused);
        const int buffers = faulty::callCount("clCreateBuffer");
        const Report again = execute(engine_, request);
        QVERIFY(again.inputReused);
        QVERIFY(identical(again.output, referenceOf(request))); // the in-place run left the input as it was
        QCOMPARE(faulty::callCount("clEnqueueWriteBuffer"), 1);

        request.input.writableRow(3)[5] ^= std::byte{0x80};
        const Report changed = execute(engine_, request);
        QVERIFY(!changed.inputReused);
        QVERIFY(identical(changed.output, referenceOf(request)));
        QCOMPARE(faulty::callCount("clCreateBuffer"), buffers);
    }

    void everyTransferModeGivesTheSameResult() {
        const HostImage input = noise("131x37x2:rgb8");
        for (const TransferMode mode : allTransferModes) {
            for (const char* steps :
                 {"flip-h", "gain:type=u16 transpose", "gain:type=f32 gain:type=u8 gain:variant=in-place"}) {
                const Request request{input, stepsFrom(steps), {.transfer = mode, .poison = true}};
                const Report report = measure(engine_, request, {.count = 3}, true);
                QVERIFY2(identical(report.output, referenceOf(request)), transferModeName(mode).c_str());
                QVERIFY(mode == TransferMode::Auto ? report.transfer != mode : report.transfer == mode);
            }
        }
    }

    void autoCopiesNothingWhereMemoryIsShared() {
        if (!testDevice().sharesHostMemory) {
            QSKIP("This device has memory of its own.");
        }
        Request request{noise("131x37:rgb8"), stepsFrom("flip-v")};
        const Report report = measure(engine_, request, {.count = 9}, true);
        QVERIFY(report.zeroCopy && identical(report.output, referenceOf(request)));
        for (const char* call : {"clEnqueueWriteBuffer", "clEnqueueReadBuffer", "clEnqueueCopyBuffer"}) {
            QCOMPARE(faulty::callCount(call), 0);
        }

        // Runs that are only timed share one target, and leave a result that was handed out alone.
        const Request other{request.input, stepsFrom("flip-h")};
        execute(engine_, withTransfers(other, false, false));
        const int buffers = faulty::callCount("clCreateBuffer");
        execute(engine_, withTransfers(other, false, false));
        QCOMPARE(faulty::callCount("clCreateBuffer"), buffers);
        QVERIFY(identical(report.output, referenceOf(request)));

        // The kernel reads the very pixels, so it sees even a change that the engine is not told of.
        const_cast<std::byte*>(request.input.row(3))[5] ^= std::byte{0x80};
        const Report changed = execute(engine_, request);
        QVERIFY(changed.inputReused && identical(changed.output, referenceOf(request)));
    }

    void autoUploadsPinnedImagesWhereTheyAre() {
        DeviceInfo gpu = testDevice();
        gpu.type = DeviceType::Gpu;
        gpu.sharesHostMemory = false;
        Engine engine(gpu);
        const HostImage onHeap = noise("131x37:rgb8");
        const HostImage pinned = crop(onHeap, onHeap.shape().bounds(), engine.allocator(TransferMode::Auto));
        const Report report = execute(engine, {pinned, stepsFrom("copy")});
        QVERIFY(report.transfer == TransferMode::Pinned && !report.zeroCopy &&
                identical(report.output, onHeap));
        QCOMPARE(faulty::lastUploadSource(), pinned.row(0));
        execute(engine, {report.output, stepsFrom("copy")});
        QCOMPARE(faulty::lastUploadSource(), report.output.row(0));
        execute(engine, {onHeap, stepsFrom("copy")});
        QVERIFY(faulty::lastUploadSource() != onHeap.row(0));
    }

    void pinnedImagesOutliveTheirEngine() {
        const Request request{noise("50x50:rgb8"), stepsFrom("flip-v"), {TransferMode::Pinned}};
        const HostImage output = DeviceRunner(testDevice()).preview(request, {}).output;
        QVERIFY(identical(output, referenceOf(request)));
        QCOMPARE(reinterpret_cast<std::uintptr_t>(output.row(0)) % 4096, 0U);
    }

    void measuresMediansAndRemembersTheUpload() {
        DeviceRunner runner(testDevice());
        const Request request{noise("200x100:rgb8"), stepsFrom("flip-v"), {TransferMode::Pageable}};
        runner.preview(request, {});
        faulty::reset();
        const Report first = runner.measure(request, 9, {});
        QCOMPARE(first.kernel.repeats, 9);
        QCOMPARE(faulty::callCount("clEnqueueNDRangeKernel"), 10); // and one to warm the caches
        QVERIFY(!first.inputReused && first.uploadNs > 0 && first.downloadNs > 0);
        QVERIFY(first.kernel.low <= first.kernel.median && first.kernel.median <= first.kernel.high);
        faulty::reset();
        const Report second = runner.measure(request, 9, {});
        QVERIFY(second.inputReused);
        QCOMPARE(second.uploadNs, first.uploadNs);
        QCOMPARE(faulty::callCount("clEnqueueWriteBuffer"), 0);
        QVERIFY(runner.floor(request, {}) > 0);
    }

    void cachesProgramsOnDisk() {
        const QTemporaryDir cache;
        QCOMPARE(buildsOf("flip-v", testDevice(), cache), std::pair(1, 0));
        QCOMPARE(buildsOf("flip-v", testDevice(), cache), std::pair(0, 1));

        QFile entry(QDir(cache.filePath("programs")).entryInfoList(QDir::Files).at(0).filePath());
        for (const qint64 size : {entry.size() - 1, entry.size() / 2, 0LL}) {
            QVERIFY(entry.resize(size));
            QCOMPARE(buildsOf("flip-v", testDevice(), cache), std::pair(1, 0));
        }
        QVERIFY(entry.open(QIODevice::ReadWrite) && entry.seek(entry.size() - 100));
        entry.write("damage");
        entry.close();
        QCOMPARE(buildsOf("flip-v", testDevice(), cache), std::pair(1, 0));
        QCOMPARE(buildsOf("flip-v", testDevice(), cache), std::pair(0, 1));

        DeviceInfo updated = testDevice();
        updated.driverVersion += ".1";
        QCOMPARE(buildsOf("flip-v", updated, cache), std::pair(1, 0));
        QCOMPARE(buildsOf("gain", testDevice(), cache), std::pair(1, 0));
        QCOMPARE(buildsOf("gain:type=u16", testDevice(), cache), std::pair(1, 0));
    }

    void splitLaunchesGiveTheSameResult() {
        Engine impatient(testDevice(), {.longestLaunchNs = 1});
        const auto check = [&](const char* shape, const Step& step) {
            const HostImage input = noise(shape);
            const Request request{
                .input = input, .steps = withNoiseImages({step}, input.shape()), .options = {.poison = true}};
            const Report report = execute(impatient, request);
            QVERIFY2(report.regions > 1 &&
                         checkAgainstReference(request.steps[0], input, report.output).agrees(),
                     (step.operation + " " + step.variant).c_str());
            CHECK_CONTAINS(toQString(report.notes().at(0)), "regions");
        };
        for (const Operation& operation : builtInOperations()) {
            for (const std::string& variant : operation.variantNames()) {
                check("67x70x2:rgb8", {operation.name, {}, variant, WorkGroup::fixed(7, 3, 1)});
                const Step probe = withNoiseImages({{operation.name, {}, variant}}, {67, 70, 2}).front();
                if (std::ranges::none_of(planStep(probe, {67, 70, 2}, testDevice()).launches,
                                         &Launch::groupMakesItem)) {
                    check("67x70x2:rgb8", {operation.name, {}, variant, WorkGroup::driver()});
                }
            }
        }
        // Several tiles along each axis.
        for (const Step& step :
             stepsFrom("linear:radius=5,variant=vector,wg=5x3x2 linear:radius=30,variant=local,wg=5x3x2 "
                       "gaussian:variant=local,wg=5x3x2 convolve:variant=local,wg=5x3x2")) {
            check("700x70x2:rgb8", step);
        }
    }

    void aResultOfAboutTheSameSizeKeepsItsBuffer() {
        const HostImage input = noise("1500x1000:gray8");
        const auto run = [&](const char* step) {
            const Request request{input, stepsFrom(step), {TransferMode::Pageable}};
            QVERIFY(identical(execute(engine_, request).output, referenceOf(request)));
        };
        run("copy");
        faulty::reset();
        run("transpose");
        run("copy");
        QCOMPARE(faulty::callCount("clCreateBuffer"), 0);
        run("gain:type=u16");
        run("copy");
        QCOMPARE(faulty::callCount("clCreateBuffer"), 2);
    }

    void longWorkStopsBetweenRegions() {
        Engine engine(testDevice(), {.longestLaunchNs = 1e7});
        const Request request{noise("4000x3000:rgb8"), stepsFrom("linear:variant=naive,radius=64")};
        std::stop_source stop;
        double reached = 0;
        const Progress progress{stop.get_token(), [&](double share) {
                                    reached = share;
                                    stop.request_stop();
                                }};
        CHECK_CONTAINS(errorOf(ErrorKind::Cancelled, [&] { execute(engine, request, progress); }),
                       "Cancelled");
        QVERIFY(reached > 0 && reached < 0.5);
        const Request next{request.input, stepsFrom("flip-v")};
        QVERIFY(identical(execute(engine, next).output, referenceOf(next)));
    }

private:
    Engine engine_{testDevice()};
};

GRIDLENS_SUITE(EngineTest, NoApplication)
#include "engine_test.moc"
