#include "gpu/verify/verify.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/samples/noise.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <random>

#include <cstring>

namespace gridlens {
namespace {

std::uint32_t seedOf(const VerifyCase& test) {
    std::uint32_t seed = 1;
    for (const char letter : stepText(test.step) + test.format.name()) {
        seed = seed * 31 + static_cast<unsigned char>(letter);
    }
    return seed;
}

/// Noise, with what noise lacks: an area that is all zero, and in floats a NaN and an infinity.
HostImage trialImage(const ImageShape& shape, std::uint32_t seed) {
    HostImage image = makeNoise(shape, seed);
    if (shape.width < 12 || shape.height < 12) {
        return image;
    }
    const std::size_t pixelBytes = shape.format.pixelBytes();
    for (int y = 0; y < 6; ++y) {
        std::memset(image.writableRow(y), 0, 6 * pixelBytes);
    }
    if (shape.format.isFloat()) {
        image.writableRow<float>(shape.height - 1)[1] = std::numeric_limits<float>::quiet_NaN();
        image.writableRow<float>(1)[shape.width * shape.format.channels - 1] =
            std::numeric_limits<float>::infinity();
    }
    return image;
}

/// Whether a variant refuses a case's values or format, so that no device could run it.
bool isRefused(const VerifyCase& test) {
    const DeviceInfo roomy{.type = DeviceType::Gpu,
                           .maxWorkGroup = 1024,
                           .maxWorkItems = {1024, 1024, 64},
                           .memoryBytes = 1 << 30,
                           .maxBufferBytes = 1 << 30,
                           .localMemoryBytes = 1 << 20,
                           .maxImageObject = {1024, 1024, 64}};
    const ImageShape shape{16, 16, 1, test.format};
    try {
        planStep(withNoiseImages({test.step}, shape).front(), shape, roomy);
        return false;
    } catch (const Error& error) {
        return error.kind() == ErrorKind::Unavailable;
    }
}

} // namespace

Agreement verifyOutput(Runner& runner, const Request& request, const HostImage& output,
                       const Progress& progress) {
    Request again = request;
    again.options.poison = true;
    again.options.keepResults =
        true; // so that each step runs once more, and not once for each that follows it
    return sumOf(checkSteps(runner, again, 0, {request.steps.size(), output}, progress));
}

std::vector<VerifyCase> verifyCases() {
    std::vector<VerifyCase> cases;
    for (const Operation& operation : builtInOperations()) {
        for (const std::string& variant : operation.variantNames()) {
            for (const PixelFormat& format : allPixelFormats) {
                cases.push_back({{operation.name, {}, variant}, format});
                for (const Values& values : operation.furtherCases(format)) {
                    cases.push_back({{operation.name, values, variant}, format});
                }
            }
        }
    }
    std::erase_if(cases, isRefused);
    return cases;
}

std::vector<Trial> awkwardTrials(const VerifyCase& test, const DeviceInfo& device, int longestSide) {
    std::mt19937 random(seedOf(test));
    const auto upTo = [&](int most) { return most / 2 + 1 + static_cast<int>(random() % (most - most / 2)); };
    const auto oddUpTo = [&](int most) { return (upTo(most) - 1) | 1; };
    const auto trial = [&](int width, int height, int depth, WorkGroup group) {
        if (product(group.size) > device.maxWorkGroup ||
            !std::ranges::equal(group.size, device.maxWorkItems, std::less_equal())) {
            group = {};
        }
        return Trial{{width, height, depth, test.format}, group};
    };
    const int side = longestSide;
    const std::size_t widest = std::min({std::size_t{1024}, device.maxWorkGroup, device.maxWorkItems[0]});
    return {trial(1, 1, 1, WorkGroup::fixed(7, 3)),
            trial(upTo(side), 1, 1, WorkGroup::fixed(widest)),
            trial(1, upTo(side), 1, WorkGroup::fixed(7, 3)),
            trial(37, 41, 1, WorkGroup::driver()),
            trial(oddUpTo(side), oddUpTo(side / 4), 1, WorkGroup::fixed(7, 3)),
            trial(upTo(side / 4), upTo(side), 1, WorkGroup::fixed(1)),
            trial(32, 16, 1, {}),
            trial(9 * side + upTo(side), 2, 1, WorkGroup::fixed(3, 2)),
            trial(upTo(side / 4), upTo(side / 8), 3, WorkGroup::fixed(5, 3, 2))};
}

CaseOutcome runCase(Runner& runner, const VerifyCase& test, const std::vector<Trial>& trials,
                    TransferMode transfer) {
    CaseOutcome outcome;
    Message refusal;
    for (const Trial& trial : trials) {
        Step step = test.step;
        step.workGroup = trial.workGroup;
        const HostImage input = trialImage(trial.shape, seedOf(test) + outcome.runs);
        HostImage result;
        try {
            step = withNoiseImages({step}, trial.shape, ~seedOf(test)).front();
            result = runner.preview({input, {step}, {.transfer = transfer, .poison = true}}, {}).output;
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Unavailable) {
                refusal = error.message();
                continue;
            }
            if (error.kind() != ErrorKind::Build && error.kind() != ErrorKind::Device) {
                throw;
            }
            outcome.failure = error.message();
            return outcome;
        }
        Agreement agreement = checkAgainstReference(step, input, result);
        agreement.firstWrong = Message(GRIDLENS_TEXT("on %1 with wg=%2, %3"), trial.shape.sizeText(),
                                       trial.workGroup.text(), agreement.firstWrong);
        outcome.agreement.include(agreement);
        ++outcome.runs;
    }
    outcome.unavailable = outcome.runs == 0 ? refusal : Message();
    return outcome;
}

} // namespace gridlens
