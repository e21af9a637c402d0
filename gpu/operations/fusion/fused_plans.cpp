#include "gpu/operations/fusion/fused_plans.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/framework/window_tile.hpp"
#include "gpu/operations/fusion/renaming.hpp"
#include "kernels/embedded_kernels.hpp"

#include <algorithm>
#include <numeric>

namespace gridlens {
namespace {

constexpr const char* generatedFile = "fused.cl";

/// Whether the links treat each sample alone, and end in the format that they start with.
bool keepsSamples(const std::vector<ChainLink>& links) {
    return links.empty() ||
           (links.front().from == links.back().to &&
            std::ranges::all_of(links, [](const ChainLink& link) { return link.call.isSamplewise; }));
}

Argument fusedArgumentOf(const Chain& chain) {
    return {fusedArgument, Struct{"Fused", chainFields(chain)}};
}

std::string ownTextOf(const KernelSource& kernel) {
    return kernel.generated.empty() ? std::string(embeddedKernelFile(kernel.file)) : kernel.generated;
}

/// The chain's point operations as one more point operation, for the kernels of kernels/point.
PointCall asOnePoint(const Chain& chain) {
    return {.kernel = {.name = "fused",
                       .file = generatedFile,
                       .generated =
                           "#include \"point/point.cl\"\n" + chainText(chain) + R"(typedef Fused Parameters;

static inline float apply(const float* pixel, const float* other,
                          int channel, Parameters fused) {
    float result[4];
    steps_before(pixel, other, result, fused);
    return result[channel];
}
)"},
            .numbers = chainFields(chain),
            .isSamplewise = keepsSamples(chain.before)};
}

/// A CPU computes 8 or 16 samples at once, but looks them up one at a time.
bool gainsFromTable(const Chain& chain, const PlanContext& context) {
    const bool isCostly =
        std::ranges::any_of(chain.before, [](const ChainLink& link) { return link.call.isCostly; });
    return keepsSamples(chain.before) && canUseTable(context) &&
           (isCostly || (chain.before.size() > 1 && !isOnCpu(context)));
}

/// Plans a chain without flips and crops.
std::optional<Plan> planPoints(Chain chain, const PlanContext& context) {
    const bool ignoresChannels =
        std::ranges::all_of(chain.before, [](const ChainLink& link) { return link.call.ignoresChannels; });
    std::optional<Buffer> second;
    for (ChainLink& link : chain.before) {
        if (link.call.second && (second || link.from != chain.input.format)) {
            return std::nullopt;
        }
        second = link.call.second ? link.call.second : second;
        if (ignoresChannels) {
            link.from.channels = link.to.channels = 1;
        }
    }
    PointCall whole = asOnePoint(chain);
    whole.second = second;
    whole.ignoresChannels = ignoresChannels;
    return planPoint(whole, rowsOnCpuElseVector(context), context);
}

/// The call of a kernel of kernels/fused that reads through the chain's flips and crops.
KernelCall movingCall(const Chain& chain, const PlanContext& context) {
    const PixelFormat to = context.output.format;
    const std::size_t pixelBytes = to.pixelBytes();
    KernelCall call{.kernel = {.file = generatedFile, .defines = pointDefines(context.input.format, to)},
                    .arguments = {shapeArgument("to", context.output), fusedArgumentOf(chain)}};
    std::string kind = "chunks";
    call.item = {chunkBytes};
    if (isOnCpu(context)) {
        kind = "rows";
        call.item = {longStretchPixels * pixelBytes};
        call.group = stretchGroup;
        call.kernel.defines.insert(
            call.kernel.defines.end(),
            {define("STRETCH", longStretchPixels), define("SAMPLEWISE", keepsSamples(chain.before))});
    } else if (!keepsSamples(chain.before)) {
        kind = "runs";
        const std::size_t pixels = vectorPixels(context.input.format, to);
        call.item = {pixels * pixelBytes};
        call.kernel.defines.push_back(define("PIXELS", pixels));
        defineAccess("STORE", pixels, to, call.kernel);
    }
    call.kernel.name = "fused_" + kind;
    call.kernel.generated = "#include \"point/point.cl\"\n" + chainText(chain);
    call.kernel.templateFile = "fused/" + kind + ".cl";
    return call;
}

} // namespace

std::optional<Plan> planChain(Chain chain, const PlanContext& context) {
    if (gainsFromTable(chain, context)) {
        // The table's kernel flips and crops in a way that is slow on a CPU.
        return chain.moves() && isOnCpu(context)
                   ? std::nullopt
                   : std::optional(planPoint(asOnePoint(chain), "table", context));
    }
    if (!chain.moves() && !chain.before.empty()) {
        return planPoints(std::move(chain), context);
    }
    if (std::ranges::any_of(chain.before,
                            [](const ChainLink& link) { return link.call.second.has_value(); })) {
        return std::nullopt;
    }
    Launch launch = gridLaunch(context, movingCall(chain, context));
    launch.bytes = chain.input.sizedAs(chain.shift.part).imageBytes() + context.output.imageBytes();
    return Plan{.launches = {launch}};
}

std::optional<Plan> joinTile(const Chain& chain, Plan plan) {
    if (!keepsSamples(chain.before) || !keepsSamples(chain.after)) {
        return std::nullopt;
    }
    Launch& launch = plan.launches.front();
    *std::ranges::find(launch.arguments, fusedArgument, &Argument::name) = fusedArgumentOf(chain);
    KernelSource& kernel = launch.kernel;
    kernel.generated = chainText(chain) +
                       "#include \"fused/after.cl\"\n#include \"fused/before.cl\"\n\n// ---- " + kernel.file +
                       " ----\n" + ownTextOf(kernel);
    kernel.file = generatedFile;
    return plan;
}

std::optional<Plan> joinWindows(const Plan& first, const Plan& second, const PlanContext& context) {
    const KernelSource& earlier = first.launches.front().kernel;
    const KernelSource& later = second.launches.front().kernel;
    const auto suits = [](const KernelSource& kernel) {
        return kernel.templateFile == "window/local.cl" && std::ranges::count(kernel.defines, "RADIUS=1") > 0;
    };
    if (context.input.format.isFloat() || !suits(earlier) || !suits(later)) {
        return std::nullopt;
    }
    // A file is included only once, but the first window needs its own copy of these two.
    std::string own = ownTextOf(earlier) + "\n#include \"window/word.cl\"\n";
    for (const std::string file : {"rank/network.cl", "window/word.cl"}) {
        const std::string line = "#include \"" + file + '"';
        if (const std::size_t start = own.find(line); start != std::string::npos) {
            own.replace(start, line.size(), embeddedKernelFile(file));
        }
    }
    const KernelSource kernel{
        .name = "fused_windows",
        .file = "two windows",
        .templateFile = later.templateFile,
        .generated = "#define TWO_WINDOWS\n" + withOwnNames(own, "_0") +
                     "#undef HAS_APPLY_TO_WORD\n#include \"fused/first-window.cl\"\n\n" + ownTextOf(later)};
    WindowTile tile{.radius = 2, .size = {256, 30}};
    // The second window's last block of rows reads one row beyond the halo.
    tile.spareBytes = stagedBytes(tile, context.input.format) + stagedRowBytes(tile, context.input.format);
    return planOwnWindowTile(context, {.kernel = kernel, .group = {.gpu = {128, 1, 1}}, .reads = 18}, tile);
}

std::optional<Plan> joinBlocks(const Chain& chain, Plan plan, const PlanContext& context) {
    Launch& launch = plan.launches.back();
    KernelSource& kernel = launch.kernel;
    const auto result = std::ranges::find_if(launch.arguments, [](const Argument& argument) {
        return argument.buffer() != nullptr && argument.buffer()->kind == BufferKind::Output;
    });
    const bool hasFormat =
        std::ranges::all_of(formatDefines(context.output.format), [&](const std::string& each) {
            return std::ranges::count(kernel.defines, each) > 0;
        });
    std::string text = ownTextOf(kernel);
    const std::string opening = "kernel void " + kernel.name + "(";
    const std::size_t start = text.find(opening);
    const auto [bytes, rows] = launch.item;
    const bool isTile = std::ranges::count(launch.arguments, fusedArgument, &Argument::name) > 0;
    if (isTile || !keepsSamples(chain.after) || !hasFormat || start == std::string::npos ||
        result == launch.arguments.end() || launch.dimensions == 1 || (bytes % 4 != 0 && !isOnCpu(context))) {
        return std::nullopt;
    }
    const std::size_t first = start + opening.size();
    const std::string parameters = text.substr(first, text.find(") {", first) - first);
    text.replace(start, opening.size(), "static inline void own_work(");
    std::vector<std::string> names(launch.arguments.size());
    std::ranges::transform(launch.arguments, names.begin(), &Argument::name);
    // A work-item's small block never depends on a step's values, and its loops unroll if it is a constant.
    const bool isSmall = !launch.groupMakesItem && bytes <= 4 * chunkBytes;
    kernel.generated =
        text + "\n" + chainText(chain) + "#include \"fused/block.cl\"\n\n" + opening + parameters +
        ",\n        int block_bytes, int block_rows, Fused fused) {\n    own_work(" + join(names, ", ") +
        ");\n    block_after((global SAMPLE*)" + result->name + ", " +
        (isSmall ? std::to_string(bytes) + ", " + std::to_string(rows) : "block_bytes, block_rows") +
        ", fused);\n}\n";
    kernel.file = generatedFile;
    const std::size_t words = std::gcd(bytes, chunkBytes) / 4;
    kernel.defines.insert(
        kernel.defines.end(),
        {define("BY_GROUP", launch.groupMakesItem), define("BLOCK_IN_LOOPS", isOnCpu(context)),
         "BLOCK_UNIT=uint" + (words > 1 && !isOnCpu(context) ? std::to_string(words) : "")});
    Chain onResult = chain;
    onResult.input = context.output;
    launch.arguments.insert(
        launch.arguments.end(),
        {intArgument("block_bytes", bytes), intArgument("block_rows", rows), fusedArgumentOf(onResult)});
    return plan;
}

} // namespace gridlens
