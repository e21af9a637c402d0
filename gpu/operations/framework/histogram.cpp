#include "gpu/operations/framework/histogram.hpp"

#include "gpu/operations/framework/double_rows.hpp"

#include <bit>

#include <cstring>

namespace gridlens {
namespace {

std::size_t binCountOf(const PixelFormat& format) {
    return format.type == SampleType::U8 ? 256 : 65536;
}

int coloursOf(const PixelFormat& format) {
    return std::min(format.channels, 3);
}

std::uint32_t keyOf(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return std::signbit(value) ? ~bits : bits | 0x80000000U;
}

/// The bins and the ranges, as the kernels hold them.
struct HistogramBuffers {
    Buffer bins;
    Buffer ranges;
};

HistogramBuffers buffersFromHost(const HostImage& whole, const HistogramBuffers& sized) {
    const auto fill = [whole](bool takesBins, std::byte* bytes, const Progress& progress) {
        const Histograms histograms(whole, progress);
        for (const Histograms::Channel& channel : histograms.channels()) {
            const std::vector<std::uint32_t> words =
                takesBins ? channel.bins : std::vector{keyOf(channel.high), ~keyOf(channel.low)};
            std::memcpy(bytes, words.data(), words.size() * sizeof(std::uint32_t));
            bytes += words.size() * sizeof(std::uint32_t);
        }
    };
    const std::string key = whole.contentKey();
    return {tableBuffer("bins of " + key, sized.bins.bytes, std::bind_front(fill, true)),
            tableBuffer("ranges of " + key, sized.ranges.bytes, std::bind_front(fill, false))};
}

KernelCall histogramCall(const PlanContext& context, const std::string& file, ItemBlock item) {
    const AxisSpan channels = context.whole().input.along(Axis::Channel);
    return {.kernel =
                kernelOf("histogram", file, formatDefines(context.input.format), {define("ROWS", item.rows)}),
            .item = item,
            .arguments = {shapeArgument("shape", context.input),
                          {"channels", Struct{"Channels",
                                              {intArgument("planes", channels.size),
                                               intArgument("stride", channels.stride),
                                               intArgument("first", context.source().z)}}}}};
}

Launch countLaunch(const PlanContext& context, const std::string& variant, const HistogramBuffers& buffers) {
    const PixelFormat format = context.input.format;
    if (variant == "naive" || format.type != SampleType::U8) {
        KernelCall call =
            variant == "naive"
                ? histogramCall(context, "count-naive", onePixel(context))
                : histogramCall(context, "count-runs", {static_cast<std::size_t>(format.sampleBytes()), 32});
        call.target = {"bins", buffers.bins};
        call.arguments.push_back({"ranges", buffers.ranges});
        return gridLaunch(context, call);
    }
    constexpr std::size_t tileChunks = 256;
    const bool isAlone = variant == "rows";
    KernelCall call = histogramCall(context, "count-local", {tileChunks * chunkBytes, 32});
    call.kernel.defines.insert(call.kernel.defines.end(),
                               {define("TILE_CHUNKS", tileChunks), define("ALONE", isAlone)});
    call.target = {"bins", buffers.bins};
    call.group = isAlone ? PreferredGroup{{1, 1, 1}, {1, 1, 1}} : PreferredGroup();
    Launch launch =
        tileLaunch(withAutomaticGroup(context), call, "own", sizeof(std::uint32_t) * 256 * coloursOf(format));
    launch.hasOwnGroup = true;
    return launch;
}

Launch tableLaunch(PlanContext context, const TableKernel& kernel, const HistogramBuffers& buffers,
                   const Buffer& tables) {
    KernelCall call{.kernel = kernelOf(kernel.operation, kernel.file, formatDefines(context.input.format)),
                    .item = {1, 1},
                    .group = {.cpu = {1, 1, 1}},
                    .source = {"all_bins", buffers.bins},
                    .target = {"tables", tables},
                    .arguments = {{"ranges", buffers.ranges}},
                    .reads = static_cast<double>(binCountOf(context.input.format))};
    std::ranges::copy(kernel.arguments, std::back_inserter(call.arguments));
    context.output = {
        static_cast<int>(Histograms::countFor(context.whole().input)), 1, 1, {1, SampleType::U8}};
    Launch launch = tileLaunch(withAutomaticGroup(context), call, kernel.localName, kernel.localBytes);
    launch.hasOwnGroup = true;
    launch.liesOnResult = false;
    launch.bytes = buffers.bins.bytes + tables.bytes;
    return launch;
}

} // namespace

template <typename Visit>
void Histograms::forEachFinite(const HostImage& image, const Progress& progress, const Visit& visit) {
    DoubleRows rows(image);
    for (int number = 0; number < shape_.height * shape_.depth; ++number) {
        progress.throwIfStopped();
        const DoubleRow& row = rows.row(number % shape_.height, number / shape_.height);
        for (int colour = 0; colour < coloursOf(shape_.format); ++colour) {
            Channel& channel = channels_[channelOf(number / shape_.height, colour)];
            for (std::size_t i = colour; i < row.size(); i += shape_.format.channels) {
                if (std::isfinite(row[i])) {
                    visit(channel, static_cast<float>(row[i]));
                }
            }
        }
    }
}

Histograms::Histograms(const HostImage& image, const Progress& progress) : shape_(image.shape()) {
    constexpr float largest = std::numeric_limits<float>::max();
    channels_.resize(countFor(shape_),
                     {std::vector<std::uint32_t>(binCountOf(shape_.format)), largest, -largest});
    if (shape_.format.isFloat()) {
        forEachFinite(image, progress, [](Channel& channel, float value) {
            channel.low = std::min(channel.low, value);
            channel.high = std::max(channel.high, value);
        });
        for (Channel& channel : channels_) {
            const float halfSpan = std::max(0.5F * channel.high - 0.5F * channel.low, 0x1p-111F);
            channel.scale = std::ldexp(1.0F, 15 - std::ilogb(halfSpan));
        }
    }
    forEachFinite(image, progress,
                  [this](Channel& channel, float value) { ++channel.bins[binOf(value, channel)]; });
}

std::size_t Histograms::countFor(const ImageShape& shape) {
    return static_cast<std::size_t>(shape.along(Axis::Channel).size) * coloursOf(shape.format);
}

std::size_t Histograms::channelOf(int slice, int colour) const {
    return static_cast<std::size_t>(shape_.along(Axis::Channel).planeOf(slice)) * coloursOf(shape_.format) +
           colour;
}

std::size_t Histograms::binOf(double sample, const Channel& channel) const {
    if (!shape_.format.isFloat()) {
        return static_cast<std::size_t>(sample);
    }
    const float place = (0.5F * static_cast<float>(sample) - 0.5F * channel.low) * channel.scale;
    return place > 0 ? static_cast<std::size_t>(std::min(place, 65535.0F)) : 0;
}

void lookUpReference(const TableMaker& tableOf, const Task& task, const HostImage& input, HostImage& output,
                     const Progress& progress) {
    const PixelFormat format = input.shape().format;
    const Histograms histograms(task.band ? task.band->pixels : input, progress);
    std::vector<std::vector<double>> tables;
    for (const Histograms::Channel& channel : histograms.channels()) {
        tables.push_back(tableOf(channel, format));
    }
    DoubleRows rows(input);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        row = rows.row(y, z);
        for (int colour = 0; colour < coloursOf(format); ++colour) {
            const std::size_t channel = histograms.channelOf(task.source().z + z, colour);
            for (std::size_t i = colour; i < row.size(); i += format.channels) {
                row[i] = tables[channel][histograms.binOf(row[i], histograms.channels()[channel])];
            }
        }
    });
}

