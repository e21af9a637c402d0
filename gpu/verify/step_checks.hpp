#pragma once

#include "gpu/run/runner.hpp"

namespace gridlens {

/// The result of a request's first `count` steps; its input if `count` is 0.
HostImage resultAfter(Runner& runner, Request request, std::size_t count, const Progress& progress = {});

/// A result that the caller has already, so that checkSteps() need not compute it.
struct KnownResult {
    std::size_t after = 0; ///< how many steps made `image`
    HostImage image;
};

/// Checks each step of a request from `first` on against its CPU reference, or its `check` line. The
/// reference starts from the device's result of the step before, since a later gain would magnify a rounding
/// beyond any tolerance.
std::vector<Agreement> checkSteps(Runner& runner, const Request& request, std::size_t first,
                                  const KnownResult& known, const Progress& progress = {});

Agreement sumOf(const std::vector<Agreement>& agreements);

} // namespace gridlens
