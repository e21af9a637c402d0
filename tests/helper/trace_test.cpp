// Traces under Oclgrind, against figures worked out on paper.
#include "gpu/explain/slowness.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/helper/tracer.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// `body` starts on line 4. The input is 256 × 64 floats, and a work-group is 64 × 2.
Request tracedRequest(const std::string& body, const std::string& before = {}) {
    return {noise("256x64:gray32f"),
            {fromText("//@ launch k(input, output) local 64 2\n" + before +
                      "\nkernel void k(global const float* in, global float* out) { "
                      "local float t[2048]; const int i = get_local_id(0), x = get_global_id(0), y = "
                      "get_global_id(1);\n" +
                      body + "\n}")}};
}

/// A line's active work-items, sectors read and written, and bank ways.
QString figuresOn(const Trace& trace, int number) {
    const TracedLine* line = trace.line(number);
    return line == nullptr ? "not run"
                           : QString("%1 %2 %3 %4")
                                 .arg(line->active)
                                 .arg(lineTraffic(*line, false).sectors)
                                 .arg(lineTraffic(*line, true).sectors)
                                 .arg(worstBankConflict(*line).ways);
}

QStringList assignedTo(const Trace& trace, const std::string& name) {
    QStringList values;
    for (const TraceStep& step : trace.steps) {
        for (const TracedValue& value : step.values) {
            values << (value.name == name ? QStringList{QString::fromStdString(numbersText(value.numbers))}
                                          : QStringList());
        }
    }
    return values;
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsAsOnPaper_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("figures");
        QTest::newRow("out[y * 256 + x] = in[y * 256 + x];") << 4 << "32 4 4 1";
        QTest::newRow("out[x * 64 + y] = in[y * 256 + x + 1] + in[0];") << 4 << "32 6 32 1";
        QTest::newRow("if (i % 4 == 1)\nout[x] = 1;") << 5 << "8 0 4 1";
        QTest::newRow("if (i < 32)\nout[x] = 1;") << 5 << "not run";
        QTest::newRow("t[32 * i] = 1;") << 4 << "32 0 0 32";
        QTest::newRow("t[2 * i] = t[33 * (i % 32)];") << 4 << "32 0 0 2";
        QTest::newRow("out[x] = t[i / 8];") << 4 << "32 0 4 1";
        QTest::newRow("vstore4((float4)(1), i, t);") << 4 << "32 0 0 1";
        // Each lane runs the line once, but only a quarter of them in the loop's first pass.
        QTest::newRow("for (int k = 0; k < 4; ++k) {\nif (i % 4 == k)\nout[x] = 1; }") << 6 << "8 0 4 1";
        QTest::newRow("float s = 0; for (int k = 0; k < 4; ++k) s += in[x + 256 * k];") << 4 << "32 4 0 1";
        QTest::newRow("for (int k = 0; k < i % 3; ++k) {}\nout[x] = 1;") << 5 << "32 0 4 1";
        QTest::newRow("out[x] = at(in, x);\nout[x] = at(in, 8 * x);") << 2 << "32 4 0 1";
    }

    void countsAsOnPaper() {
        QFETCH(const int, line);
        const Request request =
            tracedRequest(QTest::currentDataTag(), "float at(global const float* p, int k) { return p[k]; }");
        QTEST(figuresOn(traceOf(request, {100, 3, 0}), line), "figures");
    }

    void theIdsAndValuesAreThoseOfTheRealLaunch() {
        const Request request = tracedRequest(
            "int4 v = (int4)(get_group_id(0), get_group_id(1), get_num_groups(1), get_global_size(0));\n"
            "uchar c = 200; char d = c; float w[2];\nfor (int k = 0; k < 2; ++k) { w[k] = in[y * 256 + x]; "
            "}");
        const Trace trace = traceOf(request, {200, 41, 0});
        QCOMPARE(assignedTo(trace, "i") + assignedTo(trace, "x") + assignedTo(trace, "v") +
                     assignedTo(trace, "c") + assignedTo(trace, "d"),
                 (QStringList{"8", "200", "(3, 20, 32, 256)", "200", "-56"}));
        QCOMPARE(assignedTo(trace, "k"), (QStringList{"0", "1", "2"}));
        QCOMPARE(assignedTo(trace, "w[1]").value(0).toFloat(), request.input.row<float>(41)[200]);
        QCOMPARE(trace.itemAccesses.at(0).offset, 41 * request.input.shape().pitchBytes() + 800);
    }

    void localMemoryIsShownAtEachBarrier() {
        const Trace trace = traceOf(
            tracedRequest(
                "t[i] = x;\nbarrier(CLK_LOCAL_MEM_FENCE);\nt[i + 64] = 7;\nbarrier(CLK_LOCAL_MEM_FENCE);"),
            {70, 0, 0});
        const LocalArray first = std::ranges::find(trace.steps, 5, &TraceStep::line)->localMemory.at(0);
        QCOMPARE(first.name, "t");
        QCOMPARE(first.cells.at(63), 127); // written by another warp
        QVERIFY(std::isnan(first.cells.at(64)));
        QCOMPARE(std::ranges::find(trace.steps, 7, &TraceStep::line)->localMemory.at(0).cells.at(64), 7);
    }

    void aLaterLaunchSeesWhatTheEarlierOnesLeft() {
        const Request request{
            noise("8x8:gray8"),
            {fromText(
                "//@ buffer b int 64\n//@ launch first(b) over 64\n//@ launch second(b, output) over 64\n"
                "kernel void first(global int* b) { b[get_global_id(0)] = 3 * get_global_id(0); }\n"
                "kernel void second(global int* b, global uchar* o) { const int seen = b[63 - "
                "get_global_id(0)]; o[get_global_id(0)] = seen; }")}};
        QCOMPARE(assignedTo(tracer_.traceItem(*runner_, request, {1, {3, 0, 0}}, {}).trace, "seen"),
                 QStringList{"180"});
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [&] { tracer_.traceItem(*runner_, request, {2}, {}); }),
                       "from 1 to 2");
        CHECK_CONTAINS(
            errorOf(ErrorKind::Usage, [&] { tracer_.traceItem(*runner_, request, {0, {64, 0, 0}}, {}); }),
            "no work-item");
    }

    void aLongLoopIsSummarisedAndAnEndlessOneEnds() {
        const Trace trace = traceOf(
            tracedRequest("int sum = 0;\nfor (int k = 0; k < 1000; ++k) {\nsum += k;\n}\nout[x] = sum;"), {});
        QVERIFY(trace.isComplete && trace.steps.size() < 500);
        QCOMPARE(assignedTo(trace, "sum").back(), "499500");
        QCOMPARE(trace.line(6)->passes, 1000U);
        QCOMPARE(trace.steps.back().line, 9);

        Request endless = tracedRequest("while (in[0] != -1) {\nout[x] += 1;\n}");
        endless.options.timeLimit = 0.3;
        const Trace start = traceOf(endless, {});
        QVERIFY(!start.isComplete);
        QCOMPARE(figuresOn(start, 5), "32 4 4 1");

        std::stop_source stop;
        endless.options.timeLimit = 1000;
        QCOMPARE(errorOf(ErrorKind::Cancelled,
                         [&] {
                             tracer_.traceItem(*runner_, endless, {}, {stop.get_token()},
                                               [&](const TraceResult&) { stop.request_stop(); });
                         }),
                 "Cancelled.");
    }

    void aClickFindsTheWorkItemThatWritesThePixel() {
        const auto writerOf = [&](const Request& request) {
            return tracer_.tracePixel(*runner_, request, 0, {200, 9}, {}).place.item;
        };
        QCOMPARE(writerOf(tracedRequest("out[y * 256 + x] = 1;")), (Size3{200, 9, 0}));
        QCOMPARE(writerOf(tracedRequest("out[y * 256 + 255 - x] = 1;")), (Size3{55, 9, 0}));
        QCOMPARE(writerOf({noise("32x256:gray8"),
                           {fromText("//@ output height width\n//@ launch k(output) over width height\n"
                                     "kernel void k(global uchar* o) { o[get_global_id(0) * 256 + "
                                     "get_global_id(1)] = 1; }")}}),
                 (Size3{9, 200, 0}));
    }

    void aStrayAccessIsOnItsLine() {
        QCOMPARE(
            linesOf(tracer_.traceItem(*runner_, tracedRequest("out[x] = 1;\nout[x] = in[x - 1];"), {}, {})
                        .problems),
            QList{5});
    }

    void theLikeliestCauseHasItsLine() {
        const auto causeOf = [&](const std::string& body) {
            const SourceProblem cause = likeliestCause(traceOf(tracedRequest(body), {}), {}, 128);
            return QString("%1 %2").arg(cause.line).arg(QString::fromStdString(cause.message.english()));
        };
        CHECK_CONTAINS(causeOf("float v = in[x];\nout[x * 64 + y] = v;"),
                       "5 Line 5 writes to 32 sectors and fills 12%");
        CHECK_CONTAINS(causeOf("t[32 * i] = in[x];\nout[x] = 1;"), "4 Line 4 has a bank conflict of 32 ways");
        CHECK_CONTAINS(causeOf("atomic_inc((global int*)out);"), "4 Line 4 updates global memory atomically");
        CHECK_CONTAINS(causeOf("out[x] = in[x];"), "0 Nothing in this warp stands out");
    }

    void occupancyIsThatOfTheMultiprocessor() {
        const auto occupancy = [](std::size_t registers, std::size_t localBytes, std::size_t items) {
            return QString::fromStdString(
                describeResources({registers, 0, localBytes, 90}, items).back().english());
        };
        QCOMPARE(occupancy(32, 0, 256), "occupancy 100%");
        QCOMPARE(occupancy(64, 0, 256), "occupancy 50%, limited by registers");
        QCOMPARE(occupancy(16, 48 << 10, 128), "occupancy 25%, limited by local memory");
        QCOMPARE(occupancy(16, 0, 32), "occupancy 50%, limited by the number of work-groups");
        QCOMPARE(occupancy(16, 0, 768), "occupancy 75%, limited by the work-group size");
        QVERIFY(!occupancyOf({}, 256));
    }

    void everyBuiltInKernelCanBeTraced() {
        for (const VerifyCase& test : verifyCases()) {
            const ImageShape shape{40, 9, 1, test.format};
            if (test.format != PixelFormat() || !test.step.values.empty() ||
                test.step.variant == autoVariant) {
                continue;
            }
            const Request request{noise("40x9:rgb8"), withNoiseImages({test.step}, shape)};
            const std::size_t last = planStep(request.steps[0], shape, testDevice()).launches.size() - 1;
            const TraceResult result = tracer_.tracePixel(*runner_, request, last, {1, 1}, {});
            QVERIFY2(result.trace.isComplete && result.trace.writer && result.problems.empty() &&
                         !result.trace.warpAccesses.empty(),
                     stepText(test.step).c_str());
        }
    }

private:
    Trace traceOf(const Request& request, const Size3& item) {
        return tracer_.traceItem(*runner_, request, {0, item}, {}).trace;
    }

    std::unique_ptr<Runner> runner_ = makeRunner(testDevice());
    Tracer tracer_;
};

GRIDLENS_SUITE(TraceTest, QCoreApplication)
#include "trace_test.moc"
