// The log of OpenCL calls, against what the driver saw.
#include "gpu/explain/call_words.hpp"
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"

#include "gpu/runtime/program_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

#include "gpu/runtime/opencl.hpp"
#include <QProcess>

#include <QRegularExpression>
#include <set>

using namespace gridlens;
using namespace gridlens::check;

namespace {

int timesCalled(const std::vector<HostCall>& calls, const std::string& name) {
    return static_cast<int>(std::ranges::count(calls, name, &HostCall::name));
}

QStringList callsOfStage(const std::vector<HostCall>& calls, CallStage stage) {
    QStringList texts;
    for (const HostCall& call : calls) {
        if (call.stage == stage) {
            texts << toQString(call.name + "(" + call.arguments + ")");
        }
    }
    return texts;
}

/// A parameter as "Shape from". Memory of any kind is "* src".
std::string declarationOf(const Argument& argument) {
    const bool isMemory = argument.buffer() != nullptr || argument.localMemory() != nullptr;
    return (isMemory ? "*" : argument.typeName()) + " " + argument.name;
}

/// The same for each parameter of a kernel, as the driver's compiler reads it.
std::vector<std::string> declarationsIn(const KernelSource& source) {
    std::string options = "-cl-kernel-arg-info -cl-std=CL1.2 -w";
    for (const std::string& define : source.defines) {
        options.append(" -D ").append(define);
    }
    const cl::Program program(programText(source));
    const cl::Kernel kernel(program.build(options.c_str()) == CL_SUCCESS ? program : cl::Program(),
                            source.name.c_str());
    std::vector<std::string> declarations;
    for (cl_uint i = 0; i < kernel.getInfo<CL_KERNEL_NUM_ARGS>(); ++i) {
        const std::string type = kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(i);
        const bool isMemory = type.ends_with('*') || type.starts_with("image");
        declarations.push_back((isMemory ? "*" : type) + " " + kernel.getArgInfo<CL_KERNEL_ARG_NAME>(i));
    }
    return declarations;
}

} // namespace

class HostCallsTest : public QObject {
    Q_OBJECT

private:
    Request gain_{
        noise("50x30:rgb8"), stepsFrom("gain:factor=1.25,variant=naive,wg=16x4"), {TransferMode::Pageable}};

private Q_SLOTS:
    void cleanup() { faulty::reset(); }

    void everyFunctionThatTheRuntimeImportsHasASentence() {
        QProcess nm;
        nm.start(NM_PATH, {"--undefined-only", RUNTIME_LIBRARY});
        QVERIFY(nm.waitForFinished(-1));
        const QString symbols = nm.readAllStandardOutput();
        QVERIFY(symbols.contains("clEnqueueNDRangeKernel"));
        // Retains are left out of the log, and a whole device is not counted by references.
        const QRegularExpression function(R"(\bcl(?!Retain|ReleaseDevice)[A-Z]\w+)");
        for (const QRegularExpressionMatch& match : function.globalMatch(symbols)) {
            QVERIFY2(!describeCall(match.captured().toStdString()).empty(), qPrintable(match.captured()));
        }
    }

