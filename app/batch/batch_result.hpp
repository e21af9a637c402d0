#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/transfer_mode.hpp"

#include <optional>

namespace gridlens {

struct BatchCounts {
    std::size_t total = 0; ///< the images of this shard
    std::size_t written = 0;
    std::size_t skipped = 0; ///< their outputs were up to date
    std::size_t failed = 0;
    std::size_t inTheWay = 0;    ///< of those that failed: an output is there that only overwriting replaces
    std::size_t lossRefused = 0; ///< of those that failed: data would have been lost
    double seconds = 0;

    std::size_t done() const { return written + skipped + failed; }
    std::size_t left() const { return total - done(); }
    /// Skipped and failed files take next to no time, so they do not count.
    double filesPerSecond() const { return seconds > 0 ? static_cast<double>(written) / seconds : 0; }
    /// Unknown until a file is written.
    std::optional<double> secondsLeft() const {
        return filesPerSecond() > 0 ? std::optional(static_cast<double>(left()) / filesPerSecond())
                                    : std::nullopt;
    }
};

struct FailedFile {
    std::string name;
    Message cause; ///< a sentence that names the file
};

/// One kind of note, however many files it came up for.
struct BatchNote {
    struct File {
        std::string name;
        Message text; ///< its figures may differ from those of the others
    };

    std::vector<File> files;
};

/// What one device did. Times are sums over its commands, by its own events.
struct DeviceWork {
    DeviceInfo device;
    TransferMode transfer = TransferMode::Auto;
    std::size_t queues = 0;
    std::size_t files = 0;
    std::size_t filesNotTimed = 0; ///< some of their commands had impossible times, and are not in the sums
    double transferNs = 0;
    double kernelNs = 0;
    /// While one queue ran a kernel and the other a transfer. Unknown if the host's clock had to time them.
    std::optional<double> overlapNs = 0;
    Message failure; ///< why it was given up, if so
};

struct BatchResult {
    BatchCounts counts;
    std::vector<FailedFile> failures;
    std::vector<BatchNote> notes;
    std::vector<DeviceWork> devices;
    std::uint64_t peakImageBytes = 0; ///< in the host's memory
    bool cancelled = false;
    std::optional<Error> stoppedBy; ///< the failure of the last device

    bool succeeded() const { return counts.failed == 0 && counts.left() == 0; }
};

} // namespace gridlens
