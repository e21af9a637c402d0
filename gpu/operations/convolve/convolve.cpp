#include "gpu/operations/built_in.hpp"
#include "gpu/operations/convolve/weight_matrix.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens::convolve {
namespace {

// The local variant's tile. With its margin, one of its rows has at most a sample for each of 256 work-items.
constexpr int tileSamples = 224;
constexpr int tileRows = 8;

WeightMatrix matrixOf(const Task& task) {
    return WeightMatrix::of(task.values);
}

/// How each variant of convolve is launched.
class ConvolvePlanner {
public:
    explicit ConvolvePlanner(const PlanContext& context)
        : context_(context), format_(context.input.format), matrix_(matrixOf(context)) {}

    Plan naive() const {
        return {.launches = {gridLaunch(context_, call(kernel("naive"), onePixel(context_)))}};
    }

    Plan local() const {
        constexpr std::size_t width = tileSamples;
        constexpr std::size_t rows = tileRows;
        const std::size_t staged = (width + 2 * reach()) * (rows + matrix_.height - 1);
        const KernelSource tiled = kernel("local", {define("TILE_WIDTH", width), define("TILE_ROWS", rows)});
        return {.launches = {tileLaunch(context_, call(tiled, {width * format_.sampleBytes(), rows}), "tile",
                                        staged * sizeof(float))}};
    }

    Plan unrolled() const {
        // As many sums as fit into a GPU's registers beside a row of the filter window.
        const bool isLight = format_.sampleBytes() == 1 && !isPrecise() && matrix_.radiusX() <= 1;
        const std::size_t usualPack = format_.isFloat() ? 4 : 8;
        const std::size_t pack = isLight ? 16 : usualPack;
        const std::size_t rows = isPrecise() ? 1 : 4;
        const KernelSource sized = sizedKernel("unrolled", {define("PACK", pack), define("ROWS", rows)});
        return {.launches = {gridLaunch(
                    context_, call(sized, {pack * format_.sampleBytes(), rows}, {.gpu = {128, 1, 1}}))}};
    }

    Plan rows() const {
        const KernelSource sized = sizedKernel("rows", {define("STRETCH", longStretchPixels)});
        return {.launches = {gridLaunch(
                    context_, call(sized, {longStretchPixels * format_.pixelBytes()}, stretchGroup))}};
    }

private:
    std::size_t reach() const { return static_cast<std::size_t>(matrix_.radiusX()) * format_.channels; }

    /// Whether plain floats might miss the tolerance. Each term rounds once, and so do weights and offset.
    bool isPrecise() const {
        const auto terms = std::ssize(matrix_.weights) - std::ranges::count(matrix_.weights, 0.0);
        const double error = static_cast<double>(terms + 2) * 0x1p-24 * matrix_.magnitude();
        return error >= (format_.isFloat() ? toleranceOfTaps(matrix_.weights.size()) : 1 / format_.white());
    }

    KernelSource kernel(const std::string& variant, std::vector<std::string> defines = {}) const {
        std::ranges::copy(formatDefines(format_), std::back_inserter(defines));
        defines.push_back(define("PRECISE", isPrecise()));
        return kernelOf("convolve", variant, defines);
    }

    KernelSource sizedKernel(const std::string& variant, std::vector<std::string> defines) const {
        defines.insert(defines.end(),
                       {define("RADIUS_X", matrix_.radiusX()), define("RADIUS_Y", matrix_.radiusY())});
        return kernel(variant, defines);
    }

    /// A call that passes the Matrix and the weights that kernels/convolve/sum.cl expects.
    KernelCall call(const KernelSource& source, ItemBlock block, const PreferredGroup& group = {}) const {
        const double scale = std::exp2(std::ceil(std::log2(std::max(matrix_.magnitude(), 1.0))));
        const bool precise = isPrecise();
        std::vector<float> weights;
        for (const double weight : matrix_.weights) {
            weights.push_back(static_cast<float>(weight / scale));
            if (precise) {
                weights.push_back(static_cast<float>(weight / scale - weights.back()));
            }
        }
        const Radii radii{matrix_.radiusX(), matrix_.radiusY()};
        const Struct matrix{"Matrix",
                            {intArgument("radius_x", radii.x), intArgument("radius_y", radii.y),
                             floatArgument("scale", scale),
                             floatArgument("offset", context_.number("offset"))}};
        return {.kernel = source,
                .item = block,
                .group = group,
                .arguments = {shapeArgument("shape", context_.input),
                              {"matrix", matrix},
                              {"weights", floatTable(weights)}},
                .reads = static_cast<double>(radii.taps())};
    }

