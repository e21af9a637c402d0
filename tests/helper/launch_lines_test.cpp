// Kernel files whose //@ lines say how to run them.
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/proposal.hpp"
#include "gpu/operations/user_kernel/script_plan.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/helper/user_kernels.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Kernels for many tests in one text, which stays on lines 1 to 8.
constexpr const char* toolbox = R"(typedef struct { int a, b; float c; } Triple; typedef float real;
kernel void add(global const uchar* in, global uchar* out, uchar n) { const int i = get_global_id(0); out[i] = in[i] + n; }
kernel void backwards(global uchar* out, global const uchar* in) { const int i = get_global_id(0); out[i] = 2 * in[i]; }
kernel void types(global float* o, char a, ushort b, long c, real d, int3 v, Triple t) { o[0] = a; o[1] = b; o[2] = c >> 32; o[3] = d; o[4] = v.x + 10 * v.y + 100 * v.z; o[5] = t.a + t.b * t.c; }
kernel void ids(global uchar* o, int w, int h) { o[(get_global_id(2) * h + get_global_id(1)) * w + get_global_id(0)] = get_global_id(2) + 10 * get_local_size(2); }
kernel void spoil(global uchar* in, global uint* sum, global uchar* out) { in[0] += 1; sum[0] += 1; out[0] += in[0] + sum[0]; }
kernel void texel(read_only image2d_t in, sampler_t s, global float* o, float2 at) { o[0] = read_imagef(in, s, at).x; }
kernel void whole(read_only image2d_t in, write_only image2d_t out) { const int2 at = (int2)(get_global_id(0), get_global_id(1)); write_imageui(out, at, read_imageui(in, at).zyxw); }
)";

Step withLines(const QString& lines) {
    return fromText(toolbox + QString(lines).replace('|', "\n//@ ").prepend("//@ ").toStdString());
}

} // namespace

class LaunchLinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesWhatTheLinesSay_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<Samples>("input");
        QTest::addColumn<Samples>("wanted");
        const auto row = [](const char* lines, const QString& shape = "3x2:gray8",
                            const Samples& input = {1, 2, 3, 4, 5, 6}) -> QTestData& {
            return QTest::newRow(lines) << shape << input;
        };
        row("launch add(input, output, 10) over width * height") << Samples{11, 12, 13, 14, 15, 16};
        row("align 4|launch add(input, output, pitch) over pitch * height") << Samples{5, 6, 7, 8, 9, 10};
        row("output 2, 1|buffer t uchar = 7|9|launch add(t, output, -(1 - 2)) over 2") << Samples{8, 10};
        row("output gray32f 6 1|launch types(output, -3, 65535, 4294967296 * 5, 1 / 4, (1, 2, 3), (1, 2, "
            "0.5)) over 1")
            << Samples{-3, 65535, 5, 0.25, 321, 2};
        row("output 1 1 4|launch ids(output, 1, 1) over 1 1 4 local 1 1 2") << Samples{20, 21, 22, 23};
        row("repeat 0 input output|launch add(input, output, 1) over 6|end") << Samples{1, 2, 3, 4, 5, 6};
        row("repeat 2 input output|launch add(input, output, 1) over 6|end") << Samples{3, 4, 5, 6, 7, 8};
        row("repeat 3 output input|launch backwards(output, input) over 6|end")
            << Samples{8, 16, 24, 32, 40, 48};
        row("buffer b uchar 6|repeat 3 input b|launch add(input, b, 1) over 6|end|launch backwards(output, "
            "input) over 6")
            << Samples{8, 10, 12, 14, 16, 18};
        row("output 1 1|buffer sum uint 1|launch spoil(input, sum, output) over 1") << Samples{3};
        row("output gray32f 1 1|launch texel(input, sampler(linear, clamp), output, (1, 0.5)) over 1",
            "2x1:gray32f", {2, 4})
            << Samples{3};
        row("output gray32f 1 1|launch texel(input, sampler(nearest, repeat), output, (1.75, 0.5)) over 1",
            "2x1:gray8", {0, 255})
            << Samples{1};
        row("images integer|launch whole(input, output)", "2x1:rgb8") << Samples{3, 2, 1, 6, 5, 4};
    }

    /// The result is that of the last of several runs, so each must start from the same state.
    void makesWhatTheLinesSay() {
        QFETCH(const QString, shape);
        QFETCH(const Samples, input);
        const Report report =
            runner_->measure({imageFrom(shape, input), {withLines(QTest::currentDataTag())}}, 3, {});
        QTEST(samplesOf(report.output), "wanted");
        QCOMPARE(report.kernel.median > 0, report.steps.at(0).plan.launchCount() > 0);
    }

    void aWrongLineIsNamedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"lanch add(input, output, 1)",
             "Line 9 of mine.cl: 'lanch' is not known here. Did you mean 'launch'?"},
            {"launch add(input, output, 1", "Line 9 of mine.cl: Expected ')', and found the line's end."},
            {"launch ad(input, output, 1)", "no kernel 'ad'. Did you mean 'add'?"},
            {"launch add(input, ouput, 1)", "no buffer 'ouput'. Did you mean 'output'?"},
            {"launch add(input, output, widht)",
             "'widht' is no number that this line knows. Did you mean 'width'?"},
            {"launch add(input, output)", "add takes 3 arguments (in, out, n), and this line gives it 2."},
            {"launch add(input, 1, 1)", "Argument 2 of add, 'out', must be a buffer."},
            {"launch add(input, output, 256)", "'n' is of the type uchar, which cannot hold 256."},
            {"launch add(input, output, (1, 2))", "more numbers than its type"},
            {"launch add(input, output, 1) over 1 / 0", "divides by zero"},
            {"launch add(input, output, 1) over 0", "from 1 to"},
            {"output width / 2 height|launch add(input, output, 1)",
             "Line 9 of mine.cl: A whole number is needed, and on this image it comes to 1.5."},
            {"launch types(output, 1, 1, 1, 1, (1, 2, 3), (1, 2, 3))",
             "'o' points at float, and 'output' is gray8. Add a line such as '//@ output gray32f'."},
            {"buffer t uchar = 1.5|launch add(t, output, 1)", "1.5 does not fit the type uchar."},
            {"buffer width uchar 1|launch add(input, output, 1)", "The name 'width' is taken."},
            {"buffer b uchar 5|repeat 2 input b|launch add(input, b, 1)|end",
             "Line 10 of mine.cl: Only two different buffers of one size"},
            {"repeat 2|launch add(input, output, 1)", "needs its '//@ end'"},
            {"repeat 10000|launch add(input, output, 1)|launch add(input, output, 1)|end",
             "at most 10,000 launches"},
            {"launch add(input, output, 1)|check flop-h",
             "Line 10 of mine.cl: There is no operation 'flop-h'."},
            {"launch add(input, output, 1)|check other.cl", "“other.cl” is not in the folder"},
            {"output 1 1", "needs a '//@ launch' line too"}};
        for (const auto& [lines, cause] : rows) {
            QTest::newRow(lines) << cause;
        }
    }

    void aWrongLineIsNamedWithItsCause() {
        QFETCH(const QString, cause);
        Step step = withLines(QTest::currentDataTag());
        step.values["file"] = "mine.cl";
        CHECK_CONTAINS(errorOf(ErrorKind::Build, [&] { runner_->preview({noise("3x2:gray8"), {step}}, {}); }),
                       cause);
    }

    void aWriteBeyondAnyBufferIsFound() {
        const Request request{noise("3x2:gray8"),
                              {withLines("buffer b uchar 5|launch add(input, b, 1) over 6")}};
        CHECK_CONTAINS(errorOf(ErrorKind::Kernel, [&] { runner_->preview(request, {}); }),
                       "outside 'b', beyond its end");
    }

    void aFileFixesItsOwnWorkGroupsAndFormat() {
        Request request{noise("4x2:gray8"),
                        {withLines("expects gray8|launch add(input, output, 1) over 8 local 4")}};
        request.steps[0].workGroup = WorkGroup::fixed(2);
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner_->preview(request, {}); }),
                       "requires work-groups of 4 × 1");
        request.input = noise("4x2:rgb8");
        CHECK_CONTAINS(errorOf(ErrorKind::Unavailable, [&] { runner_->preview(request, {}); }),
                       "convert:to=gray8");
    }

    void autoDividesTheGridWhereItCan() {
        QCOMPARE(dividingGroup({1920, 1080, 1}, paperGpu(), false), (Size3{128, 2, 1}));
        QCOMPARE(dividingGroup({1000, 1, 1}, paperGpu(), false), (Size3{250, 1, 1}));
        QCOMPARE(dividingGroup({1000, 1, 1}, paperGpu(), true), (Size3{256, 1, 1}));
        QCOMPARE(dividingGroup({1009, 7, 1}, paperGpu(), false), (Size3{256, 1, 1}));
    }

    void aCheckLineGivesTheVerdict() {
        const auto verdictOf = [&](const QString& lines) {
            Request request{imageFrom("3x2:gray8", {1, 2, 3, 4, 5, 6}), {withLines(lines)}};
            request.steps[0].values[headerKeyPrefix + std::string("twice.cl")] =
                withLines("launch backwards(output, input) over 6").values.at(sourceKey);
            return verifyOutput(*runner_, request, runner_->preview(request, {}).output);
        };
        QVERIFY(verdictOf("launch add(input, output, 0) over 6").unchecked);
        QVERIFY(verdictOf("param offset 0 9 4|launch add(input, output, offset) over 6|check gain:factor=1")
                    .exact());
        QVERIFY(verdictOf("param n 0 9 4|launch add(input, output, n) over 6|check flip-h "
                          "gain:factor=1,offset=n flip-h")
                    .exact());
        const Agreement differs = verdictOf("launch add(input, output, 1) over 6|check twice.cl");
        QCOMPARE(differenceText(differs).english(), "The result differs from twice.cl in 5 samples: channel "
                                                    "0 of pixel (1, 0) in slice 0 is 3, and should be 4.");
        QCOMPARE(verdictOf("launch add(input, output, 1) over 6|check twice.cl|tolerance 4").wrong, 1U);
    }

    void aKernelWithoutLinesGetsAProposalAndDoesNotRun() {
        const std::string text = "__kernel void scale(__global float *dst, __global const float *src, int "
                                 "rows, int cols, float gain) {\n"
                                 "int x = get_global_id(0), y = get_global_id(1); if (x < cols && y < rows) "
                                 "dst[y * cols + x] = gain * src[y * cols + x] + 1; }";
        const std::string lines = "//@ expects gray32f\n// param gain 0 4 1\n//@ launch scale(output, input, "
                                  "height, width, gain) over width height\n";
        QCOMPARE(proposedLines(text), lines);
        const HostImage input = imageFrom("2x1:gray32f", {1, 2});
        CHECK_CONTAINS(errorOf(ErrorKind::Build, [&] { runner_->preview({input, {fromText(text)}}, {}); }),
                       "'//@ launch' line");
        QCOMPARE(samplesOf(runner_->preview({input, {fromText(lines + text)}}, {}).output), (Samples{2, 3}));
        QCOMPARE(proposedLines(lines + text), "");
        QCOMPARE(proposedLines(faultyText()), "");
    }

    void proposalsSuitTheSamplesOfSdks() {
        QCOMPARE(proposedLines("typedef struct { int nx; float a; } P;\n#define TILE 8\n"
                               "kernel void toGray(global uchar* out, global uchar* rgb, P p, int offset, "
                               "constant int* mask, int maskWidth) { get_global_id(1) * TILE; }"),
                 "//@ expects rgb8\n//@ output gray8\n// param a 0 4 1\n//@ buffer mask int = 0 0 0  0 1 0  "
                 "0 0 0\n"
                 "//@ launch toGray(output, input, (width, a), 0, mask, 3) over width height local 8 8\n");
    }

    void countsAreNotTakenForFloats() {
        const std::string kernel = "//@ launch k(input, output) over 1\nkernel void k(global uint* in, "
                                   "global uint* out) { *out = *in; }\n";
        CHECK_CONTAINS(errorOf(ErrorKind::Build,
                               [&] {
                                   runner_->preview(
                                       {noise("4x1:gray8"), {fromText("//@ output gray32f 1 1\n" + kernel)}},
                                       {});
                               }),
                       "the output holds floats");
        QCOMPARE(
            samplesOf(runner_->preview({imageFrom("1x1:gray32f", {2.5}), {fromText(kernel)}}, {}).output),
            Samples{2.5});
    }

    void cudaRunsAsTextbooksWriteIt() {
        const std::string text = R"(#include <cuda_runtime.h>
#include <stdio.h>
//@ output gray32f 8 1
//@ buffer mask float = 1 2 3
//@ buffer sums uint 2
//@ launch work(input, output, sums, local(4 * 4)) over 4 local 4
#define TX threadIdx.x
const int ITEMS = 2 * 2;
__constant__ float mask[2 * 1 + 1];
struct Pair { int first; float second; };
__device__ inline float clamp(float v, float top) { return fminf(v, top); }
__device__ int total(const unsigned char* from, int count) { int sum = 0; for (int i = 0; i < count; ++i) sum += from[i]; return sum; }
__host__ __device__ void bump(int* value) { ++*value; }
extern "C" __global__ void __launch_bounds__(64, 2) work(const uchar3* __restrict__ in, float out[], unsigned int* sums) {
    __shared__ float tile[ITEMS];
    extern __shared__ int more[];
    int local = TX, global = blockIdx.x * blockDim.x + TX;
    float* mine = &tile[local];
    const unsigned char* bytes;
    bytes = reinterpret_cast<const unsigned char*>(in);
    *mine = float(in[global].z) * mask[min(TX, 2)];
    more[local] = total(bytes + 3 * global, 3);
    bump(&local);
    atomicAdd(&sums[0], 1);
    atomicAdd(out + 7, 0.5f);
    __syncthreads();
    assert(global < 4);
    Pair pair = {std::abs(-3) - 4, sqrtf(16)};
    if (global == 0) {
        ((float4*)out)[0] = make_float4(tile[3], more[1], clamp(9, 5), local);
        out[4] = pair.first + pair.second;
        out[5] = static_cast<long long>(sums[0]);
        out[6] = make_uchar3(1, 2, 3).y;
    }
}
int main() { float* p; cudaMalloc(&p, 4); work<<<1, 4>>>(0, p, 0); std::cout << "done"; }
)";
        const HostImage input = imageFrom("4x1:rgb8", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
        QCOMPARE(samplesOf(runner_->preview({input, {fromText(text)}}, {}).output),
                 (Samples{36, 15, 5, 1, 3, 4, 2, 2}));
    }

    void cudaErrorsAreOnTheUsersLines() {
        const auto failureOf = [&](const std::string& line) {
            const Step step =
                fromText("//@ launch k(output)\n__global__ void k(unsigned char* out) {\n" + line + "\n}\n");
            return errorOf(ErrorKind::Build, [&] { runner_->preview({noise("2x2:gray8"), {step}}, {}); });
        };
        QVERIFY(
            failureOf("out[threadIdx.x] = missing;").contains(QRegularExpression("^Line 3 of .*'missing'")));
        QVERIFY(
            failureOf("out[0] = __shfl_down_sync(~0u, 1, 1);")
                .contains(QRegularExpression("^Line 3 of .*'__shfl_down_sync' is outside the CUDA C.*warp")));
        QVERIFY(failureOf("}\ntemplate <int N> __device__ int f() { return N;")
                    .contains(QRegularExpression("^Line 4 of .*'template' is outside")));
        for (const char* line :
             {"cg::sync(block);", "} struct C { __device__ int f() { return 1; } }; void g() {"}) {
            QVERIFY(failureOf(line).contains(QRegularExpression("^Line 3 of .* is outside the CUDA C")));
        }
    }

private:
    std::unique_ptr<Runner> runner_ = makeRunner(testDevice());
};

GRIDLENS_SUITE(LaunchLinesTest, QCoreApplication)
#include "launch_lines_test.moc"
