#include "gpu/operations/resize/resize_plans.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/resize/scale.hpp"

#include <numeric>

namespace gridlens::resize {
namespace {

constexpr int blockRows = 4;

/// The tables of kernels/resize/passes.cl, for a task that may be on a band.
struct WeightTables {
    Scale across;
    Scale down;
    Region source;
    Region result;
    double scaleDown; ///< of the rows' weights

    int blocks() const { return divideUp(result.height, blockRows); }
    int tapsDown() const {
        return down.taps() + static_cast<int>(divideUp((blockRows - 1) * down.from, down.to));
    }

    std::string name(const std::string& kind) const {
        std::string text = "resize " + kind;
        for (const std::int64_t number : std::initializer_list<std::int64_t>{
                 static_cast<int>(across.filter), across.from, across.to, down.from, down.to, source.x,
                 source.y, result.x, result.y, result.width, result.height, scaleDown > 1}) {
            text += " " + std::to_string(number);
        }
        return text;
    }

    Buffer starts() const {
        const std::size_t count = roundUp(result.width + blocks(), 4);
        return tableBuffer(name("starts"), count * sizeof(std::int32_t),
                           [*this, count](std::byte* bytes, const Progress&) {
                               auto* next = reinterpret_cast<std::int32_t*>(bytes);
                               std::fill_n(next, count, 0);
                               for (int x = 0; x < result.width; ++x) {
                                   *next++ = across.firstTap(result.x + x) - source.x;
                               }
                               for (int block = 0; block < blocks(); ++block) {
                                   *next++ = down.firstTap(result.y + block * blockRows) - source.y;
                               }
                           });
    }

