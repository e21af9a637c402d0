#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace gridlens {
namespace {

ImageShape convertedShape(const Task& task) {
    ImageShape shape = task.input;
    shape.format = parsePixelFormat(task.choice("to"));
    return shape;
}

double rangeFactor(const Task& task) {
    return convertedShape(task).format.white() / task.input.format.white();
}

/// Where the channels stay, a row is just samples: gray of a greater width, with the same layout.
PlanContext asPlainSamples(PlanContext context) {
    if (context.input.format.channels == context.output.format.channels) {
        for (ImageShape* shape : {&context.input, &context.output}) {
            shape->width *= shape->format.channels;
            shape->format.channels = 1;
        }
    }
    return context;
}

Plan planConvert(const PlanContext& context, const std::string& variant, std::size_t pixels,
                 ItemScript accesses, std::vector<std::string> defines = {},
                 const PreferredGroup& preferred = {}) {
    const PixelFormat result = context.output.format;
    std::ranges::copy(formatDefines(context.input.format), std::back_inserter(defines));
    defines.insert(defines.end(),
                   {"RESULT=" + sampleTypeName(result.type), define("RESULT_BYTES", result.sampleBytes()),
                    define("RESULT_CHANNELS", result.channels),
                    define("RESULT_MAX", static_cast<std::size_t>(result.white()))});
    Launch launch =
        gridLaunch(context, kernelOf("convert", variant, defines), {pixels * result.pixelBytes()}, preferred);
    launch.arguments.insert(launch.arguments.end(),
                            {shapeArgument(context.input), shapeArgument(context.output)});
    launch.readsPerItem = static_cast<double>(pixels * context.input.format.channels);
    declareAccesses(launch, context, std::move(accesses));
    return {.launches = {launch}};
}

/// The widest type that divides so many bytes.
std::string accessType(std::size_t bytes) {
    const std::map<std::size_t, std::string> types{
        {1, "uchar"}, {2, "ushort"}, {4, "uint"}, {8, "uint2"}, {16, "uint4"}};
    return types.at(std::gcd(bytes, chunkBytes));
}

/// The fewest pixels that fill whole chunks of the wider format. A narrower result must fill whole words, and
/// is stored fastest as one chunk at most.
std::size_t vectorPixels(const PixelFormat& from, const PixelFormat& to) {
    if (to.pixelBytes() >= from.pixelBytes()) {
        return runPixels(to);
    }
    return std::clamp<std::size_t>(runPixels(from), 4 / std::gcd(4, to.pixelBytes()), runPixels(to));
}

/// Unlike WorkItem::readUnits, the kernel goes on to the end of a row's padding.
ItemScript convertRun(std::size_t pixels) {
    return [pixels](WorkItem& item) {
        const auto forUnits = [&](const ImageShape& shape, const auto& visit) {
            const std::size_t bytes = pixels * shape.format.pixelBytes();
            const std::size_t unit = std::gcd(bytes, chunkBytes);
            for (std::size_t first = item.x() * bytes; first < (item.x() + 1) * bytes; first += unit) {
                visit(item.rowStart(shape, item.y()) + std::min(first, shape.pitchBytes() - unit), unit,
                      first < shape.pitchBytes());
            }
        };
        forUnits(item.from(), [&](std::size_t offset, std::size_t bytes, bool) {
            item.load(Access::Buffer::Input, offset, bytes);
        });
        forUnits(item.to(), [&](std::size_t offset, std::size_t bytes, bool inRow) {
            item.when(inRow, [&] { item.store(Access::Buffer::Output, offset, bytes); });
        });
    };
}

Plan planNaiveConvert(const PlanContext& context) {
    return planConvert(context, "naive", 1, [](WorkItem& item) {
        item.readPixel(item.x(), item.y());
        item.writePixel();
    });
}

Plan planVectorConvert(const PlanContext& given) {
    const PlanContext context = asPlainSamples(given);
    const PixelFormat from = context.input.format;
    const PixelFormat to = context.output.format;
    const std::size_t pixels = vectorPixels(from, to);
    return planConvert(context, "vector", pixels, convertRun(pixels),
                       {define("PIXELS", pixels), "LOAD=" + accessType(pixels * from.pixelBytes()),
                        "STORE=" + accessType(pixels * to.pixelBytes())});
}

Plan planRowsConvert(const PlanContext& context) {
    return planConvert(
        asPlainSamples(context), "rows", longStretchPixels, [](WorkItem& item) { item.filterStretches(); },
        {define("STRETCH", longStretchPixels)}, stretchGroup);
}

void convertReference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const PixelFormat from = input.shape().format;
    const PixelFormat to = output.shape().format;
    const double factor = rangeFactor(task);
    DoubleRows rows(input);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        const double* pixel = rows.row(y, z).data();
        for (auto result = row.begin(); result != row.end(); pixel += from.channels) {
            std::array rgba{pixel[0], pixel[0], pixel[0], from.white()};
            std::copy_n(pixel, from.channels, rgba.begin());
            if (const double alpha = rgba[3] / from.white(); !to.hasAlpha() && alpha < 1) {
                for (double& value : std::span(rgba).first(3)) {
                    value = alpha > 0 ? from.white() + (value - from.white()) * alpha : from.white();
                }
            }
            if (to.channels == 1 && from.channels > 1) {
                rgba[0] = 0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2];
            }
            for (int channel = 0; channel < to.channels; ++channel) {
                *result++ = rgba[channel] * factor;
            }
        }
    });
}

