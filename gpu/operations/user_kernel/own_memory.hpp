#pragma once

#include "gpu/operations/user_kernel/script_sizes.hpp"

namespace gridlens {

/// A whole image as a table, for a BufferCopy to read.
Buffer tableOf(const HostImage& image);

/// The memory that a user's kernel works in, and the copies that make every run start from the same state.
/// The kernel never gets the step's own images: it may write to its input, or want other rows.
class OwnMemory {
public:
    /// Throws a build error for a wrong `buffer` line.
    OwnMemory(const KernelScript& script, const Task& task, const ScriptSizes& sizes,
              const std::string& file);

    /// The buffer of this name in the kernel's file.
    const Buffer& buffer(const std::string& name) const { return buffers_.at(name); }
    /// The buffer as an image object for `parameter`. Adds the copies to and from it to `launch`.
    Buffer asImageObject(const std::string& name, const KernelParameter& parameter, Launch& launch) const;

    /// A plan without launches, which has the copies into the buffers and out of them.
    const Plan& emptyPlan() const { return plan_; }

private:
    void addImage(const std::string& name, const ImageShape& shape, std::size_t pitch);
    /// A `buffer` line's memory as an image of the output's size.
    Buffer shapedAsOutput(Buffer memory) const;

    const KernelScript& script_;
    std::map<std::string, Buffer> buffers_;
    Plan plan_;
};

} // namespace gridlens
