#include "gpu/operations/scan_convert/plans.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/scan_convert/sector.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace gridlens {
namespace {

// PreciseFloat and AxisArgument are the Precise and the Axis of kernels/scan-convert/sector.cl.
using PreciseFloat = std::array<float, 2>;
struct AxisArgument {
    float factor, offset;
    std::int32_t first, count;

    Argument named(const char* name) const {
        return {name,
                Struct{"Axis", {{"factor", factor}, {"offset", offset}, {"first", first}, {"count", count}}}};
    }
};

struct SectorArgument {
    std::int32_t x, y, z;
    AxisArgument lines, rows, slices;
};

PreciseFloat preciseFloat(double value) {
    const auto rounded = static_cast<float>(value);
    return {rounded, static_cast<float>(value - rounded)};
}

AxisArgument axisArgument(const Sector::Axis& axis, int first, int count) {
    return {static_cast<float>(axis.factor), static_cast<float>(axis.offset), first, count};
}

std::string numbersKey(std::string key, std::initializer_list<double> numbers) {
    for (const double number : numbers) {
        key += " " + formatNumber(number);
    }
    return key;
}

std::array<PreciseFloat, 2> directionAt(double angle) {
    return {preciseFloat(std::sin(angle)), preciseFloat(std::cos(angle))};
}

/// A table with `markAt` of the angle or radius of each sample that the input holds along an axis.
template <typename Mark>
Buffer axisTable(const char* name, const Sector::Axis& axis, const AxisArgument& held,
                 Mark (*markAt)(double)) {
    return tableBuffer(numbersKey(name, {axis.factor, axis.offset, 1.0 * held.first, 1.0 * held.count}),
                       held.count * sizeof(Mark), [=](std::byte* bytes, const Progress&) {
                           for (int i = 0; i < held.count; ++i) {
                               const Mark mark = markAt(axis.measureOf(held.first + i));
                               std::memcpy(bytes + i * sizeof mark, &mark, sizeof mark);
                           }
                       });
}

Plan planScan(const PlanContext& context, const std::string& variant, std::vector<Argument> arguments) {
    arguments.insert(arguments.begin(),
                     {shapeArgument("from", context.input), shapeArgument("to", context.output)});
    return {.launches = {gridLaunch(
                context, {.kernel = kernelOf("scan-convert", variant, formatDefines(context.input.format)),
                          .item = onePixel(context),
                          .group = {.gpu = {32, 4, 1}},
                          .arguments = arguments,
                          .reads = 8.0 / context.input.format.sampleBytes()})}};
}

constexpr std::uint32_t outsideSector = std::numeric_limits<std::uint32_t>::max();

bool canIndex(const ImageShape& input) {
    return input.storageBytes() / input.format.sampleBytes() <= outsideSector;
}

std::size_t entryBytes(const PixelFormat& format) {
    return format.type == SampleType::U8 ? 8 : 16;
}

std::size_t placeTableBytes(const Sector& sector, const ImageShape& result) {
    return entryBytes(result.format) * result.width * result.height * (sector.isVolume() ? result.depth : 1);
}

/// A Place's share in the ten bits that the table keeps for an 8-bit scan.
std::uint32_t tenBitsOf(double share) {
    return static_cast<std::uint32_t>(std::min(std::rint(share * 1024), 1023.0));
}

/// The Entry of kernels/scan-convert/table.cl, in the first entryBytes().
std::array<std::uint32_t, 4> entryOf(const Sector::Place& place, const ImageShape& input, bool isVolume) {
    const auto [x, y, z] = place.index;
    const std::size_t row = static_cast<std::size_t>(isVolume ? z : 0) * input.height + y;
    std::array<std::uint32_t, 4> entry{
        static_cast<std::uint32_t>(row * input.pitchBytes() / input.format.sampleBytes() +
                                   static_cast<std::size_t>(x) * input.format.channels)};
    for (std::size_t axis = 0; axis < place.share.size(); ++axis) {
        if (input.format.type == SampleType::U8) {
            entry[1] |= tenBitsOf(place.share[axis]) << (10 * axis);
        } else {
            entry[1 + axis] = std::bit_cast<std::uint32_t>(static_cast<float>(place.share[axis]));
        }
    }
    return entry;
}

Buffer placeTable(const Sector& sector, const PlanContext& context) {
    std::string key = "scan places " + context.input.format.name();
    for (const Sector::Axis& axis : {sector.lines(), sector.rows(), sector.slices()}) {
        key = numbersKey(key, {axis.factor, axis.offset});
    }
    for (const Region& box : {context.source(), sector.made()}) {
        key = numbersKey(key, {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height});
        key = sector.isVolume() ? numbersKey(key, {1.0 * box.z, 1.0 * box.depth}) : key;
    }
    const auto fill = [sector, input = context.input](std::byte* bytes, const Progress& progress) {
        const std::size_t size = entryBytes(input.format);
        sector.visitRows(sector.isVolume() ? sector.made().depth : 1, progress, [&](int, int, auto places) {
            for (const std::optional<Sector::Place>& place : places) {
                const auto entry = place ? entryOf(*place, input, sector.isVolume())
                                         : std::array<std::uint32_t, 4>{outsideSector};
                std::memcpy(bytes, entry.data(), size);
                bytes += size;
            }
        });
    };
    return tableBuffer(key, placeTableBytes(sector, context.output), fill);
}

} // namespace

Plan planNaiveScan(const PlanContext& context) {
    const Sector sector(context);
    const Region source = context.source();
    const SectorArgument argument{
        sector.made().x,
        sector.made().y,
        sector.made().z,

        axisArgument(sector.lines(), source.x, source.width),
        axisArgument(sector.rows(), source.y, source.height),
        axisArgument(sector.slices(), source.z, sector.isVolume() ? source.depth : 1)};
    const Struct fields{"Sector",
                        {{"x", argument.x},
                         {"y", argument.y},
                         {"z", argument.z},
                         intArgument("is_volume", sector.isVolume()),
                         floatArgument("snap", Sector::snap),
                         argument.lines.named("lines"),
                         argument.rows.named("rows"),
                         argument.slices.named("slices")}};
    return planScan(
        context, "naive",
        {{"sector", fields},
         {"lines", axisTable("scan directions", sector.lines(), argument.lines, directionAt)},
         {"radii", axisTable("scan radii", sector.rows(), argument.rows, preciseFloat)},
         {"slices", axisTable("scan directions", sector.slices(), argument.slices, directionAt)}});
}

Plan planTableScan(const PlanContext& context) {
    if (!canIndex(context.input)) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("The table counts samples in 32 bits, and this scan has more.")));
    }
    const Sector sector(context);
    return planScan(context, "table",
                    {{"table", placeTable(sector, context)},
                     intArgument("is_volume", sector.isVolume()),
                     intArgument("first_slice", sector.made().z - context.source().z)});
}

std::string defaultVariant(const PlanContext& context) {
    // A GPU would wait long for the host to make a large table, again at each move of a slider. A CPU's naive
    // run takes longer than making one, so there only memory counts.
    const std::uint64_t largestTableBytes =
        context.device.type == DeviceType::Cpu ? context.device.usableBytes() / 4 : 128 << 20;
    const Sector sector(context);
    return canIndex(context.whole().input) &&
                   placeTableBytes(sector, sector.wholeResult()) <= largestTableBytes
               ? "table"
               : "naive";
}

} // namespace gridlens
