#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/scan_convert/plans.hpp"
#include "gpu/operations/scan_convert/sector.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace gridlens::scan_convert {
namespace {

/// Interpolates one pixel at `place`. A sample of weight 0 is skipped, so its NaN stays out.
template <typename Sample>
void interpolateScan(const HostImage& scan, const Sector::Place& place, Sample* pixel) {
    const std::size_t channels = scan.shape().format.channels;
    const auto weightOf = [&](std::size_t axis, int next) {
        return next == 1 ? place.share[axis] : 1 - place.share[axis];
    };
    std::array<double, 4> sums{};
    for (int corner = 0; corner < 8; ++corner) {
        const int x = corner % 2;
        const int y = corner / 2 % 2;
        const int z = corner / 4;
        if (const double weight = weightOf(0, x) * weightOf(1, y) * weightOf(2, z); weight > 0) {
            const Sample* samples =
                scan.row<Sample>(place.index[1] + y, place.index[2] + z) + (place.index[0] + x) * channels;
            for (std::size_t c = 0; c < channels; ++c) {
                sums[c] += weight * samples[c];
            }
        }
    }
    for (std::size_t c = 0; c < channels; ++c) {
        pixel[c] = static_cast<Sample>(std::is_integral_v<Sample> ? std::rint(sums[c]) : sums[c]);
    }
}

void scanReference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const ImageShape shape = output.shape();
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        Sector(task).visitRows(shape.depth, progress, [&](int y, int z, auto places) {
            auto* pixel = output.writableRow<Sample>(y, z);
            std::fill_n(pixel, shape.width * shape.format.channels, Sample());
            for (const std::optional<Sector::Place>& place : places) {
                if (place) {
                    interpolateScan(input, *place, pixel);
                }
                pixel += shape.format.channels;
            }
        });
    });
}

Parameter sectorParameter(std::string name, Message title, double value, Parameter::Range allowed,
                          Parameter::Range usual) {
    return {.name = std::move(name),
            .title = std::move(title),
            .defaultValue = value,
            .allowed = allowed,
            .usual = usual,
            .setsWork = true};
}

} // namespace

Operation operation() {
    return {
        .name = "scan-convert",
        .title = Message(GRIDLENS_TEXT("Scan convert")),
        .summary =
            Message(GRIDLENS_TEXT("Ultrasound scan lines to a sector, or a stack of them to a volume.")),
        .parameters = {sectorParameter("angle", Message(GRIDLENS_TEXT("Angle")), 60, {0.1, 180}, {10, 180}),
                       sectorParameter("start", Message(GRIDLENS_TEXT("Start")), 0, {0, 1e5}, {0, 500}),
                       sectorParameter("scale", Message(GRIDLENS_TEXT("Scale")), 1, {0.01, 10}, {0.1, 2}),
                       sectorParameter("elevation", Message(GRIDLENS_TEXT("Elevation")), 0, {0, 180},
                                       {0, 90})},
        .variants = {{"naive", naiveTitle(), planNaiveScan},
                     {"table", Message(GRIDLENS_TEXT("Table: places worked out once")), planTableScan}},
        .defaultVariant = defaultVariant,
        .outputShape = [](const Task& task) { return Sector(task).wholeResult(); },
        .sourceRegion = [](const Task& task, const Region& region) { return Sector(task).sourceOf(region); },
        .resultRegion = always(std::nullopt),
        .reference = scanReference,
        .floatTolerance = [](const Task&) { return 1e-5; },
        .integerTolerance = [](const Task&) { return 1; },
        .furtherCases =
            [](const PixelFormat&) {
                return std::vector<Values>{
                    {{"angle", 100.0}, {"start", 3.3}, {"scale", 0.6}, {"elevation", 70.0}}};
            },
        .geometry = always(Geometry::Warped),
        .picksSlices = true,
    };
}

} // namespace gridlens::scan_convert
