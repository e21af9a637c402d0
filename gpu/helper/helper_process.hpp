#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/helper/link.hpp"

#include <iosfwd>

namespace gridlens::helper {

/// Appended to the helper's output when one call prints too much.
inline constexpr std::string_view printingCutShort = "[The rest of what the kernel prints is left out.]";

/// The program gridlens-runner, as a child. It is started when first needed and again after it has failed,
/// and ends with this object or this process.
class HelperProcess {
public:
    /// What a kernel prints goes to `printed`. `simulator` is a command to run the helper under; with one,
    /// `printed` gets the standard error instead. With a `cache`, the helper sees that folder in place of the
    /// one
    /// that all helpers share, and has no standard error.
    explicit HelperProcess(std::ostream& printed, std::vector<std::string> simulator = {},
                           std::filesystem::path cache = {});
    ~HelperProcess();

    struct Call {
        Packet packet;
        double timeLimit = 0;
        std::function<void(const Packet&)> partial;
        HostAllocator* memory = &heapAllocator(); ///< for the answer's images
        std::string* printed = nullptr;           ///< gets a copy of what is printed during the call
    };

    /// Waits for the answer. Throws what the helper threw, or ErrorKind::Kernel if it crashes or a kernel
    /// runs too long.
    Packet ask(const Call& call, const Progress& progress);

private:
    class Child;

    std::ostream& printed_;
    std::vector<std::string> simulator_;
    std::filesystem::path cache_;
    std::unique_ptr<Child> child_;
};

} // namespace gridlens::helper
