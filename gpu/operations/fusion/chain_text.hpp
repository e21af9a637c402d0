#pragma once

#include "gpu/operations/framework/operation.hpp"

namespace gridlens {

/// A point operation among fused steps.
struct ChainLink {
    PointCall call;
    PixelFormat from;
    PixelFormat to;
};

/// The flips, crops and point operations around a kernel's own work.
struct Chain {
    ImageShape input;
    Shift shift; ///< all flips and crops as one
    bool crops = false;
    std::vector<ChainLink> before;
    std::vector<ChainLink> after;

    bool moves() const { return crops || shift.mirrorsX || shift.mirrorsY; }
};

/// OpenCL C that defines `Fused`, `steps_before` and `steps_after` from the operations' own files, as the
/// files of kernels/fused need them.
std::string chainText(const Chain& chain);
/// The fields of `Fused`.
std::vector<Argument> chainFields(const Chain& chain);

} // namespace gridlens
