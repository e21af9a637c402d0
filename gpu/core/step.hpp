#pragma once

#include "gpu/core/image.hpp"
#include "gpu/core/parameter.hpp"
#include "gpu/core/signature.hpp"
#include "gpu/core/transfer_mode.hpp"
#include "gpu/core/work_group.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gridlens {

inline constexpr std::string_view autoVariant = "auto";
inline constexpr double defaultTimeLimit = 10;

/// Where a step's input and output lie in the whole images, when it runs on a band.
struct BandPlace {
    ImageShape whole; ///< the whole input
    Region source;    ///< the step's input, in the whole input
    Region result;    ///< the step's output, in the whole output
    HostImage pixels; ///< the whole input of a stage's first step, once the band is to run

    bool operator==(const BandPlace& other) const {
        return whole == other.whole && source == other.source && result == other.result;
    }
};

struct Step {
    std::string operation;
    Values values; ///< a parameter that is left out has its default
    std::string variant{autoVariant};
    WorkGroup workGroup;
    std::optional<BandPlace> band;
    bool countsClipping = false; ///< its plan also counts the floats that it clips
    bool lacksGuard = false;     ///< a user's kernel that fails if work-items lie beyond its grid
    /// What the device's compiler says of the kernels that a user's file launches. Runner::resolve fills it
    /// in.
    std::vector<KernelSignature> signatures;
    bool joinsNext = false; ///< it is fused with the next step. The Runner decides that

    bool operator==(const Step&) const = default;
};

/// Lets a far device send a sketch in place of a large result: a reduced, lossy picture, stretched to the
/// result's size.
struct SketchWish {
    int width = 0; ///< of the view; 0 asks for the exact result
    int height = 0;
    /// The sketch stands for the exact result, which stays there, when it is given back as an input.
    bool standsIn = false;

    bool operator==(const SketchWish&) const = default;
};

/// For a result that nobody looks at.
inline constexpr SketchWish smallestSketch{16, 16};

/// How steps are run. Window, command line and batch fill this in, and it reaches the Engine unchanged.
struct RunOptions {
    TransferMode transfer = TransferMode::Auto;
    /// Fill the device's output buffers with a pattern first, so that a pixel left unwritten shows.
    bool poison = false;
    /// Push the images out of the device's caches before the first step, so that its time shows memory speed.
    bool coldCache = false;
    /// Download each step's result and upload it again, as a program without pipelines would.
    bool roundTrips = false;
    /// Leave each step's result on the device, if there is room, for later requests to start from.
    bool keepResults = false;
    /// With keepResults: how many leading steps may be skipped if the device still has their results.
    std::size_t mayReuse = 0;
    /// The seconds that one run of a user's kernel may take.
    double timeLimit = defaultTimeLimit;
    /// Count the floats that each step clips, and add a note for them. It adds a launch to such a step.
    bool countsClipping = false;
    /// Upload the input even if the device holds it already.
    bool forceUpload = false;
    bool download = true;
    /// Keep a GPU busy until each step starts, so that the step's time leaves out the delay of its launch.
    bool leadIn = false;
    /// Run clEnqueueCopyBuffer in place of the launches of a lone copy step.
    bool driverCopy = false;
    /// Let flips, crops and point operations join the kernel of their neighbour.
    bool fuses = true;
    /// Off for a picture that follows a slider. Steps then run apart while their fused kernel is built, a GPU
    /// builds ahead what the sliders can call for, and a kernel that has passed the DriverCheck with other
    /// values is not checked again.
    bool waitsForKernels = true;
    SketchWish sketch;

    bool operator==(const RunOptions&) const = default;
};

/// One or more steps to run on an image.
struct Request {
    HostImage input;
    std::vector<Step> steps;
    RunOptions options;
    std::string inputName; ///< a path or a sample image's name, for the results to carry
};

} // namespace gridlens
