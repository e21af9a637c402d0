#include "tests/bench/matrix.hpp"

#include "gpu/operations/step_text.hpp"
#include "gpu/verify/verify.hpp"

#include <algorithm>
#include <iostream>

namespace gridlens::bench {

bool runMatrix(DeviceRunner& runner, const Options& options) {
    const DeviceInfo device = runner.engine().device();
    runner.driverCheck().allowNamedVariants();
    int runs = 0;
    int failures = 0;
    for (const VerifyCase& test : verifyCases()) {
        const bool wanted = std::ranges::any_of(options.steps, [&](const Step& step) {
            return step.operation == test.step.operation &&
                   (step.variant == autoVariant || step.variant == test.step.variant);
        });
        if (!wanted) {
            continue;
        }
        const CaseOutcome outcome =
            runCase(runner, test, awkwardTrials(test, device, options.longestSide), options.transfer);
        runs += outcome.runs;
        if (!outcome.agreement.agrees() || !outcome.failure.empty()) {
            ++failures;
            std::cout << "WRONG " << stepText(test.step) << ' ' << test.format.name() << ' '
                      << (outcome.failure.empty() ? outcome.agreement.firstWrong : outcome.failure).english()
                      << '\n'
                      << std::flush;
        }
    }
    std::cout << runs << " runs; " << failures << " cases differ from the reference.\n";
    return runs > 0 && failures == 0;
}

} // namespace gridlens::bench
