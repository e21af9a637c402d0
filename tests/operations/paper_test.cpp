// Results worked out on paper. They pin the CPU references, and then every variant on the device.
#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cfloat>
#include <cmath>

#include <cstring>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

void row(const char* name, const char* step, const char* shape, const Samples& input,
         const Samples& expected) {
    QTest::newRow(name) << QString(step) << QString(shape) << input << expected;
}

/// Every digit, and NaN equal to NaN.
QStringList exactly(const Samples& samples) {
    QStringList texts;
    for (const double sample : samples) {
        texts << QString::number(sample, 'g', 17);
    }
    return texts;
}

void moveRows() {
    const Samples six{1, 2, 3, 4, 5, 6};
    row("copy", "copy", "3x2:gray8", six, six);
    row("flip-h", "flip-h", "3x2:gray8", six, {3, 2, 1, 6, 5, 4});
    row("flip-h keeps a pixel's order", "flip-h", "2x1:rgb8", six, {4, 5, 6, 1, 2, 3});
    row("flip-v", "flip-v", "3x2:gray8", six, {4, 5, 6, 1, 2, 3});
    row("flip-v stays in its slice", "flip-v", "1x3x2:gray8", six, {3, 2, 1, 6, 5, 4});
    row("flip-hv", "flip-hv", "3x2:gray8", six, {6, 5, 4, 3, 2, 1});
    row("transpose", "transpose", "3x2:gray8", six, {1, 4, 2, 5, 3, 6});
}

void linearRows() {
    // 5/9 rounds up and 4/9 down.
    row("rounds up", "linear", "3x3:gray8", {0, 0, 0, 0, 5, 0, 0, 0, 0}, Samples(9, 1));
    row("rounds down", "linear", "3x3:gray8", {0, 0, 0, 0, 4, 0, 0, 0, 0}, Samples(9, 0));
    row("repeats the edge", "linear", "4x1:gray8", {90, 0, 0, 30}, {60, 30, 10, 20});
    row("a corner counts four times", "linear", "2x2:gray8", {90, 0, 0, 0}, {40, 20, 20, 10});
    row("radius 2", "linear:radius=2", "1x4:gray8", {100, 0, 0, 0}, {60, 40, 20, 0});
    // 255 × 65/129 = 128.49 and 255 × 64/129 = 126.51.
    row("radius beyond the image", "linear:radius=64", "2x1:gray8", {255, 0}, {128, 127});
    row("slices do not mix", "linear", "1x1x2:gray8", {10, 200}, {10, 200});
    row("no 16-bit overflow", "linear", "7x3:gray16", Samples(21, 60000), Samples(21, 60000));
    row("no overflow at the largest sum", "linear:radius=64", "2x2:rgba16", Samples(16, 65535),
        Samples(16, 65535));
    row("no overflow in 8-bit alpha", "linear:radius=64", "2x2:rgba8", Samples(16, 255), Samples(16, 255));
    const Samples edge{255, 255, 255, 255, 0, 0, 0, 0, 9, 9, 9, 0};
    row("no dark fringe", "linear", "3x1:rgba8", edge, {255, 255, 255, 170, 255, 255, 255, 85, 0, 0, 0, 0});
    row("separate alpha", "linear:alpha=separate", "3x1:rgba8", edge,
        {170, 170, 170, 170, 88, 88, 88, 85, 6, 6, 6, 0});
    // Left: weights 2 × 1 and 1 × 2, so red is 0.5 and green 2.5. Right: 1 × 1 and 2 × 2, so 0.8 and 2.8.
    row("weighted halves round up", "linear", "2x1:rgba8", {0, 2, 0, 1, 1, 3, 0, 2},
        {1, 3, 0, 1, 1, 3, 0, 2});
    row("float weights", "linear", "2x1:rgba32f", {1, 0, 0, 0.75, 0, 1, 0, 0}, {1, 0, 0, 0.5, 1, 0, 0, 0.25});
    row("NaN stays in its window", "linear", "7x1:gray32f", {1, 1, notANumber, 1, 1, 1, 1},
        {1, notANumber, notANumber, notANumber, 1, 1, 1});
    row("NaN in a wide window", "linear:radius=2", "1x6:gray32f", {notANumber, 1, 1, 1, 1, 1},
        {notANumber, notANumber, notANumber, 1, 1, 1});
    row("huge floats stay finite", "linear", "2x1:gray32f", Samples(2, 0x1p127), Samples(2, 0x1p127));
    row("a huge value leaves no trace", "linear:radius=2", "6x1:gray32f", {5 * 0x1p100, 1, 1, 1, 1, 1},
        {3 * 0x1p100, 2 * 0x1p100, 0x1p100, 1, 1, 1});
}