    const PlanContext& context_;
    PixelFormat format_;
    WeightMatrix matrix_;
};

Variant convolveVariant(const char* name, const Message& title, Plan (ConvolvePlanner::*plan)() const) {
    return {name, title, [plan](const PlanContext& context) { return (ConvolvePlanner(context).*plan)(); }};
}

void convolveReference(const Task& task, const HostImage& input, HostImage& output,
                       const Progress& progress) {
    const WeightMatrix matrix = matrixOf(task);
    const double offset = task.number("offset");
    const std::size_t channels = input.shape().format.channels;
    DoubleRows rows(input, matrix.radiusX(), matrix.radiusY());
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        for (int tap = 0; tap < std::ssize(matrix.weights); ++tap) {
            addWeighed(row, matrix.weights[tap], rows.row(y + tap / matrix.width - matrix.radiusY(), z),
                       tap % matrix.width * channels);
        }
        const double* centre = rows.row(y, z).data() + matrix.radiusX() * channels;
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = channels == 4 && i % 4 == 3 ? centre[i] : row[i] + offset;
        }
    });
}

/// A matrix of uneven weights, so that a filter window read backwards or askew shows. With `cancel`, the
/// weights are large and add up to 1.
std::string unevenMatrix(int width, int height, bool cancel = false) {
    std::string text;
    int sum = 0;
    for (int tap = 1; tap < width * height; ++tap) {
        const int weight = tap * 7 % 11 - 3 + (cancel ? tap % 3 * 90 - 90 : 0);
        text += std::to_string(weight) + (tap % width == 0 ? ";" : " ");
        sum += weight;
    }
    return text + std::to_string(cancel ? 1 - sum : 9);
}

/// Further cases to verify. Each matrix size needs a build of its own, so each format tries just one.
std::vector<Values> otherMatrices(const PixelFormat& format) {
    constexpr std::array<std::pair<int, int>, allPixelFormats.size()> sizes{
        {{7, 7}, {5, 5}, {3, 7}, {1, 5}, {7, 3}, {5, 1}, {3, 5}, {1, 3}, {7, 5}}};
    const auto [width, height] =
        sizes.at(std::ranges::find(allPixelFormats, format) - allPixelFormats.begin());
    std::vector<Values> cases{{{"matrix", unevenMatrix(width, height)}, {"offset", -format.white() / 8}}};
    if (format == PixelFormat{1, SampleType::U16} || format == PixelFormat{4, SampleType::F32}) {
        cases.push_back({{"matrix", unevenMatrix(3, 3, true)}});
    }
    return cases;
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "convolve",
        .title = Message(GRIDLENS_TEXT("Convolve")),
        .summary = Message(GRIDLENS_TEXT("A matrix of weights, laid over the window around each pixel.")),
        .parameters = {{.name = "matrix",
                        .title = Message(GRIDLENS_TEXT("Matrix")),
                        .kind = Parameter::Kind::Text,
                        .defaultValue = "sharpen",
                        .choices = WeightMatrix::presets(),
                        .textForm = Message(GRIDLENS_TEXT("rows of weights such as '1 2 1; 2 4 2; 1 2 1'")),
                        .checkText = WeightMatrix::parse},
                       {.name = "normalize",
                        .title = Message(GRIDLENS_TEXT("Normalize")),
                        .kind = Parameter::Kind::Choice,
                        .defaultValue = "auto",
                        .choices = {{"auto", Message(GRIDLENS_TEXT("If the sum is positive"))},
                                    {"yes", Message(GRIDLENS_TEXT("Divide by the sum"))},
                                    {"no", Message(GRIDLENS_TEXT("Weights as typed"))}}},
                       offsetParameter()},
        .variants = {convolveVariant("naive", naiveTitle(), &ConvolvePlanner::naive),
                     convolveVariant("local", localTitle(), &ConvolvePlanner::local),
                     convolveVariant("unrolled", Message(GRIDLENS_TEXT("Unrolled: a window in registers")),
                                     &ConvolvePlanner::unrolled),
                     convolveVariant("rows", rowsTitle(), &ConvolvePlanner::rows)},
        .defaultVariant =
            [](const PlanContext& context) {
                return context.device.type == DeviceType::Cpu ? "rows" : "unrolled";
            },
        .reference = convolveReference,
        .integerTolerance = [](const Task&) { return 1; },
        .furtherCases = otherMatrices,
    };
    return windowOperation(described, [](const Task& task) {
        const WeightMatrix matrix = matrixOf(task);
        return Radii{matrix.radiusX(), matrix.radiusY()};
    });
}

} // namespace gridlens::convolve
