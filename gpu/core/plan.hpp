#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/image.hpp"

#include <cstring>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gridlens {

enum class BufferRole { Input, Output, Scratch, ImageObject };

/// Memory that each work-group gets for itself.
struct LocalMemory {
    std::size_t bytes = 0;
};

/// Read-only data that the host makes once and the device keeps: weights, a geometry, a second image.
struct Table {
    std::string key;       ///< tables with the same key have the same content
    std::size_t bytes = 0; ///< above 0
    /// Writes all `bytes`. It is only called if the device does not hold the table.
    std::function<void(std::byte*, const Progress&)> fill;
};

/// One of the step's buffers, local memory, the bytes of a value, or a table.
using Argument = std::variant<BufferRole, LocalMemory, std::vector<std::byte>, Table>;

template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
Argument byValue(const Plain& value) {
    std::vector<std::byte> bytes(sizeof value);
    std::memcpy(bytes.data(), &value, sizeof value);
    return bytes;
}

struct KernelSource {
    std::string name;
    std::string file;                 ///< under kernels/
    std::vector<std::string> defines; ///< "CHANNELS=3"
    std::string text;                 ///< of a user's kernel, for which `file` is only a name

    /// Tells built kernels apart.
    std::string key() const;
};

/// What the device's compiler says of a kernel that it has built.
struct KernelLimits {
    std::optional<Size3> requiredGroup; ///< from reqd_work_group_size
    std::size_t largestGroup = 1;
    std::size_t localBytes = 0; ///< without the local memory of its arguments
};

/// The block of the image that one work-item makes. What it reads follows from the operation's source region.
struct ItemBlock {
    std::size_t bytes = 1;
    std::size_t rows = 1;
};

/// One load or store that a work-item makes in global memory. Weights in constant memory are left out, and a
/// launch's tables count as one buffer, in which each starts on a multiple of 128 bytes.
struct Access {
    enum class Buffer { Input, Output, Scratch, ImageObject, Table };

    Buffer buffer = Buffer::Input;
    bool writes = false;
    /// The work-items of a warp make their accesses of one `instruction` together.
    std::uint32_t instruction = 0;
    std::uint64_t offset = 0; ///< in bytes from the buffer's start
    std::uint32_t bytes = 0;
};

struct Launch {
    KernelSource kernel;
    std::vector<Argument> arguments;
    ItemBlock item;
    bool groupMakesItem = false; ///< `item` is a tile that a whole work-group makes together
    Size3 needed{1, 1, 1};       ///< the work-items that have work
    Size3 grid{1, 1, 1};         ///< `needed`, rounded up to whole groups
    std::optional<Size3> local;  ///< nothing leaves it to the driver
    int dimensions = 2;          ///< 1 lays the rows of `grid` end to end
    std::uint64_t bytes = 0;     ///< read and written, each counted once, without padding
    double readsPerItem = 1;     ///< in samples, roughly; tells whether the launch might be long
    /// What the work-item at this place of `grid` loads and stores, in order; nothing for an idle one. It is
    /// given this launch. Null if that is unknown, as for a user's kernel.
    std::function<std::vector<Access>(const Launch&, const Size3&)> accesses;
    bool byUser = false; ///< it may crash or never end, so only an engine that is watched launches it
    /// Above 0, a trial of a user's kernel: it is given the input and the output from this byte on.
    std::size_t marginBytes = 0;

    Size3 global() const { return dimensions == 1 ? Size3{product(grid), 1, 1} : grid; }
    std::optional<std::size_t> groups() const {
        return local ? std::optional(product(grid) / product(*local)) : std::nullopt;
    }
};

/// All that the executor needs to run one step.
struct Plan {
    std::string operation;
    std::string variant; ///< never "auto"
    ImageShape input;
    ImageShape output;
    std::vector<Launch> launches;
    std::size_t scratchBytes = 0; ///< a multiple of 16, as the size of every buffer is
    /// The output buffer is first filled with the input, so that in-place work leaves the input resident.
    bool startsAsCopy = false;
    std::optional<ImageShape> imageObject; ///< gray or RGBA: devices have no image format of three samples

    std::uint64_t bytes() const;
    bool byUser() const { return !launches.empty() && launches.front().byUser; }
    /// Plans with the same key make the same pixels of the same input, by the same launches.
    std::string key() const;
};

/// The tables that the plans' launches take, each once.
std::vector<Table> tablesOf(const std::vector<Plan>& plans);

/// The sizes of the device buffers for plans that run in a row. Steps write to the two results in turn.
struct BufferSizes {
    std::size_t input = 0;
    std::array<std::size_t, 2> results{};
    std::size_t scratch = 0;              ///< a user's kernel reads its own copy of its input from here
    std::vector<ImageShape> imageObjects; ///< each shape once
    std::vector<std::size_t> tables;

    /// The last step writes to results[0].
    static std::size_t resultOf(std::size_t step, std::size_t steps) { return (steps - 1 - step) % 2; }
    static BufferSizes of(const std::vector<Plan>& plans);
    std::size_t total() const;
    std::size_t largest() const;
};

/// Whether the device can hold the plans' buffers and number their work-items.
bool fitsDevice(const std::vector<Plan>& plans, const DeviceInfo& device);

/// A launch in words: its groups, its groups per row, and its idle work-items.
std::vector<Message> describeLaunch(const Launch& launch);

} // namespace gridlens
