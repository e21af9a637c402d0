#pragma once

#include "gpu/operations/framework/double_rows.hpp"
#include "gpu/operations/framework/launches.hpp"

// The template for a point operation, in which each pixel of the result depends on the input's pixel at the
// same place. The operation states its arithmetic twice: in kernels/NAME/NAME.cl, and for pointReference.
namespace gridlens {

/// The parameter of a point operation that names its second image, if it has one.
inline constexpr const char* secondImageKey = "image";

struct PointOptions {
    /// The variants to offer: any of naive, in-place, vector, table and rows, which are files in
    /// kernels/point. table suits costly arithmetic that treats each sample alone and keeps the format.
    std::vector<std::string> variants{"naive", "vector", "rows"};
    /// Whether each sample is computed from itself alone, whatever its channel. The fast variants then take a
    /// row as plain samples, which suits wide accesses better than pixels of three do.
    std::function<bool(const Task&)> ignoresChannels = [](const Task&) { return false; };
    /// Fields of the kernel's Parameters that follow the operation's numeric parameters.
    std::function<std::vector<Argument>(const Task&)> moreFields = [](const Task&) {
        return std::vector<Argument>();
    };
    /// Macros for the operation's file, where a choice picks its arithmetic.
    std::function<std::vector<std::string>(const Task&)> defines = always(std::vector<std::string>());
};

/// For PointOptions::ignoresChannels, where only alpha is treated differently.
inline bool lacksAlpha(const Task& task) {
    return !task.input.format.hasAlpha();
}

/// Adds the variants to an operation. The kernel gets the operation's numeric parameters as the float fields
/// of its Parameters, with white for one that is given as a word.
Operation pointOperation(Operation operation, const PointOptions& options = {});

/// Plans the kernel of kernels/point/VARIANT.cl around some arithmetic.
Plan planPoint(const PointCall& point, const std::string& variant, const PlanContext& given);
/// Whether the formats and the device suit the variant table.
bool canUseTable(const PlanContext& context);
/// Defines NAME as the widest type whose size divides that of `pixels` pixels, and NAME_LANES as the number
/// of samples in it: empty for one, so that it can end a vector type's name.
void defineAccess(const std::string& name, std::size_t pixels, PixelFormat format, KernelSource& kernel);
/// PIXELS of point/vector.cl: the fewest pixels that fill whole chunks of the wider format. A narrower result
/// must fill whole words, and is stored fastest as one chunk at most.
std::size_t vectorPixels(const PixelFormat& from, const PixelFormat& to);
/// The defines of the formats that kernels/point/point.cl needs.
std::vector<std::string> pointDefines(const PixelFormat& from, const PixelFormat& to);

/// An Operation::reference. `arithmetic(task)` returns a function `(pixel, other, channel)`, which gives one
/// sample of the result from the pixels of the input and of any second image. All are doubles in stored
/// units.
template <typename Arithmetic>
auto pointReference(Arithmetic arithmetic) {
    return
        [arithmetic](const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
            const auto sampleOf = arithmetic(task);
            const bool hasSecond = task.values.contains(secondImageKey);
            const HostImage& second = hasSecond ? task.image(secondImageKey) : input;
            const Region place = hasSecond ? task.source() : Region();
            const ImageShape shape = output.shape();
            const int channels = input.shape().format.channels;
            const auto fill = [&]<typename Sample, typename Result>(Sample, Result) {
                std::array<double, 4> pixel{};
                std::array<double, 4> other{};
                for (int row = 0; row < shape.height * shape.depth; ++row) {
                    progress.advance(row, shape.height * shape.depth);
                    const int y = row % shape.height;
                    const int z = row / shape.height;
                    const auto* pixels = input.row<Sample>(y, z);
                    const auto* others = second.row<Sample>(place.y + y, place.z + z) + place.x * channels;
                    auto* result = output.writableRow<Result>(y, z);
                    for (int x = 0; x < shape.width; ++x) {
                        for (int channel = 0; channel < channels; ++channel) {
                            pixel[channel] = *pixels++;
                            other[channel] = *others++;
                        }
                        for (int channel = 0; channel < shape.format.channels; ++channel) {
                            *result++ = nearestSample<Result>(sampleOf(pixel.data(), other.data(), channel));
                        }
                    }
                }
            };
            withSampleType(input.shape().format.type, [&](auto sample) {
                withSampleType(shape.format.type, [&](auto result) { fill(sample, result); });
            });
        };
}

/// A launch that counts the input's floats that an integer result cannot hold, into the buffer
/// `clippedCounts`.
Launch countClipped(PlanContext context);

} // namespace gridlens