    void aRunFromColdListsWhatTheDriverSaw_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("transfer");
        QTest::newRow("a copy first") << "gain:variant=in-place" << "pageable";
        QTest::newRow("pinned memory") << "flip-h:variant=naive" << "pinned";
        QTest::newRow("a table") << "convolve:variant=naive" << "mapped";
        QTest::newRow("an image object") << "linear:variant=image" << "host-ptr";
    }

    void aRunFromColdListsWhatTheDriverSaw() {
        QFETCH(QString, steps);
        QFETCH(QString, transfer);
        DeviceRunner runner(testDevice());
        const Request request{gain_.input, stepsFrom(steps), {parseTransferMode(transfer.toStdString())}};
        runner.resolve(request, {}); // the check of the driver is no part of a run
        faulty::reset();
        const std::vector<HostCall> calls = runner.runFromCold(request, {});
        for (const char* name :
             {"clCreateContext", "clCreateBuffer", "clCreateProgramWithSource", "clBuildProgram",
              "clEnqueueWriteBuffer", "clEnqueueReadBuffer", "clEnqueueCopyBuffer", "clEnqueueNDRangeKernel",
              "clGetEventProfilingInfo"}) {
            QVERIFY2(timesCalled(calls, name) == faulty::callCount(name), name);
        }
        QCOMPARE(calls.front().name, "clGetPlatformIDs");
        QCOMPARE(calls.back().name, "clReleaseContext");
        QVERIFY(timesCalled(calls, "clCreateProgramWithSource") > 0);
        QCOMPARE(timesCalled(calls, "clReleaseContext"), 1);
        QCOMPARE(timesCalled(calls, "clReleaseCommandQueue"), timesCalled(calls, "clCreateCommandQueue"));
        QCOMPARE(timesCalled(calls, "clReleaseProgram"), timesCalled(calls, "clCreateProgramWithSource"));
        QCOMPARE(timesCalled(calls, "clReleaseKernel"), timesCalled(calls, "clCreateKernel"));
        QCOMPARE(timesCalled(calls, "clReleaseMemObject"),
                 timesCalled(calls, "clCreateBuffer") + timesCalled(calls, "clCreateImage"));
        QCOMPARE(timesCalled(calls, "clEnqueueUnmapMemObject"), timesCalled(calls, "clEnqueueMapBuffer"));
        QVERIFY(
            callsOfStage(calls, CallStage::Memory).filter("clRelease").isEmpty()); // nothing is made twice
        QVERIFY(std::ranges::is_sorted(calls, {}, &HostCall::end));
        for (const HostCall& call : calls) {
            QVERIFY2(!describeCall(call.name).empty(), call.name.c_str());
        }
    }

    void aSecondRunHasNoSetUpAndTheSameLaunch() {
        DeviceRunner runner(testDevice());
        const std::vector<HostCall> first = runner.preview(gain_, {}).hostCalls;
        const std::vector<HostCall> second = runner.preview(gain_, {}).hostCalls;
        // A row of 150 bytes is padded to 160.
        const QStringList launch{"clSetKernelArg(0, src = input buffer)",
                                 "clSetKernelArg(1, dst = output buffer)",
                                 "clSetKernelArg(2, from = {50, 30, 1, 160})",
                                 "clSetKernelArg(3, to = {50, 30, 1, 160})",
                                 "clSetKernelArg(4, parameters = {1.25f, 0.0f, 1.0f, -0.0f})",
                                 "clEnqueueNDRangeKernel(gain_naive, global {64, 32}, local {16, 4})"};
        QCOMPARE(callsOfStage(first, CallStage::Launch), launch);
        QCOMPARE(callsOfStage(second, CallStage::Launch), launch);
        QCOMPARE(callsOfStage(first, CallStage::Upload),
                 QStringList("clEnqueueWriteBuffer(non-blocking, 4800 bytes)"));
        QVERIFY(callsOfStage(first, CallStage::Build).contains("clCreateKernel(gain_naive)"));
        QVERIFY(std::ranges::is_partitioned(first, isSetUp, &HostCall::stage));
        QVERIFY(std::ranges::none_of(second, isSetUp, &HostCall::stage));
    }

    void aRunThatIsGivenUpLeavesNoLaunchInTheNext() {
        Engine engine(testDevice());
        const Job job{.input = gain_.input,
                      .plans = planSteps(gain_.steps, gain_.input.shape(), testDevice())};
        engine.submit(job);
        QCOMPARE(callsOfStage(engine.run(job).hostCalls, CallStage::Launch).filter("NDRange").size(), 1);
    }

    void givesABinaryForEachKernel() {
        DeviceRunner runner(testDevice());
        const auto binaries =
            runner.programBinaries({gain_.input, stepsFrom("flip-hv:variant=two-pass")}, {});
        QCOMPARE(binaries.size(), 2);
        QVERIFY(binaries[0].kernel != binaries[1].kernel);
        for (const ProgramBinary& binary : binaries) {
            QVERIFY2(binary.bytes.find(binary.kernel) != std::string::npos, binary.kernel.c_str());
        }
    }

    void everyBuiltInPlanNamesAndTypesItsArgumentsAsItsKernelDoes() {
        std::set<std::string> seen;
        for (const VerifyCase& test : verifyCases()) {
            const ImageShape shape{40, 30, 1, test.format};
            Step step = withNoiseImages({test.step}, shape).front();
            step.countsClipping = true;

            for (const Launch& launch : planStep(step, shape, paperGpu()).launches) {
                if (seen.insert(launch.kernel.name).second) {
                    std::vector<std::string> planned;
                    std::ranges::transform(launch.arguments, std::back_inserter(planned), declarationOf);
                    QCOMPARE(toQString(join(planned, ", "))
                                 .replace("int parameters", "Parameters parameters")
                                 .replace("int fused", "Fused fused"),
                             toQString(join(declarationsIn(launch.kernel), ", ")));
                }
            }
        }
        QVERIFY(seen.size() > 40);
    }

    void writesValuesAsInC() {
        const Argument pair{"p", Struct{"Pair", {intArgument("a", -2), {"n", 258U}, floatArgument("f", 3)}}};
        QCOMPARE(pair.literal(), "{-2, 258u, 3.0f}");
        QCOMPARE(pair.bytes(), std::string("\xFE\xFF\xFF\xFF\x02\x01\0\0\0\0\x40\x40", 12));
    }
};

GRIDLENS_SUITE(HostCallsTest, QCoreApplication)
#include "host_calls_test.moc"