    Buffer weights() const {
        const std::size_t perBlock = std::size_t{blockRows} * tapsDown();
        const std::size_t count =
            roundUp(perBlock * blocks() + static_cast<std::size_t>(result.width) * across.taps(), 4);
        return tableBuffer(
            name("weights"), count * sizeof(float), [=, *this](std::byte* bytes, const Progress& progress) {
                auto* table = reinterpret_cast<float*>(bytes);
                std::fill_n(table, count, 0.0F);
                const auto list = [&](const std::vector<double>& each, std::size_t first, std::size_t step,
                                      double scale) {
                    progress.throwIfStopped();
                    for (std::size_t tap = 0; tap < each.size(); ++tap) {
                        table[first + tap * step] = static_cast<float>(scale * each[tap]);
                    }
                };
                for (int y = 0; y < result.height; ++y) {
                    const std::size_t later =
                        down.firstTap(result.y + y) - down.firstTap(result.y + y - y % blockRows);
                    list(down.weights(result.y + y),
                         y / blockRows * perBlock + later * blockRows + y % blockRows, blockRows, scaleDown);
                }
                for (int x = 0; x < result.width; ++x) {
                    list(across.weights(result.x + x), perBlock * blocks() + x, result.width, 1);
                }
            });
    }
};

KernelCall resizeCall(const PlanContext& context, const std::string& file, ItemBlock item,
                      const std::string& ownDefine) {
    const bool mixes = scaleAcross(context).filter != Filter::Nearest;
    return {.kernel = kernelOf("resize", file, formatDefines(context.input.format),
                               {define("WEIGHTED", mixes && isWeighted(context)), ownDefine}),
            .item = item,
            .arguments = {shapeArgument("from", context.input), shapeArgument("to", context.output)}};
}

Argument scaleArgument(const std::string& name, const Scale& scale, int source, int result) {
    return {name, Struct{"Scale",
                         {intArgument("from", scale.from), intArgument("to", scale.to),
                          intArgument("source", source), intArgument("result", result)}}};
}

/// The plan for an area filter that divides both sides by the same small whole number.
std::optional<Plan> planWholeRatio(const PlanContext& context) {
    const Scale across = scaleAcross(context);
    const Scale down = scaleDown(context);
    const std::int64_t ratio = across.from / across.to;
    const Region result = context.resultIn(context.output);
    if (across.filter != Filter::Area || ratio < 2 || ratio > 8 || across.from != ratio * across.to ||
        down.from != ratio * down.to || context.source().x != ratio * result.x ||
        context.source().y != ratio * result.y) {
        return std::nullopt;
    }
    const std::size_t pixelBytes = context.input.format.pixelBytes();
    const std::size_t block = 8 / std::gcd(pixelBytes, std::size_t{8});
    KernelCall call = resizeCall(context, "whole", {block * pixelBytes, 1}, define("BLOCK", block));
    call.kernel.defines.push_back(define("RATIO", ratio));
    call.reads = static_cast<double>(ratio * ratio);
    call.group.gpu = {128, 1, 1};
    return Plan{.launches = {gridLaunch(context, call)}};
}

} // namespace

Plan planNaive(const PlanContext& context) {
    const Scale across = scaleAcross(context);
    const Scale down = scaleDown(context);
    const Region result = context.resultIn(context.output);
    KernelCall call = resizeCall(context, "naive", onePixel(context),
                                 define("FILTER", static_cast<std::size_t>(across.filter)));
    call.arguments.insert(call.arguments.end(),
                          {scaleArgument("across", across, context.source().x, result.x),
                           scaleArgument("down", down, context.source().y, result.y)});
    call.reads = 8.0 * across.taps() * down.taps();
    return {.launches = {gridLaunch(context, call)}};
}

Plan planSeparable(bool forCpu, const PlanContext& context) {
    if (const std::optional<Plan> plan = planWholeRatio(context)) {
        return *plan;
    }
    const WeightTables tables{scaleAcross(context), scaleDown(context), context.source(),
                              context.resultIn(context.output), tinyWeightScale(context.input.format)};
    const PixelFormat format = context.input.format;
    const std::size_t lanes = forCpu ? chunkBytes / format.sampleBytes() : 4;
    const auto callOf = [&](const std::string& file, std::size_t bytes, int taps) {
        KernelCall call = resizeCall(context, file, {bytes, blockRows}, define("LANES", lanes));

        call.arguments.insert(call.arguments.end(),
                              {{"starts", tables.starts()},
                               {"weights", tables.weights()},
                               {"taps", Struct{"Taps",
                                               {intArgument("across", tables.across.taps()),
                                                intArgument("down", tables.tapsDown())}}}});
        call.reads = std::exp2(std::ceil(std::log2(taps)));
        return call;
    };
    // A tile's column sums must hold the filters of all its pixels, and whole lanes on both sides.
    const std::int64_t staged = forCpu ? 2048 : 1024;
    const std::int64_t room =
        (staged - 2 * static_cast<std::int64_t>(lanes)) / format.channels - tables.across.taps();
    const std::int64_t width =
        std::min<std::int64_t>(room * tables.across.to / tables.across.from, 1024) / 4 * 4;
    const std::size_t sumBytes = blockRows * sizeof(float);
    if (width > 0 && canTile(context, staged * sumBytes)) {
        KernelCall call = callOf("tile", width * format.pixelBytes(),
                                 tables.tapsDown() * tables.across.taps() / blockRows + 1);
        call.arguments.push_back(intArgument("width", width));
        call.group = {.gpu = {128, 1, 1}, .cpu = {1, 1, 1}};
        return {.launches = {tileLaunch(context, call, "sums", staged * sumBytes)}};
    }
    PlanContext columns = context;
    columns.output.width = context.input.width;
    const std::size_t bytes =
        context.input.pitchBytes() / format.sampleBytes() * tables.blocks() * context.output.depth * sumBytes;
    KernelCall down = callOf("down", lanes * format.sampleBytes(), tables.tapsDown());
    KernelCall across = callOf("across", format.sampleBytes(), tables.across.taps());
    down.target = across.source = {"sums", scratchBuffer("scratch", bytes)};
    Plan plan{.launches = {gridLaunch(columns, down), gridLaunch(context, across)}};
    plan.launches[0].liesOnResult = false;
    plan.launches[0].bytes = context.input.imageBytes() + bytes;
    plan.launches[1].bytes = bytes + context.output.imageBytes();
    return plan;
}

} // namespace gridlens::resize
