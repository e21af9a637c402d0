#pragma once

#include "app/cli/arguments.hpp"
#include "app/cli/given_devices.hpp"
#include "app/cli/output.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/native_path.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens::cli {

/// The input's name in results. A file named like a sample image gets "./", so as not to be taken for one.
inline std::string inputName(const std::string& operand) {
    return operand.starts_with("sample:") && !namesSample(fromNativePath(operand)) ? "./" + operand : operand;
}

/// Opens the device only when a decoder asks for memory, so that a bad file is refused at once.
class LateDevice : public HostAllocator {
public:
    explicit LateDevice(const Arguments& arguments) : arguments_(arguments) {}

    const Winners& winners() const { return *winners_; }

    Runner& runner() {
        if (!runner_) {
            runner_ = makeRunner(givenDevice(arguments_), winners_);
        }
        return *runner_;
    }

    /// The memory to decode into: the heap if the steps run in another process.
    HostAllocator& memoryFor(const std::vector<Step>& steps) {
        return holdsUserKernel(steps) || arguments_.host ? heapAllocator() : *this;
    }

    /// Opens the command's first operand, and prints the decoder's notes.
    Request open(const Arguments& arguments, const std::vector<Step>& steps) {
        const std::string& name = arguments.operands.front();
        const LoadedImage image = openImage(fromNativePath(name), memoryFor(steps),
                                            ProgressLine("Opening").progress(), arguments.onLoss());
        std::ranges::for_each(image.notes, printNote);
        return {.input = image.pixels,
                .steps = withOpenedImages(steps, {}, printNote, arguments.onLoss()),
                .options = arguments.options,
                .inputName = inputName(name)};
    }

    std::shared_ptr<std::byte> allocate(std::size_t bytes) override {
        std::shared_ptr<HostAllocator> pinned;
        try {
            pinned = runner().open(arguments_.options.transfer);
        } catch (const Error&) {
            pinned = nullptr; // not the file's fault: the run will report it
        }
        return (pinned ? *pinned : heapAllocator()).allocate(bytes);
    }

private:
    const Arguments& arguments_;
    std::shared_ptr<Winners> winners_ = std::make_shared<Winners>();
    std::unique_ptr<Runner> runner_;
};

} // namespace gridlens::cli
