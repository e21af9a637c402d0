#pragma once

// The `// param` and `//@` lines of a kernel file, which say how to run it. See docs/kernel-files.md.

#include "gpu/core/argument.hpp"
#include "gpu/core/parameter.hpp"
#include "gpu/operations/user_kernel/expression.hpp"
#include "gpu/operations/user_kernel/source_problem.hpp"

#include <memory>
#include <optional>

namespace gridlens {

/// An `output` or `expects` line. What it leaves out is as in the input.
struct ShapeLine {
    int line = 0; ///< 0 if the file has no such line
    std::optional<PixelFormat> format;
    std::vector<Expression> sizes;
};

struct BufferLine {
    int line = 0;
    std::string name;
    NumberType type;
    std::optional<Expression> count; ///< of zeros; without one, the buffer holds `values`
    std::vector<double> values;
};

struct LaunchArgument {
    enum class Kind { Buffer, Numbers, Local, Sampler };

    Kind kind = Kind::Numbers;
    std::string buffer;
    std::vector<Expression> numbers; ///< one, the parts of a vector, or the bytes of local memory
    Sampler sampler;
};

struct LaunchLine {
    int line = 0;
    std::string kernel;
    std::vector<LaunchArgument> arguments;
    std::vector<Expression> over;
    std::vector<Expression> local;
};

struct RepeatLine {
    int line = 0;
    Expression count;
    std::vector<std::string> buffers; ///< the two that change places, or none
    std::size_t first = 0;            ///< indices into the launches
    std::size_t end = 0;              ///< 0 until the `end` line
};

struct CheckLine {
    int line = 0;
    std::string file;               ///< another kernel file, or else
    std::vector<std::string> steps; ///< built-in steps, as the command line takes them
    std::optional<double> tolerance;
};

struct KernelScript {
    std::vector<Parameter> parameters; ///< numbers and further input images, in the order written
    ShapeLine output;
    ShapeLine expects;
    std::vector<BufferLine> buffers;
    std::size_t rowAlignment = 1;
    bool integerImages = false;
    std::vector<LaunchLine> launches;
    std::vector<RepeatLine> repeats;
    CheckLine check;
    /// The first wrong line. The other members hold what the other lines say.
    std::optional<SourceProblem> problem;

    /// Reads the lines of a kernel's text. It does not throw.
    static std::shared_ptr<const KernelScript> of(const std::string& text);

    /// Whether `name` is `input`, `output` or a further input.
    bool isImage(const std::string& name) const;
    const BufferLine* buffer(const std::string& name) const;
};

} // namespace gridlens
