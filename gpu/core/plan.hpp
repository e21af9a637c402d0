#pragma once

#include "gpu/core/argument.hpp"
#include "gpu/core/device_info.hpp"

#include <optional>

namespace gridlens {

struct KernelSource {
    std::string name;
    std::string file;                 ///< under kernels/
    std::vector<std::string> defines; ///< "CHANNELS=3"
    std::string text;                 ///< a user's kernel's source; `file` is then only a name
    /// A file under kernels/ that is compiled after `file`, and defines the kernel function as KERNEL_NAME.
    std::string templateFile;
    std::string generated; ///< text that the host has written, and that is compiled in place of `file`

    /// Equal for sources that build the same kernel.
    std::string key() const;
};

/// Whether a kernel can be had without waiting for the compiler.
enum class KernelReadiness { Absent, Building, Ready };

/// What the device's compiler says of a kernel that it has built.
struct KernelLimits {
    std::optional<Size3> requiredGroup; ///< from reqd_work_group_size
    std::size_t largestGroup = 1;
    std::size_t localBytes = 0;              ///< without the local memory of its arguments
    std::vector<KernelParameter> parameters; ///< only of a user's kernel
};

/// The block of the image that one work-item makes. What it reads follows from the operation's source region.
struct ItemBlock {
    std::size_t bytes = 1;
    std::size_t rows = 1;
};

/// One load or store that a work-item makes in global memory. Weights in constant memory are left out, and a
/// launch's tables count as one buffer, in which each starts on a multiple of 128 bytes.
struct Access {
    BufferKind buffer = BufferKind::Input;
    bool writes = false;
    /// Numbers the load or store in the kernel. A warp makes all accesses of one number together.
    std::uint32_t instruction = 0;
    std::uint64_t offset = 0; ///< in bytes from the buffer's start
    std::uint32_t bytes = 0;
};

/// An untimed copy before or after the launches of a user's kernel.
struct BufferCopy {
    enum class Way {
        Zeros,
        Bytes,
        Rows,     ///< an image's pixels, from one pitch to another
        Channels, ///< between RGB and RGBA, by repackLaunch()
        ToImage,  ///< from packed rows to an image object
        FromImage,
    };

    std::optional<Buffer> from; ///< without it, `to` is filled with zeros
    Buffer to;

    Way way() const;
};

struct Launch {
    KernelSource kernel;
    std::vector<Argument> arguments;
    ItemBlock item;
    bool groupMakesItem = false; ///< `item` is a tile that a whole work-group makes together
    Size3 needed{1, 1, 1};       ///< the work-items that have work
    Size3 grid{1, 1, 1};         ///< `needed`, rounded up to whole groups
    std::optional<Size3> local;  ///< the work-group size; without one, the driver chooses
    int dimensions = 2;          ///< 1 lays the rows of `grid` end to end
    std::uint64_t bytes = 0;     ///< read and written, each counted once, without padding
    double readsPerItem = 1;     ///< samples, roughly; for predicting whether the launch is long
    /// Lists in order the loads and stores of the work-item at a place of `grid`; none for an idle one. Pass
    /// this launch as the first argument. Null if the accesses are unknown, as for a user's kernel.
    std::function<std::vector<Access>(const Launch&, const Size3&)> accesses;
    bool byUser = false;      ///< a user's kernel, which only an Engine with watchUserKernel launches
    bool hasOwnGroup = false; ///< the plan fixes `local`, whatever the step says
    bool liesOnResult =
        true; ///< false if `grid` cannot be laid over the result, so that `item` means nothing
    std::vector<BufferCopy> before;
    std::vector<BufferCopy> after;

    Size3 global() const { return dimensions == 1 ? Size3{product(grid), 1, 1} : grid; }
    std::optional<std::size_t> groups() const {
        return local ? std::optional(product(grid) / product(*local)) : std::nullopt;
    }
};

/// The local memory that one work-group of a launch takes.
std::size_t localBytesOf(const Launch& launch, const KernelLimits& limits);

/// The launch that does a BufferCopy of the way Channels.
Launch repackLaunch(const BufferCopy& copy);

/// Launches that run several times in a row.
struct Repeat {
    std::size_t first = 0; ///< indices into the plan's launches
    std::size_t end = 0;
    std::size_t count = 1;
    /// Two buffers that change places between passes. After the last pass, this copy gives both the newest.
    std::optional<BufferCopy> newestToOlder;
};

/// Memory around each Own buffer that a trial watches for stray writes.
struct Margins {
    std::size_t before = 0;
    std::size_t after = 0;
};

/// All that the Engine needs to run one step.
struct Plan {
    std::string operation;
    std::string variant; ///< never "auto"
    ImageShape input;
    ImageShape output;
    std::vector<Launch> launches;

    /// The input is first copied to the output buffer, so that an in-place kernel leaves the input intact.
    bool startsAsCopy = false;
    // Only a user's kernel has these four.
    std::vector<BufferCopy> before;
    std::vector<BufferCopy> after;
    std::vector<Repeat> repeats;
    Margins margins; ///< above 0 only in a trial

    /// For a fused step: its plan when it runs alone. Only the last of fused steps has launches. They read
    /// the input of the first as an earlier result.
    std::shared_ptr<const Plan> alone;
    std::size_t fusedBefore = 0; ///< for the last of fused steps: how many come before it

    /// Whether a later step's launches do this step's work.
    bool isFusedAway() const { return alone && launches.empty(); }

    /// The buffers of one kind that the launches and the copies take, each once.
    std::vector<Buffer> buffers(BufferKind kind) const;
    /// The last launch that takes the step's work-group size, or else the last of all.
    const Launch& pickedLaunch() const;
    /// How often a launch runs.
    std::size_t passesOf(std::size_t launch) const;
    std::size_t launchCount() const;
    std::uint64_t bytes() const;
    bool byUser() const { return !launches.empty() && launches.front().byUser; }
    /// Plans with the same key make the same pixels of the same input, by the same launches unless fused.
    std::string key() const;
};

/// "{960, 544}"
std::string sizeLiteral(const Size3& size, int dimensions);

/// A launch in words: its groups, its groups per row, and its idle work-items.
std::vector<Message> describeLaunch(const Launch& launch);

} // namespace gridlens
