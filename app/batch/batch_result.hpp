#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/device_info.hpp"
#include "gpu/core/transfer_mode.hpp"

#include <optional>

namespace gridlens {

struct BatchCounts {
    std::size_t total = 0; ///< the images of this shard
    std::size_t written = 0;
    std::size_t skipped = 0; ///< files whose outputs were up to date
    std::size_t failed = 0;
    std::size_t inTheWay = 0;    ///< failed files whose existing output only `overwrite` replaces
    std::size_t lossRefused = 0; ///< failed files that would have lost data
    double seconds = 0;

    std::size_t done() const { return written + skipped + failed; }
    std::size_t left() const { return total - done(); }
    /// Written files per second. Skipped and failed files take next to no time, so they do not count.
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
        Message text; ///< the note for this file, with its own figures
    };

    std::vector<File> files;
};

/// What one device did. Times are sums over its commands, by its own events.
struct DeviceWork {
    DeviceInfo device;
    TransferMode transfer = TransferMode::Auto;
    std::size_t queues = 0;
    std::size_t files = 0;
    std::size_t filesNotTimed = 0; ///< files with impossible event times, which the sums leave out
    double transferNs = 0;
    double kernelNs = 0;
    /// How long a kernel and a transfer ran at once. Unknown if the host's clock had to time them.
    std::optional<double> overlapNs = 0;
    Message failure; ///< why the device was given up; empty if it was not
};

struct BatchResult {
    BatchCounts counts;
    std::vector<FailedFile> failures;
    std::vector<BatchNote> notes;
    std::vector<DeviceWork> devices;
    std::uint64_t peakImageBytes = 0; ///< the most host memory that images held at once
    bool cancelled = false;
    std::optional<Error> stoppedBy; ///< why the last device was given up, if none is left

    bool succeeded() const { return counts.failed == 0 && counts.left() == 0; }
};

} // namespace gridlens
