#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"

namespace gridlens {
namespace {

void readSecondImage(WorkItem& item, int unit, std::size_t bytes) {
    item.readTable(2, item.rowStart(item.from(), item.y()) + unit * bytes, bytes);
}

void addPixel(WorkItem& item) {
    const PixelFormat format = item.from().format;
    for (int channel = 0; channel < format.channels; ++channel) {
        item.readSample(item.x(), item.y(), channel);
        if (channel < 3) {
            readSecondImage(item, item.x() * format.channels + channel, format.sampleBytes());
        }
        item.writeSample(channel);
    }
}

void addChunk(WorkItem& item) {
    item.readUnit(item.x(), item.y(), chunkBytes);
    readSecondImage(item, item.x(), chunkBytes);
    item.writeUnit(item.x(), item.y(), chunkBytes);
}

Plan planAdd(const PlanContext& context, const std::string& variant, ItemBlock item, ItemScript accesses) {
    Launch launch = gridLaunch(context, kernelOf("add", variant, formatDefines(context.input.format)), item);
    launch.arguments.insert(launch.arguments.end(),
                            {imageTable(context, "image"), shapeArgument(context.input)});
    launch.bytes += context.input.imageBytes();
    launch.readsPerItem *= 2;
    declareAccesses(launch, context, std::move(accesses));
    return {.launches = {launch}};
}

void addReference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    DoubleRows firstRows(input);
    DoubleRows secondRows(task.image("image"));
    const Region part = task.source();
    const PixelFormat format = input.shape().format;
    const std::size_t left = static_cast<std::size_t>(part.x) * format.channels;
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        const DoubleRow& first = firstRows.row(y, z);
        const DoubleRow& second = secondRows.row(part.y + y, part.z + z);
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = format.hasAlpha() && i % 4 == 3 ? first[i] : first[i] + second[left + i];
        }
    });
}

} // namespace

Operation addOperation() {
    return {
        .name = "add",
        .title = Message(GRIDLENS_TEXT("Add")),
        .summary = Message(GRIDLENS_TEXT("The sum of this image and a second one.")),
        .parameters = {{.name = "image",
                        .title = Message(GRIDLENS_TEXT("Image")),
                        .kind = Parameter::Kind::Image,
                        .defaultValue = ""}},
        .variants = {{"naive", naiveTitle(),
                      [](const PlanContext& context) {
                          return planAdd(context, "naive", onePixel(context), addPixel);
                      }},
                     {"vector", vectorTitle(),
                      [](const PlanContext& context) {
                          return planAdd(context, "vector", {chunkBytes}, addChunk);
                      }}},
        .reference = addReference,
        .floatTolerance = [](const Task&) { return 1e-5; },
    };
}

} // namespace gridlens
