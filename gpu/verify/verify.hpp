#pragma once

#include "gpu/run/runner.hpp"

namespace gridlens {

/// Checks `output`, the result of a request, and each step on the way to it as checkSteps does.
Agreement verifyOutput(Runner& runner, const Request& request, const HostImage& output,
                       const Progress& progress = {});

/// One operation, variant, set of values and pixel format.
struct VerifyCase {
    Step step;
    PixelFormat format;
};

/// Every operation × variant × format, with the default values and each operation's `furtherCases`.
std::vector<VerifyCase> verifyCases();

struct Trial {
    ImageShape shape;
    WorkGroup workGroup;
};

/// Image sizes (1×1, a row, a column, primes, odd ones, a stack) of up to about `longestSide`, and one ten
/// times as wide, in work-groups that do not divide them. A case always gets the same sizes.
std::vector<Trial> awkwardTrials(const VerifyCase& test, const DeviceInfo& device, int longestSide);

struct CaseOutcome {
    Agreement agreement;
    int runs = 0;
    Message unavailable; ///< why the variant does not apply
    Message failure;     ///< why the device could not build or run the variant
};

/// Runs a case on noise, into poisoned buffers. A trial that the variant or the device rules out is not
/// counted.
CaseOutcome runCase(Runner& runner, const VerifyCase& test, const std::vector<Trial>& trials,
                    TransferMode transfer = TransferMode::Auto);

} // namespace gridlens
