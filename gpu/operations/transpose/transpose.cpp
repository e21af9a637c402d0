#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/move.hpp"

namespace gridlens::transpose {
namespace {

constexpr auto source = [](const ImageShape&, int x, int y) { return std::pair(y, x); };

KernelCall callOf(const PlanContext& context, const std::string& variant,
                  const std::vector<std::string>& defines, ItemBlock item, const PreferredGroup& group,
                  ItemScript accesses) {
    return {.kernel = kernelOf("transpose", variant, moveDefines(context.input.format), defines),
            .item = item,
            .group = group,
            .arguments = {shapeArgument("from", context.input), shapeArgument("to", context.output)},
            .accesses = std::move(accesses)};
}

Plan planNaiveTranspose(const PlanContext& context) {
    return {
        .launches = {gridLaunch(
            context, callOf(context, "naive", {}, onePixel(context), {.gpu = {8, 32, 1}, .cpu = {16, 16, 1}},
                            [](WorkItem& item) { item.movePixel(item.y(), item.x()); }))}};
}

void turnRun(int run, WorkItem& item) {
    for (int i = 0; i < run; ++i) {
        item.readBlock(item.y(), item.x() * run + i, 4);
    }
    for (int y = 4 * item.y(); y < 4 * item.y() + 4; ++y) {
        item.writeUnits(item.x(), run * item.to().format.pixelBytes() / int{chunkBytes}, y, chunkBytes);
    }
}

Plan planVectorTranspose(const PlanContext& context) {
    const PixelFormat format = context.input.format;
    const std::size_t run = runPixels(format);
    return {.launches = {gridLaunch(context, callOf(context, "vector", {define("RUN", run)},
                                                    {run * format.pixelBytes(), 4},
                                                    {.gpu = {8, 16, 1}, .cpu = {8, 32, 1}},
                                                    std::bind_front(turnRun, static_cast<int>(run))))}};
}

/// What a work-group of the local variant transposes: 16 × 16 blocks.
struct Tile {
    std::size_t blockSide;
    std::size_t pixelBytes;

    std::size_t side() const { return 16 * blockSide; }
    std::size_t localBytes() const { return side() * side() * pixelBytes + 16 * sizeof(std::uint32_t); }
};

/// Measured on an H100: a tile's rows should be 128 to 512 bytes long.
Tile tileFor(const PlanContext& context) {
    const std::size_t pixelBytes = context.input.format.pixelBytes();
    const Tile large{pixelBytes == 1 ? 8U : 4U, pixelBytes};
    const bool halve =
        pixelBytes > 8 || (pixelBytes == 8 && large.localBytes() > context.device.localMemoryBytes);
    return halve ? Tile{2, pixelBytes} : large;
}

void turnTile(int blockSide, WorkItem& item) {
    const int side = 16 * blockSide;
    const int rowChunks = blockSide * item.to().format.pixelBytes();
    item.share(16 * 16, [&](int n) {
        for (int i = 0; i < blockSide; ++i) {
            item.readBlock(16 * item.y() + n % 16, item.x() * side + n / 16 * blockSide + i, blockSide);
        }
    });
    item.share(side * rowChunks, [&](int n) {
        item.writeUnit(item.x() * rowChunks + n % rowChunks, item.y() * side + n / rowChunks, chunkBytes);
    });
}

Plan planLocalTranspose(const PlanContext& context) {
    const Tile tile = tileFor(context);
    const KernelCall call = callOf(context, "local", {define("BLOCK", tile.blockSide)},
                                   {tile.side() * tile.pixelBytes, tile.side()}, {.cpu = {1, 1, 1}},
                                   std::bind_front(turnTile, static_cast<int>(tile.blockSide)));
    return {.launches = {tileLaunch(context, call, "tile", tile.localBytes())}};
}

void turnStretches(WorkItem& item) {
    const Region block = item.block();
    const ImageShape& from = item.from();
    // A block of 4 × 4 RGB pixels reads 4 samples too many, where there is room for them.
    const bool reaches = from.format.channels == 3 && block.y + block.height + 2 <= from.width;
    const std::size_t sampleBytes = from.format.sampleBytes();
    const std::size_t pixelBytes = from.format.pixelBytes();
    for (int i = 0; i < int{stretchPixels}; ++i) {
        const std::size_t beyond = reaches && i / 4 * 4 + 6 <= block.width ? 4 * sampleBytes : 0;
        item.when(i < block.width, [&] {
            item.load(BufferKind::Input, item.rowStart(from, block.x + i) + block.y * pixelBytes,
                      block.height * pixelBytes + beyond);
        });
    }
    item.writeStretches();
}

Plan planRowsTranspose(const PlanContext& context) {
    constexpr std::size_t rows = 256;
    return {.launches = {gridLaunch(context, callOf(context, "rows",
                                                    {define("STRETCH", stretchPixels), define("ROWS", rows)},
                                                    {stretchPixels * context.input.format.pixelBytes(), rows},
                                                    {.gpu = {1, 1, 1}, .cpu = {1, 1, 1}}, turnStretches))}};
}

std::string defaultVariant(const PlanContext& context) {
    if (context.device.type == DeviceType::Cpu) {
        return "rows";
    }
    return canTile(context, tileFor(context).localBytes()) ? "local" : "vector";
}

} // namespace

Operation operation() {
    const Operation described{
        .name = "transpose",
        .title = Message(GRIDLENS_TEXT("Transpose")),
        .summary = Message(GRIDLENS_TEXT("Rows become columns.")),
        .variants = {{"naive", naiveTitle(), planNaiveTranspose},
                     {"local", localTitle(), planLocalTranspose},
                     {"vector", vectorTitle(), planVectorTranspose},
                     {"rows", rowsTitle(), planRowsTranspose}},
        .defaultVariant = defaultVariant,
        .geometry = always(Geometry::Transposed),
    };
    return moveOperation(described, source);
}

} // namespace gridlens::transpose
