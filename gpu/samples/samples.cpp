#include "gpu/samples/samples.hpp"

#include "gpu/base/text.hpp"
#include "gpu/samples/card.hpp"
#include "gpu/samples/echo.hpp"
#include "gpu/samples/noise.hpp"

#include <algorithm>

namespace gridlens {
namespace {

struct Sample {
    std::string_view name;
    ImageShape shape;
    void (*paint)(HostImage&, const Progress&);
};

constexpr std::array samples{
    Sample{"card", {3840, 2160}, paintCard},
    Sample{"noise",
           {3840, 2160},
           [](HostImage& image, const Progress& progress) { paintNoise(image, 1, progress); }},
    Sample{"echo", {256, 1024, 1, {1, SampleType::U8}}, paintEcho},
};

Error malformed(std::string_view name) {
    return {ErrorKind::Usage,
            Message(GRIDLENS_TEXT("'%1' is not a sample. Write sample:NAME[:WxH[xD][:FORMAT]], as in "
                                  "sample:noise:640x480:rgb8."),
                    name)};
}

ImageShape parseShape(std::string_view name, std::string_view size, PixelFormat format) {
    std::vector<std::int64_t> sides;
    for (const std::string& part : split(lowerCase(size), 'x')) {
        sides.push_back(parseInteger(part).value_or(0));
    }
    if (sides.size() < 2 || sides.size() > 3 || std::ranges::min(sides) < 1) {
        throw malformed(name);
    }
    return checkedShape(sides[0], sides[1], sides.size() == 3 ? sides[2] : 1, format);
}

Sample sampleNamed(std::string_view name) {
    const std::vector<std::string> parts = split(name, ':');
    if (!isSampleName(name) || parts.size() > 4) {
        throw malformed(name);
    }
    const auto* sample = std::ranges::find(samples, parts[1], &Sample::name);
    if (sample == samples.end()) {
        std::vector<std::string> names(samples.size());
        std::ranges::transform(samples, names.begin(), &Sample::name);
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("There is no sample '%1'. %2"), parts[1],
                                              suggestName(parts[1], names)));
    }
    const PixelFormat format = parts.size() > 3 ? parsePixelFormat(parts[3]) : sample->shape.format;
    return {sample->name, parts.size() > 2 ? parseShape(name, parts[2], format) : sample->shape,
            sample->paint};
}

} // namespace

bool isSampleName(std::string_view name) {
    return name.starts_with("sample:");
}

ImageShape shapeOfSample(std::string_view name) {
    return sampleNamed(name).shape;
}

HostImage makeSample(std::string_view name, HostAllocator& allocator, const Progress& progress) {
    const Sample sample = sampleNamed(name);
    HostImage image(sample.shape, allocator);
    sample.paint(image, progress);
    image.setSampleName(name);
    return image;
}

} // namespace gridlens
