#include "app/learn/exercises/cases.hpp"

#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/samples/noise.hpp"
#include "gpu/samples/samples.hpp"

#include <random>

namespace gridlens {
namespace {

HostImage randomPixels(const ExerciseCase& plain) {
    std::random_device entropy;
    std::uint64_t seed = std::uint64_t{entropy()} << 32 | entropy();
    HostImage image = makeNoise(plain.shape, seed);
    const ImageShape& shape = plain.shape;
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        for (int row = 0; plain.most && row < shape.height * shape.depth; ++row) {
            std::generate_n(image.writableRow<Sample>(row), shape.width * shape.format.channels,
                            [&] { return static_cast<Sample>(scramble(++seed) % (*plain.most + 1)); });
        }
    });
    return image;
}

DrawnCase randomCaseOf(const Exercise& exercise, const ExerciseCase& plain) {
    DrawnCase drawn{plain, randomPixels(plain), plain.values};
    for (const std::string& name : exercise.inputs) {
        drawn.values[name] = NamedImage{name, randomPixels(plain)};
    }
    return drawn;
}

/// The step with the case's values for its parameters. In `add:image=other`, the value names one of them.
Step withCaseValues(Step step, const Values& values) {
    for (const Parameter& parameter : findOperation(step.operation).parametersFor(step.values)) {
        const auto given = step.values.find(parameter.name);
        const auto found =
            values.find(given != step.values.end() ? valueText(given->second) : parameter.name);
        if (found != values.end() && parameter.kind != Parameter::Kind::Source) {
            step.values[parameter.name] = found->second;
        }
    }
    return step;
}

void addWantedResult(DrawnCase& drawn, const Exercise& exercise, Runner& runner, const Progress& progress) {
    constexpr double referenceTimeLimit = 60;
    drawn.wanted = drawn.input;
    try {
        for (const Step& plain : exercise.reference) {
            const Step step = withCaseValues(plain, drawn.values);
            drawn.wanted =
                haveReferences({step})
                    ? computeReference(step, drawn.wanted, progress)
                    : runner.preview({drawn.wanted, {step}, {.timeLimit = referenceTimeLimit}}, progress)
                          .output;
        }
    } catch (const Error& error) {
        progress.throwIfStopped();
        if (error.kind() == ErrorKind::Link) {
            throw;
        }
        throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("The exercise's reference cannot run on %1. %2"),
                                             drawn.plain.text(), error.message()));
    }
}

} // namespace

Request DrawnCase::requestFor(Step kernel, double timeLimit) const {
    return {input, {withCaseValues(std::move(kernel), values)}, {.timeLimit = timeLimit}};
}

DrawnCase shownCaseOf(const Exercise& exercise) {
    const HostImage input = makeSample(exercise.picture);
    DrawnCase shown{{input.shape(), {}, exercise.timed.values}, input, exercise.timed.values};
    for (const std::string& name : exercise.inputs) {
        shown.values[name] = NamedImage{name, computeReference({"flip-hv"}, input)};
    }
    return shown;
}

DrawnCases drawCases(const Exercise& exercise, const DeviceInfo& device, const Progress& progress) {
    const auto draw = [&](const ExerciseCase& plain) { return randomCaseOf(exercise, plain); };
    ExerciseCase traced = exercise.timed;
    traced.shape = {1024, 512, 1,
                    traced.shape.format}; // rows start on a sector, and a grid of any size has work
    DrawnCases drawn{.traced = draw(traced), .shown = shownCaseOf(exercise)};
    std::ranges::transform(exercise.cases, std::back_inserter(drawn.cases), draw);
    drawn.cases.push_back(draw(exercise.timed));
    const Progress stopOnly{progress.stop};
    const std::unique_ptr<Runner> runner = makeRunner(device, {}, RunnerUse::Isolated);
    for (DrawnCase& each : drawn.cases) {
        addWantedResult(each, exercise, *runner, stopOnly);
    }
    addWantedResult(drawn.shown, exercise, *runner, stopOnly);
    drawn.floorNs = runner->floor({drawn.cases.back().input}, stopOnly);
    return drawn;
}

} // namespace gridlens
