#pragma once

#include "gpu/core/step.hpp"
#include "gpu/runtime/engine.hpp"

#include <map>

namespace gridlens {

struct CheckedSteps {
    std::vector<Step> steps;
    std::vector<Message> pictureNotes; ///< one for each step whose usual variant was passed over
};

/// Which built-in kernels one device and driver compute correctly. A kernel's first use is checked against
/// the CPU reference on a small image, and the verdict is kept on disk.
class DriverCheck {
public:
    explicit DriverCheck(const std::filesystem::path& cacheFolder = DiskCache::defaultParent());

    /// Lets a named variant run unchecked, so that `verify` can report it. `auto` still avoids wrong ones.
    void allowNamedVariants() { checksNamed_ = false; }

    /// Chooses the steps to run. `preferred` is `asked` with the remembered winners filled in. Where a kernel
    /// is wrong or does not build, `auto` takes another variant, and a named variant is refused.
    /// Without `checksEachValue`, kernels pass unchecked if they have only been right so far.
    CheckedSteps choose(Engine& engine, const std::vector<Step>& asked, const std::vector<Step>& preferred,
                        ImageShape input, const Progress& progress, bool checksEachValue = true);

    /// Whether the kernel of fused steps gives the bits that the steps give apart.
    bool fusesCorrectly(Engine& engine, std::vector<Step> steps, const Plan& fused, const Progress& progress);

private:
    /// The stored verdict on a plan's kernels, or else that of `check`.
    bool verdictOn(const DeviceInfo& device, const Plan& plan, const std::string& subject,
                   const std::function<bool()>& check);
    Step chooseVariant(Engine& engine, const Step& asked, const Step& preferred, const ImageShape& input,
                       std::vector<Message>& pictureNotes, const Progress& progress);
    /// Why the step must not run, or nothing if it may.
    std::optional<Error> objectionTo(Engine& engine, const Step& step, const ImageShape& input,
                                     const Progress& progress);
    bool computesCorrectly(Engine& engine, const Step& step, const Plan& plan, const Progress& progress);

    DiskCache stored_;
    std::map<std::string, bool> verdicts_;
    std::map<std::string, Error> buildErrors_; ///< by the plan's kernels; not stored, as their cause may pass
    std::map<std::string, bool> alwaysRight_;  ///< by the plan's kernels
    bool checksNamed_ = true;
    bool checksEachValue_ = true;
};

} // namespace gridlens
