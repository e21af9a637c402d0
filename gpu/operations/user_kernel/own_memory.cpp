#include "gpu/operations/user_kernel/own_memory.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <cstring>

namespace gridlens {
namespace {

Buffer stepImage(Buffer buffer, const ImageShape& shape) {
    buffer.shape = shape;
    buffer.pitch = shape.pitchBytes();
    return buffer;
}

Buffer tableOf(const std::string& bytes) {
    return tableBuffer("values " + bytes, bytes.size(), [bytes](std::byte* table, const Progress&) {
        std::ranges::copy(bytes, reinterpret_cast<char*>(table));
    });
}

} // namespace

Buffer tableOf(const HostImage& image) {
    const std::size_t bytes = image.shape().storageBytes();
    const auto fill = [=](std::byte* table, const Progress&) { std::memcpy(table, image.row(0), bytes); };
    return stepImage(tableBuffer(image.contentKey(), bytes, fill), image.shape());
}

OwnMemory::OwnMemory(const KernelScript& script, const Task& task, const ScriptSizes& sizes,
                     const std::string& file)
    : script_(script) {
    const auto addInput = [&](const std::string& name, const Buffer& from) {
        addImage(name, from.shape, sizes.pitchOf(from.shape));
        if (buffer(name).pitch != from.shape.rowBytes()) {
            plan_.before.push_back({{}, buffer(name)});
        }
        plan_.before.push_back({from, buffer(name)});
    };
    const ImageShape output = sizes.shapeOf("output");
    addImage("output", output, sizes.pitchOf(output));
    plan_.before.push_back({{}, buffer("output")});
    plan_.after.push_back({buffer("output"), stepImage(outputBuffer(), output)});
    for (const BufferLine& line : script.buffers) {
        constexpr double mostScalars = 1e12;
        const std::size_t count =
            line.count ? atLine(file, line.line, [&] { return sizes.whole(*line.count, 1, mostScalars); })
                       : line.values.size();
        buffers_[line.name] = ownBuffer(line.name, count * line.type.bytes());
        plan_.before.push_back(
            {line.count ? std::nullopt : std::optional(tableOf(line.type.encode(line.values))),
             buffer(line.name)});
    }
    for (const Parameter& parameter : script.parameters) {
        if (!parameter.isNumeric()) {
            addInput(parameter.name, tableOf(task.anyImage(parameter.name).pixels));
        }
    }
    addInput("input", stepImage(inputBuffer(), task.input));
}

void OwnMemory::addImage(const std::string& name, const ImageShape& shape, std::size_t pitch) {
    Buffer& image = buffers_[name] = ownBuffer(name, pitch * shape.height * shape.depth);
    image.shape = shape;
    image.pitch = pitch;
}

Buffer OwnMemory::shapedAsOutput(Buffer memory) const {
    const NumberType type = script_.buffer(memory.label)->type;
    memory.shape = buffer("output").shape;
    for (const PixelFormat& format : allPixelFormats) {
        memory.shape.format = format;
        memory.pitch = memory.shape.rowBytes();
        const auto kind = format.isFloat() ? NumberType::Kind::Float : NumberType::Kind::Unsigned;
        if (memory.shape.imageBytes() == memory.bytes && type.kind == kind &&
            std::cmp_equal(type.scalarBytes, format.sampleBytes())) {
            return memory;
        }
    }
    refuseLine(
        GRIDLENS_TEXT("As an image object, the buffer '%1' needs 1, 3 or 4 uchars, ushorts or floats for "
                      "each pixel of the output."),
        memory.label);
}

Buffer OwnMemory::asImageObject(const std::string& name, const KernelParameter& parameter,
                                Launch& launch) const {
    const Buffer memory = script_.isImage(name) ? buffer(name) : shapedAsOutput(buffer(name));
    const std::map<std::string, ImageType> types{{"image2d_t", ImageType::Flat},
                                                 {"image2d_array_t", ImageType::Array},
                                                 {"image3d_t", ImageType::Volume}};
    if (!types.contains(parameter.type)) {
        refuseLine(
            GRIDLENS_TEXT("An image object is an image2d_t, an image2d_array_t or an image3d_t, not %1."),
            parameter.type);
    }
    if (types.at(parameter.type) == ImageType::Flat && memory.shape.depth > 1) {
        refuseLine(GRIDLENS_TEXT("'%1' is a stack, which needs an image2d_array_t or an image3d_t."), name);
    }
    ImageShape shape = memory.shape;
    shape.format.channels = shape.format.channels == 1 ? 1 : 4;
    Buffer object = imageObject(memory.name + " as " + parameter.type, shape);
    object.label = name;
    object.imageType = types.at(parameter.type);
    object.normalised = !script_.integerImages;
    // An image object is copied from packed rows, of one or four samples a pixel.
    std::vector<Buffer> way{memory, object};
    if (memory.bytes != shape.imageBytes()) {
        Buffer packed = scratchBuffer("packed " + name, shape.imageBytes());
        packed.shape = shape;
        packed.pitch = shape.rowBytes();
        way.insert(way.begin() + 1, packed);
    }
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        launch.before.push_back({way[i], way[i + 1]});
        if (parameter.writes) {
            launch.after.push_back({way[way.size() - 1 - i], way[way.size() - 2 - i]});
        }
    }
    return object;
}

} // namespace gridlens
