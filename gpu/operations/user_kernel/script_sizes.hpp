#pragma once

#include "gpu/operations/framework/operation.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

namespace gridlens {

/// What the expressions of a kernel file come to, for one task. A wrong value calls refuseLine().
class ScriptSizes {
public:
    /// Throws a build error if the `output` line gives no shape. `file` is the kernel's name, for messages.
    ScriptSizes(const KernelScript& script, const Task& task, std::string file);

    /// The shape of `input`, `output` or a further input.
    ImageShape shapeOf(const std::string& image) const;
    /// The bytes from one row of an image to the next, as the kernel sees it.
    std::size_t pitchOf(const ImageShape& shape) const;

    /// `group` gives local_x, local_y and local_z. Without it, the driver chooses the work-groups.
    double value(const Expression& expression, const std::optional<Size3>& group = {}) const;
    /// A value that must be a whole number from `least` to `most`.
    std::size_t whole(const Expression& expression, double least, double most,
                      const std::optional<Size3>& group = {}) const;

    /// Throws ErrorKind::Unavailable if the input is not as the `expects` line says.
    void requireExpected() const;

private:
    ImageShape shapeFrom(const ShapeLine& line) const;
    double valueOf(const std::string& name, const std::optional<Size3>& group) const;

    const KernelScript& script_;
    const Task& task_;
    std::string file_;
    ImageShape output_;
};

/// The step that turns any image into one of this format: "convert:to=gray32f".
std::string conversionTo(const PixelFormat& format);

} // namespace gridlens