Plan planLookUp(const PlanContext& context, const std::string& variant, const TableKernel& tables) {
    const PixelFormat format = context.input.format;
    const std::size_t count = Histograms::countFor(context.whole().input);
    HistogramBuffers buffers{zeroedBuffer("bins", count * binCountOf(format) * sizeof(std::uint32_t)),
                             zeroedBuffer("ranges", count * 2 * sizeof(std::uint32_t))};
    Plan plan;
    if (context.band && !context.band->pixels.isNull()) {
        buffers = buffersFromHost(context.band->pixels, buffers);
    } else {
        if (format.isFloat()) {
            KernelCall range = histogramCall(context, "range", {onePixel(context).bytes, 128});
            range.target = {"ranges", buffers.ranges};
            plan.launches.push_back(gridLaunch(context, range));
        }
        plan.launches.push_back(countLaunch(context, variant, buffers));
        std::ranges::for_each(plan.launches,
                              [&](Launch& launch) { launch.bytes = context.input.imageBytes(); });
    }
    const Buffer results = scratchBuffer("tables", count * binCountOf(format) * format.sampleBytes());
    plan.launches.push_back(tableLaunch(context, tables, buffers, results));
    KernelCall lookUp = variant == "naive" ? histogramCall(context, "look-up-naive", onePixel(context))
                                           : histogramCall(context, "look-up-vector", {chunkBytes, 4});
    lookUp.arguments.insert(lookUp.arguments.end(), {{"ranges", buffers.ranges}, {"tables", results}});
    plan.launches.push_back(gridLaunch(context, lookUp));
    return plan;
}

} // namespace gridlens
