#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"
#include "gpu/core/signature.hpp"

#include <variant>
#include <vector>

// What a launch gives to its kernel.
namespace gridlens {

enum class BufferKind {
    Input,         ///< the step's input image
    Output,        ///< the step's result
    Scratch,       ///< passes values from one launch of a step to the next
    ImageObject,   ///< gray or RGBA, since devices have no image format of three samples
    Table,         ///< read-only data that the host makes and the device keeps: weights, a second image
    EarlierResult, ///< the pipeline's input, or the result of an earlier step
    Counts,        ///< 32-bit bins or sums that start at 0. The report gets them, added up over all bands
    Own,           ///< memory that only a user's kernel gets; see BufferCopy
};

enum class ImageType { Array, Flat, Volume };

/// Memory on the device. Within a plan, one name stands for one buffer.
struct Buffer {
    using Fill = std::function<void(std::byte*, const Progress&)>;

    BufferKind kind = BufferKind::Input;
    std::string name;
    std::size_t bytes = 0; ///< 0 for the input and the output, whose shapes the plan has
    ImageShape shape; ///< of an image object, an earlier result, a row of counts, or a buffer with a pitch
    std::size_t steps = 0; ///< for an earlier result: how many steps made it; 0 is the pipeline's input
    Fill fill;             ///< writes all bytes of a table, if the device does not hold it yet
    std::size_t pitch = 0; ///< bytes from row to row, for an image in a BufferCopy or a user's kernel; else 0
    std::string label;     ///< the name in a user's kernel file
    ImageType imageType = ImageType::Array;
    bool normalised = false; ///< an image object's integers are read as floats from 0 to 1
    bool isZeroed = false;   ///< counts or scratch memory that holds zeros when the step starts
};

Buffer inputBuffer();
Buffer outputBuffer();
Buffer scratchBuffer(std::string name, std::size_t bytes);
Buffer zeroedBuffer(std::string name, std::size_t bytes);
Buffer imageObject(std::string name, const ImageShape& shape);
/// Tables of one name must have the same content, in any plan.
Buffer tableBuffer(std::string name, std::size_t bytes, Buffer::Fill fill);
Buffer earlierResult(std::size_t steps, const ImageShape& shape);
/// Only a step that reads one input pixel for each result pixel may use counts: the bands of other steps
/// overlap, so pixels would be counted twice.
Buffer countsBuffer(std::string name, int count);

Buffer ownBuffer(const std::string& label, std::size_t bytes);

/// Memory that each work-group gets for itself.
struct LocalMemory {
    std::size_t bytes = 0;
};

/// A scalar or a vector of any type.
struct NumberValue {
    NumberType type;
    std::vector<double> values;
};

/// How an image object is read. Coordinates count pixels, or with `repeats` run from 0 to 1.
struct Sampler {
    bool linear = false;
    bool repeats = false;
};

struct Argument;

/// A struct that the kernel declares. Its fields are numbers or structs, so it has no padding.
struct Struct {
    std::string type;
    std::vector<Argument> fields;
};

/// A kernel's parameter or a struct's field, under the name that it has in the kernel.
struct Argument {
    std::string name;
    std::variant<Buffer, LocalMemory, std::int32_t, std::uint32_t, float, Struct, NumberValue, Sampler> value;

    /// Null unless the argument is a buffer.
    const Buffer* buffer() const { return std::get_if<Buffer>(&value); }
    const LocalMemory* localMemory() const { return std::get_if<LocalMemory>(&value); }

    const Sampler* sampler() const { return std::get_if<Sampler>(&value); }

    // typeName(), literal() and bytes() need an argument that is a number or a struct.
    /// The type in OpenCL C: "uint", "Shape".
    std::string typeName() const;
    /// The value in C: "1.5f", "{960, 540}".
    std::string literal() const;
    /// The value's bytes, as clSetKernelArg takes them.
    std::string bytes() const;
};

Argument intArgument(std::string name, std::integral auto number) {
    return {std::move(name), static_cast<std::int32_t>(number)};
}

inline Argument floatArgument(std::string name, double number) {
    return {std::move(name), static_cast<float>(number)};
}

} // namespace gridlens