/// Only gray's weights, alpha and a float's fraction can land near enough to a tie to round the other way.
int convertTolerance(const Task& task) {
    const PixelFormat from = task.input.format;
    return from.isFloat() || convertedShape(task).format.channels < from.channels ? 1 : 0;
}

std::uint64_t countClipped(const Task& task, const HostImage& input) {
    const ImageShape& shape = input.shape();
    const auto halfStep = static_cast<float>(0.5 / rangeFactor(task));
    const auto isClipped = [halfStep](float value) { return !(std::abs(value - 0.5F) <= 0.5F + halfStep); };
    std::uint64_t count = 0;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        const std::span samples(input.row<float>(row % shape.height, row / shape.height),
                                shape.rowBytes() / sizeof(float));
        count += std::ranges::count_if(samples, isClipped);
    }
    return count;
}

/// An RGB and an RGBA result, so that over all inputs each pair of types meets each number of channels.
std::vector<Values> otherFormats(const PixelFormat& format) {
    const int turn = static_cast<int>(format.type) + format.channels / 2;
    const auto to = [&](int channels, int further) {
        return Values{{"to", PixelFormat{channels, static_cast<SampleType>((turn + further) % 3)}.name()}};
    };
    std::vector<Values> cases{to(3, 1), to(4, 2)};
    if (format.channels == 3) {
        cases.push_back({{"to", format.type == SampleType::U16 ? "gray32f" : "gray16"}});
    }
    return cases;
}

Parameter formatParameter() {
    Parameter to{.name = "to",
                 .title = Message(GRIDLENS_TEXT("To")),
                 .kind = Parameter::Kind::Choice,
                 .defaultValue = "gray8"};
    for (const PixelFormat& format : allPixelFormats) {
        to.choices.push_back({format.name(), format.title()});
    }
    return to;
}

} // namespace

Operation convertOperation() {
    return {
        .name = "convert",
        .title = Message(GRIDLENS_TEXT("Convert")),
        .summary = Message(GRIDLENS_TEXT("The same picture in another pixel format.")),
        .parameters = {formatParameter()},
        .variants = {{"naive", naiveTitle(), planNaiveConvert},
                     {"vector", vectorTitle(), planVectorConvert},
                     {"rows", rowsTitle(), planRowsConvert}},
        .fastest = rowsOnCpuElseVector,
        .outputShape = convertedShape,
        .reference = convertReference,
        // The window's values are in the input's range.
        .floatTolerance = [](const Task& task) { return 1e-5 * rangeFactor(task); },
        .integerTolerance = convertTolerance,
        .furtherCases = otherFormats,
        .typeScale = rangeFactor,
        .countClipped = countClipped,
    };
}

} // namespace gridlens
