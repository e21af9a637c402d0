// Several steps on the device: transfers, kept results, round trips and tables.
#include "gpu/base/text.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/verify/step_checks.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// "up 0 1 down": a kernel is its step's number.
QString commandsOf(const Report& report) {
    QStringList words;
    for (const Command& command : report.commands) {
        if (command.kind == Command::Kind::Kernel) {
            words << QString::number(command.step);
        } else if (command.kind != Command::Kind::Copy) {
            words << (command.kind == Command::Kind::Upload ? "up" : "down");
        }
    }
    return words.join(' ');
}

/// Each step has a kernel of its own. fusion_test has the kept results of fused steps.
Request keeping(const HostImage& input, const QString& steps, TransferMode transfer = TransferMode::Auto) {
    return {.input = input,
            .steps = stepsFrom(steps),
            .options = {.transfer = transfer, .keepResults = true, .mayReuse = 100, .fuses = false}};
}

void addTransferRows() {
    QTest::addColumn<TransferMode>("transfer");
    for (const TransferMode mode : allTransferModes) {
        QTest::newRow(transferModeName(mode).c_str()) << mode;
    }
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHostNeverWaitsBetweenTheUploadAndTheDownload() {
        DeviceRunner runner(testDevice());
        const Report report =
            runner.preview(keeping(input_, "flip-h linear transpose gain", TransferMode::Pageable), {});
        QCOMPARE(commandsOf(report), "up 0 1 2 3 down");
        QStringList calls;
        for (const HostCall& call : report.hostCalls) {
            calls << call.name.c_str();
        }
        QCOMPARE(calls.count("clEnqueueWriteBuffer"), 1);
        QCOMPARE(calls.count("clEnqueueReadBuffer"), 1);
        calls =
            calls.first(calls.indexOf("clEnqueueReadBuffer")).mid(calls.indexOf("clEnqueueWriteBuffer") + 1);
        calls.removeAll("clSetKernelArg");
        QCOMPARE(calls, QStringList(4, "clEnqueueNDRangeKernel"));
    }

    void aChangeRunsOnlyFromItsStepOn_data() { addTransferRows(); }
    void aChangeRunsOnlyFromItsStepOn() {
        QFETCH(TransferMode, transfer);
        DeviceRunner runner(testDevice());
        const std::vector<std::pair<QString, QString>> edits{
            {"flip-h linear gain", "up 0 1 2 down"},
            {"flip-h linear gain:factor=2", "2 down"},
            {"flip-h linear", "down"},
            {"flip-h", "down"},
            {"flip-h linear gain:factor=2", "down"},
            {"flip-h linear gain:factor=2 transpose", "3 down"},
            {"flip-h linear:variant=naive gain:factor=2 transpose", "1 2 3 down"},
            {"flip-h linear:variant=naive,wg=7x3 gain:factor=2", "1 2 down"},
            {"linear flip-h", "0 1 down"}};
        std::vector<std::pair<HostImage, HostImage>> results;
        for (const auto& [steps, commands] : edits) {
            const Request request = keeping(input_, steps, transfer);
            const Report report = runner.preview(request, {});
            QCOMPARE(commandsOf(report), commands);
            results.emplace_back(report.output, referenceOf(request));
            runner.floor(request, {}); // other work in between does no harm
        }
        for (const auto& [result, expected] : results) {
            QVERIFY(identical(result, expected));
        }
    }

    void aChangedImageIsNeverServedFromKeptResults_data() { addTransferRows(); }
    void aChangedImageIsNeverServedFromKeptResults() {
        QFETCH(TransferMode, transfer);
        DeviceRunner runner(testDevice());
        Request request = keeping(noise("40x30"), "flip-h gain", transfer);
        runner.preview(request, {});
        request.input.writableRow<std::uint8_t>(3)[5] ^= 0x40;
        Report report = runner.preview(request, {});
        QCOMPARE(commandsOf(report), "up 0 1 down");
        report.output.writableRow<std::uint8_t>(3)[5] ^= 0x40;
        QVERIFY(identical(runner.preview(request, {}).output, referenceOf(request)));
    }

    void anyOrderOfEditsGivesRightResults() {
        Dice dice;
        DeviceRunner runner(testDevice());
        const std::vector<Step> choices =
            stepsFrom("flip-h transpose gain:factor=0.5 gain:factor=2,variant=in-place linear:radius=2 "
                      "flip-hv:variant=two-pass");
        const std::array inputs{input_, noise("61x43")};
        Request request = keeping(input_, "flip-h gain linear");
        for (int edit = 0; edit < 300; ++edit) {
            request.steps.resize(dice.between(1, 5), dice.pick(choices));
            request.steps[dice.between(0, static_cast<int>(request.steps.size()) - 1)] = dice.pick(choices);
            request.input = dice.oneIn(20) ? dice.pick(inputs) : request.input;
            request.options.transfer =
                dice.oneIn(10) ? dice.pick(allTransferModes) : request.options.transfer;
            request.options.keepResults = !dice.oneIn(8);
            request.options.roundTrips = dice.oneIn(10);
            request.options.fuses = dice.oneIn(8);
            const Report report =
                dice.oneIn(4) ? runner.measure(request, 2, {}) : runner.preview(request, {});
            QVERIFY2(identical(report.output, referenceOf(request)), qPrintable(QString::number(edit)));
        }
    }

    void aTimingNoteSpeaksOfAllStepsTogether() {
        DeviceInfo coarse = testDevice();
        coarse.timerResolutionNs = 1'000'000'000;
        DeviceRunner runner(coarse);
        runner.measure(keeping(input_, "linear gain"), 3, {});
        const Report report = runner.measure(keeping(input_, "linear gain:factor=2"), 3, {});
        QCOMPARE(report.stepsReused, 1U);
        CHECK_CONTAINS(toQString(report.timingNotes.at(0)),
                       toQString("time of " + formatDuration(report.kernel.median)));
    }

    void aMeasurementKeepsTheTimesOfStepsThatDidNotChange() {
        DeviceRunner runner(testDevice());
        const Report before = runner.measure(keeping(input_, "flip-h linear gain"), 7, {});
        QCOMPARE(before.stepsReused, 0U);
        const Report after = runner.measure(keeping(input_, "flip-h linear gain:factor=2"), 7, {});
        QCOMPARE(commandsOf(after), "2 down");
        QCOMPARE(after.steps[1].timing.samples, before.steps[1].timing.samples);
        QCOMPARE(after.steps[2].timing.repeats, 7);
        QCOMPARE(after.kernel.median,
                 before.steps[0].kernelNs + before.steps[1].kernelNs + after.steps[2].kernelNs);
        QCOMPARE(after.uploadNs, before.uploadNs);
        QCOMPARE(after.bytes(), before.bytes());

        Request cold = keeping(input_, "flip-h linear gain:factor=2");
        cold.options.coldCache = true;
        QCOMPARE(commandsOf(runner.measure(cold, 1, {})), "0 1 2 down");
    }

    void withoutRoomNothingIsKeptAndTheResultIsTheSame() {
        DeviceInfo small = testDevice();
        small.memoryBytes = 8 * input_.shape().storageBytes();
        DeviceRunner runner(small);
        const Request request = keeping(input_, "flip-h linear gain flip-v", TransferMode::Pageable);
        runner.preview(request, {});
        const Report again = runner.preview(request, {});
        QCOMPARE(commandsOf(again), "0 1 2 3 down");
        QVERIFY(identical(again.output, referenceOf(request)));
    }

    void roundTripsMoveEveryResultDownAndUp_data() { addTransferRows(); }
    void roundTripsMoveEveryResultDownAndUp() {
        QFETCH(TransferMode, transfer);
        DeviceRunner runner(testDevice());
        Request request = keeping(input_, "transpose linear gain:type=u16", transfer);
        request.options.roundTrips = true;
        const Report report = runner.preview(request, {});
        QCOMPARE(commandsOf(report), "up 0 down up 1 down up 2 down");
        double uploadNs = 0;
        for (const Command& command : report.commands) {
            uploadNs += command.kind == Command::Kind::Upload ? command.duration() : 0;
        }
        QCOMPARE(report.uploadNs, uploadNs);
        QVERIFY(identical(runner.measure(request, 3, {}).output, referenceOf(request)));
    }

    void aStepReadsEarlierResultsOnTheDevice() {
        Engine engine(testDevice());
        const HostImage input = imageFrom("2x1:gray8", {1, 5});
        // Four doublings, and then the sum with the image after 0 to 3 of them.
        std::vector<Step> steps = stepsFrom("gain:factor=2 gain:factor=2 gain:factor=2 gain:factor=2 add");
        steps.back().values["image"] = NamedImage{"unused", input};
        for (const RunOptions& options :
             {RunOptions{TransferMode::Pageable}, RunOptions{TransferMode::HostPointer},
              RunOptions{.keepResults = true, .mayReuse = 4}}) {
            for (std::size_t earlier = 0; earlier < 4; ++earlier) {
                std::vector<Plan> plans = planSteps(steps, input.shape(), testDevice());
                plans.back().launches[0].arguments[2].value = earlierResult(earlier, input.shape());
                const double factor = 16 + (1 << earlier);
                QCOMPARE(samplesOf(engine.run({input, plans, options}).output),
                         (Samples{factor, 5 * factor}));
            }
        }
    }

    void bandsAddUpTheirCounts() {
        HostImage input = noise("300x400:gray32f");
        for (int y = 0; y < 400; ++y) {
            input.writableRow<float>(y)[y % 300] = 2;
        }
        // The window after the count would make its bands overlap.
        const Request request{
            input, stepsFrom("flip-v convert:to=gray8 linear:radius=9"), {.countsClipping = true}};
        DeviceInfo small = testDevice();
        small.maxBufferBytes = 100'000;
        for (const DeviceInfo& device : {testDevice(), small}) {
            DeviceRunner runner(device);
            for (int run = 0; run < 2; ++run) {
                const Report report = runner.preview(request, {});
                QCOMPARE(report.bands > 1, device.maxBufferBytes == small.maxBufferBytes);
                CHECK_CONTAINS(toQString(report.pictureNotes.at(0)), "clipped 400 of 120,000");
                QVERIFY(identical(report.output, runner.preview({input, request.steps}, {}).output));
            }
        }
    }

    void aTableIsMadeOnceForItsKey() {
        Engine engine(testDevice());
        const HostImage input = noise("16x1:gray8");
        int fills = 0;
        const auto run = [&](std::uint8_t value) {
            Plan plan = planStep(stepsFrom("copy:variant=naive").front(), input.shape(), testDevice());
            plan.launches[0].arguments[0].value =
                tableBuffer(std::to_string(value), 16, [&](std::byte* bytes, const Progress&) {
                    std::fill_n(bytes, 16, std::byte(value));
                    ++fills;
                });
            return samplesOf(engine.run({input, {plan}}).output);
        };
        QCOMPARE(run(7), Samples(16, 7));
        QCOMPARE(run(9), Samples(16, 9));
        QCOMPARE(run(7), Samples(16, 7));
        QCOMPARE(fills, 2);
        for (std::uint8_t value = 10; value < 30; ++value) {
            run(value);
        }
        QCOMPARE(run(7), Samples(16, 7));
        QCOMPARE(fills, 23); // old ones do not pile up
    }

    void aWrongStepIsNamed() {
        DeviceRunner runner(testDevice());
        const Request request = keeping(input_, "flip-h gain:type=u16,variant=in-place");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner.preview(request, {}); }),
                       "Step 2 (gain): in-place");
    }

    void theCheckFindsTheStepThatIsWrong() {
        DeviceRunner runner(testDevice());
        const Request request = keeping(input_, "flip-h linear gain");
        HostImage second = resultAfter(runner, request, 2);
        QVERIFY(sumOf(checkSteps(runner, request, 0, {2, second})).exact());
        second.writableRow<std::uint8_t>(1)[0] ^= 0x10;
        const std::vector<Agreement> agreements = checkSteps(runner, request, 0, {2, second});
        QVERIFY(agreements.at(0).exact());
        QCOMPARE(agreements.at(1).wrong, 1U);
        CHECK_CONTAINS(toQString(sumOf(agreements).firstWrong), "after linear, channel 0 of pixel (0, 1)");
    }

private:
    HostImage input_ = noise("113x57");
};

GRIDLENS_SUITE(PipelineTest, NoApplication)
#include "pipeline_test.moc"
