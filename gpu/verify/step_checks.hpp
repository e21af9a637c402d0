#pragma once

#include "gpu/run/runner.hpp"

namespace gridlens {

/// The result of a request's first `count` steps, of which there may be none.
HostImage resultAfter(Runner& runner, Request request, std::size_t count, const Progress& progress = {});

/// A result that is at hand.
struct KnownResult {
    std::size_t after = 0; ///< so many steps
    HostImage image;
};

/// Checks each step of a request from `first` on against its CPU reference. Each is checked on what the
/// device made of the one before, since a later gain would magnify a rounding beyond any tolerance.
std::vector<Agreement> checkSteps(Runner& runner, const Request& request, std::size_t first,
                                  const KnownResult& known, const Progress& progress = {});

Agreement sumOf(const std::vector<Agreement>& agreements);

} // namespace gridlens