void gainRows() {
    row("halves round to even", "gain", "5x1:gray8", {1, 3, 5, 170, 171}, {2, 4, 8, 255, 255});
    row("clamps at zero", "gain:factor=-1,offset=10", "3x1:gray8", {0, 10, 11}, {10, 0, 0});
    row("clamps beyond 32 bits", "gain:factor=60000", "2x1:gray16", {60000, 1}, {65535, 60000});
    row("leaves alpha", "gain:factor=2,offset=1", "1x1:rgba8", {1, 2, 3, 4}, {3, 5, 7, 4});
    row("widens alpha only", "gain:factor=1,type=u16", "1x1:rgba8", {1, 2, 255, 255}, {1, 2, 255, 65535});
    row("narrows alpha", "gain:factor=1,type=u8", "2x1:rgba16", {1, 2, 300, 128, 0, 0, 0, 129},
        {1, 2, 255, 0, 0, 0, 0, 1});
    row("opaque is 1 in float", "gain:type=f32", "1x1:rgba8", {1, 2, 255, 255}, {1.5, 3, 382.5, 1});
    row("opaque 16-bit is 1 in float", "gain:type=f32", "1x1:rgba16", {0, 0, 0, 65535}, {0, 0, 0, 1});
    row("NaN is 0", "gain:factor=255,type=u8", "4x1:gray32f", {notANumber, infinity, -infinity, 0.5},
        {0, 255, 0, 128});
    row("floats are not clamped", "gain:factor=-2", "3x1:gray32f", {3, notANumber, FLT_MAX},
        {-6, notANumber, -infinity});
    // (1 + 2^-12)² − 1 = 2^-11 + 2^-24, whose last term a separate multiplication would round away.
    row("one rounding", "gain:factor=1.000244140625,offset=-1", "1x1:gray32f", {1 + 0x1p-12},
        {0x1p-11 + 0x1p-24});
    // The same square is a tie between two floats, which an offset far too small for a double decides.
    row("a tiny offset breaks a tie", "gain:factor=1.000244140625,offset=1e-30", "1x1:gray32f", {1 + 0x1p-12},
        {1 + 0x1p-11 + 0x1p-23});
}

/// Sums the whole window for each sample, as the definition reads.
double meanByDefinition(const HostImage& image, int x, int y, int channel, int radius) {
    const ImageShape& shape = image.shape();
    double sum = 0;
    double weights = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            const int column = std::clamp(x + dx, 0, shape.width - 1);
            const int line = std::clamp(y + dy, 0, shape.height - 1);
            const double weight =
                shape.format.hasAlpha() && channel < 3 ? image.sample(column, line, 0, 3) : 1;
            sum += weight * image.sample(column, line, 0, channel);
            weights += weight;
        }
    }
    return shape.format.isFloat() ? sum / weights : std::floor(sum / weights + 0.5);
}

} // namespace

class PaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesPaper_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        QTest::addColumn<Samples>("input");
        QTest::addColumn<Samples>("expected");
        moveRows();
        linearRows();
        gainRows();
    }

    void matchesPaper() {
        QFETCH(QString, text);
        QFETCH(QString, shape);
        QFETCH(Samples, input);
        QFETCH(Samples, expected);
        Request request{
            .input = imageFrom(shape, input), .steps = stepsFrom(text), .options = {.poison = true}};
        QCOMPARE(exactly(samplesOf(referenceOf(request))), exactly(expected));
        for (const std::string& variant : findOperation(request.steps[0].operation).variantNames()) {
            if (variant != "in-place" || !text.contains("type=")) {
                request.steps[0].variant = variant;
                QCOMPARE(exactly(samplesOf(runner_.preview(request, {}).output)), exactly(expected));
            }
        }
    }

    void slidingReferenceMatchesTheDefinition() {
        for (const PixelFormat& format : allPixelFormats) {
            const HostImage input = noise("13x11:" + toQString(format.name()));
            for (const int radius : {1, 3, 14}) {
                const Samples result =
                    samplesOf(computeReference({"linear", {{"radius", 1.0 * radius}}}, input));
                for (int i = 0; i < result.size(); ++i) {
                    const int pixel = i / format.channels;
                    const double expected =
                        meanByDefinition(input, pixel % 13, pixel / 13, i % format.channels, radius);
                    QVERIFY2(std::abs(result[i] - expected) < 1e-7, format.name().c_str());
                }
            }
        }
    }

    void movesKeepEveryBitOfAFloat() {
        HostImage input = noise("2x2:gray32f");
        const std::array<std::uint32_t, 4> bits{0x7F800001, 0xFFC12345, 0x80000000, 0x00000001};
        std::memcpy(input.writableRow(0), bits.data(), 8);
        std::memcpy(input.writableRow(1), &bits[2], 8);
        for (const std::string operation : {"copy", "flip-h", "flip-v", "flip-hv", "transpose"}) {
            for (const std::string& variant : findOperation(operation).variantNames()) {
                const Step step{operation, {}, variant};
                QVERIFY(identical(runner_.preview({input, {step, step}}, {}).output, input));
            }
        }
    }

private:
    DeviceRunner runner_{testDevice()};
};

GRIDLENS_SUITE(PaperTest, NoApplication)
#include "paper_test.moc"
