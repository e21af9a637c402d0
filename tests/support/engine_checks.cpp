#include "tests/support/engine_checks.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/samples/samples.hpp"

namespace gridlens::check {

const DeviceInfo& testDevice() {
    static const std::vector<DeviceInfo> devices = findDevices();
    return defaultDevice(devices);
}

DeviceInfo paperGpu() {
    return {.name = "Paper GPU",
            .type = DeviceType::Gpu,
            .maxWorkGroup = 1024,
            .maxWorkItems = {1024, 1024, 64},
            .memoryBytes = 80ULL << 30,
            .maxBufferBytes = 20ULL << 30,
            .localMemoryBytes = 48 << 10,
            .maxImageObject = {32768, 32768, 2048}};
}

HostImage noise(const QString& shape) {
    return makeSample("sample:noise:" + shape.toStdString());
}

HostImage imageFrom(const QString& shape, const Samples& samples) {
    HostImage image = noise(shape);
    const ImageShape size = image.shape();
    if (size.imageBytes() != static_cast<std::size_t>(samples.size()) * size.format.sampleBytes()) {
        qFatal("%s does not have %d samples", qPrintable(shape), static_cast<int>(samples.size()));
    }
    auto next = samples.begin();
    withSampleType(size.format.type, [&]<typename Sample>(Sample) {
        for (int row = 0; row < size.height * size.depth; ++row) {
            std::generate_n(image.writableRow<Sample>(row % size.height, row / size.height),
                            size.width * size.format.channels, [&] { return static_cast<Sample>(*next++); });
        }
    });
    return image;
}

Samples samplesOf(const HostImage& image) {
    const ImageShape& shape = image.shape();
    Samples samples;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        for (int i = 0; i < shape.width * shape.format.channels; ++i) {
            samples << image.sample(i / shape.format.channels, row % shape.height, row / shape.height,
                                    i % shape.format.channels);
        }
    }
    return samples;
}

std::vector<Step> stepsFrom(const QString& text) {
    std::vector<Step> steps;
    for (const QString& word : text.split(' ')) {
        steps.push_back(parseStep(word.toStdString()));
    }
    return steps;
}

HostImage referenceOf(const Request& request) {
    HostImage image = request.input;
    for (const Step& step : request.steps) {
        image = computeReference(step, image);
    }
    return image;
}

QString errorOf(ErrorKind kind, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.kind() == kind ? QString(error.what()) : QString("(an error of another kind)");
    }
    return "(no error)";
}

} // namespace gridlens::check
