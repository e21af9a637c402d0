#pragma once

#include "gpu/core/results.hpp"

namespace gridlens {

/// One of the runs that are measured against each other.
struct Contender {
    std::string label;
    Request request;
    bool onHost = false;
};

/// Each variant of the request's one step, in its own automatic work-group size.
std::vector<Contender> allKernels(const Request& request);
/// The request in each transfer mode but `auto`.
std::vector<Contender> allTransfers(const Request& request);
Contender hostContender(const Request& request);
/// Runs of the request's one step with several values of a number, spread over its slider's range.
std::vector<Contender> acrossValues(const Request& request, const std::string& parameter);
/// A run's label; empty if that only repeats the run's settings.
std::string givenName(const RunResult& run);

/// The request's one step. Throws a usage error unless it has exactly one.
const Step& onlyStep(const Request& request);

} // namespace gridlens
