// Drivers that miscompute, fail to build, or have limits of their own.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/in_process/slider_kernels.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

class DriverCheckTest : public QObject {
    Q_OBJECT

private:
    DeviceRunner newRunner(const DeviceInfo& device = testDevice()) const {
        return DeviceRunner(device, {.cacheFolder = cache_->path().toStdString()});
    }

    Plan usualPlan() const { return planStep(request_.steps[0], request_.input.shape(), testDevice()); }

    std::optional<QTemporaryDir> cache_;
    Request request_{noise("301x70:rgb8"), stepsFrom("flip-h")};

private Q_SLOTS:
    void init() {
        faulty::reset();
        cache_.emplace();
    }

    void autoPassesOverAKernelThatMiscomputes() {
        faulty::skipKernel(usualPlan().launches.at(0).kernel.name);
        const Report report = newRunner().measure(request_, 3, {});
        QVERIFY(identical(report.output, referenceOf(request_)));
        QVERIFY(report.steps.at(0).plan.variant != usualPlan().variant);
        CHECK_CONTAINS(toQString(report.notes().at(0)),
                       "computes flip-h wrongly in the variant " + toQString(usualPlan().variant));
    }

    void aNamedVariantThatMiscomputesIsRefused() {
        faulty::skipKernel(usualPlan().launches.at(0).kernel.name);
        Request named = request_;
        named.steps[0].variant = usualPlan().variant;
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { newRunner().preview(named, {}); }), "wrongly");
        const std::vector<RunResult> runs = newRunner().compare(allKernels(request_), {}, {});
        QCOMPARE(std::ranges::count(runs, ResultState::Unavailable, &RunResult::state), 1);
    }

    void noPictureComesFromADriverThatGetsEveryVariantWrong() {
        faulty::skipLaunches(true);
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { newRunner().preview(request_, {}); }),
                       "wrongly");
    }

    void aVerdictIsRememberedForItsDriverAlone() {
        const auto launchesOfAFirstRun = [&](const DeviceInfo& device) {
            faulty::reset();
            newRunner(device).preview(request_, {});
            return faulty::launches().size();
        };
        const std::size_t withCheck = launchesOfAFirstRun(testDevice());
        QCOMPARE(launchesOfAFirstRun(testDevice()), withCheck - 1);
        DeviceInfo updated = testDevice();
        updated.driverVersion += ".1";
        QCOMPARE(launchesOfAFirstRun(updated), withCheck);
    }

    void aSlidersPreviewChecksEachKernelButNotEachValue() {
        DeviceRunner runner = newRunner();
        const auto launchesFor = [&](const char* step, bool waits) {
            faulty::reset();
            runner.preview({request_.input, stepsFrom(step), {.waitsForKernels = waits}}, {});
            return faulty::launches().size();
        };
        launchesFor("erode:variant=naive,radius=2", false);
        const std::size_t unchecked = launchesFor("erode:variant=naive,radius=3", false);
        QCOMPARE(launchesFor("erode:variant=naive,radius=4", true), unchecked + 1);
        faulty::skipLaunches(true);
        const Request other{request_.input, stepsFrom("dilate:variant=naive"), {.waitsForKernels = false}};
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner.preview(other, {}); }), "wrongly");
    }

    void sliderKernelsCoverEveryValue() const {
        const ImageShape shape{4000, 3000, 1, request_.input.shape().format};
        for (const auto& [operation, key, most, stride] : {std::tuple{"median", "radius", 7.0, 1.0},
                                                           {"erode", "radius", 64.0, 1.0},
                                                           {"gaussian", "sigma", 10.0, 0.05}}) {
            const std::vector<KernelSource> ahead = sliderKernels({operation}, shape, paperGpu());
            for (int i = 1; i * stride <= most; ++i) {
                const double value = std::max(i * stride, 0.5);
                for (const Launch& launch :
                     planStep({operation, {{key, value}}}, shape, paperGpu()).launches) {
                    QVERIFY2(std::ranges::count(ahead, launch.kernel.key(), &KernelSource::key) == 1,
                             qPrintable(QString("%1 %2").arg(operation).arg(value)));
                }
            }
        }
    }

    void autoPassesOverAKernelThatDoesNotBuild() {
        faulty::failBuildsOf(usualPlan().launches.at(0).kernel.name);
        DeviceRunner runner = newRunner();
        const Report report = runner.preview(request_, {});
        QVERIFY(identical(report.output, referenceOf(request_)));
        CHECK_CONTAINS(toQString(report.pictureNotes.at(0)), "runs in its place");

        runner.driverCheck().allowNamedVariants();
        const VerifyCase test{{"flip-h", {}, usualPlan().variant}, request_.input.shape().format};
        QVERIFY(!runCase(runner, test, awkwardTrials(test, testDevice(), 30)).failure.empty());
    }

    void autoStepsDownToAKernelsOwnLimit() {
        const Request request{request_.input, stepsFrom("flip-h:variant=naive linear:variant=local")};
        const Launch usual = planStep(request.steps[0], request.input.shape(), testDevice()).launches.at(0);
        const std::size_t limit = product(usual.local.value()) / 2;
        faulty::limitKernels(limit);
        DeviceRunner runner = newRunner();
        const Report report = runner.preview(request, {});
        QVERIFY(identical(report.output, referenceOf(request)));
        QCOMPARE(product(report.steps.at(0).plan.launches.at(0).local.value()), limit);

        const VerifyCase test{request.steps[0], request.input.shape().format};
        const ImageShape shape{40, 9, 1, test.format};
        const CaseOutcome outcome =
            runCase(runner, test, {{shape, WorkGroup::fixed(2 * limit)}, {shape, {}}});
        QCOMPARE(outcome.runs, 1);
        QVERIFY(outcome.agreement.agrees() && outcome.failure.empty());
    }

    void theDeviceIsAskedForItsImageFormats() {
        faulty::dropOneChannelImages();
        const Request oneChannel{noise("20x9:gray8"), stepsFrom("linear:variant=image")};
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { newRunner().preview(oneChannel, {}); }),
                       "no image objects of this pixel format");
        const Request colour{noise("20x9:rgba8"), oneChannel.steps};
        QVERIFY(identical(newRunner().preview(colour, {}).output, referenceOf(colour)));
    }

    void theDeviceIsAskedForItsWarpWidth() {
        faulty::poseAsDiscreteGpu(16);
        QCOMPARE(chooseDevice(findDevices(), std::to_string(testDevice().index)).warpWidth, 16U);
    }

    void aGpuIsKeptBusyBeforeEachMeasuredRun() {
        faulty::poseAsDiscreteGpu();
        DeviceRunner runner = newRunner(defaultDevice(findDevices()));
        runner.preview(request_, {});
        QCOMPARE(std::ranges::count(faulty::launches(), "lead_in"), 0);
        const Report report = runner.measure(request_, 5, {});
        const std::vector<std::string> launches = faulty::launches();
        QCOMPARE(std::ranges::count(launches, "lead_in"), 5);
        QCOMPARE(launches.at(launches.size() - 2), "lead_in");
        QCOMPARE(std::ranges::count(report.commands, Command::Kind::Kernel, &Command::kind), 1);

        runner.compare({{{}, {request_.input, stepsFrom("flip-h:variant=naive")}}}, {}, {});
        const std::vector<std::string> all = faulty::launches();
        const auto isLedIn = [](const std::string& one, const std::string& next) {
            return one == "lead_in" && next == "flip_h_naive";
        };
        QVERIFY(std::adjacent_find(all.begin() + std::ssize(launches), all.end(), isLedIn) != all.end());
    }

    void aDriverThatIsTooOldIsNeverTheDefault() {
        DeviceInfo clover = paperGpu();
        clover.languageVersion = "OpenCL C 1.1 ";
        const DeviceInfo cpu{.index = 1, .type = DeviceType::Cpu, .languageVersion = "OpenCL C 1.2 PoCL"};
        const std::vector devices{clover, cpu};
        QCOMPARE(defaultDevice(devices).index, 1);
        QCOMPARE(usableDevices(devices).size(), 1U);
    }

    void twinsAreNamedByWhatDiffers() {
        const DeviceInfo first{.name = "GPU", .platform = "A", .driverVersion = "1"};
        const auto nameBeside = [&](const DeviceInfo& twin) {
            return toQString(distinctName(twin, {first, twin}));
        };
        QCOMPARE(nameBeside(first), "GPU");
        QCOMPARE(nameBeside({.index = 1, .name = "GPU", .platform = "A", .driverVersion = "1"}), "GPU #1");
        QCOMPARE(nameBeside({.index = 1, .name = "GPU", .platform = "B", .driverVersion = "7"}), "GPU, B");
        QCOMPARE(nameBeside({.name = "GPU", .platform = "A", .driverVersion = "2"}), "GPU, 2");
    }
};

GRIDLENS_SUITE(DriverCheckTest, NoApplication)
#include "driver_check_test.moc"
