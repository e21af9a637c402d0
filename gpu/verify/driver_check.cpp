#include "gpu/verify/driver_check.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/run/kernel_limits.hpp"
#include "gpu/runtime/program_text.hpp"
#include "gpu/samples/noise.hpp"
#include "gpu/verify/agreement.hpp"
#include "gpu/verify/noise_images.hpp"

#include "gpu/operations/fusion/fusion.hpp"
#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace gridlens {
namespace {

constexpr std::uintmax_t mostVerdictBytes = 16 << 20;

std::string kernelsOf(const Plan& plan) {
    std::string kernels;
    for (const Launch& launch : plan.launches) {
        kernels += launch.kernel.key() + '\n';
    }
    return kernels;
}

/// The width and height of the pixels that one work-group makes.
std::array<double, 2> blockOf(const Launch& launch, const Plan& plan) {
    const Size3 items = launch.groupMakesItem ? Size3{1, 1, 1} : launch.local.value_or(Size3{64, 4, 1});
    return {static_cast<double>(launch.item.bytes * items[0]) / plan.output.format.pixelBytes(),
            static_cast<double>(launch.item.rows * items[1])};
}

double readsPerPixel(const Plan& plan) {
    double reads = 0;
    for (const Launch& launch : plan.launches) {
        const auto sharers = static_cast<double>(launch.groupMakesItem ? product(*launch.local) : 1);
        reads += launch.readsPerItem * sharers * plan.output.format.pixelBytes() /
                 static_cast<double>(launch.item.bytes * launch.item.rows);
    }
    return reads;
}

/// The shape of the image to check on: a whole work-group's pixels, so that each loop runs its full length,
/// and a ragged part of the next group in each direction. It is not much larger than the real image, and
/// shrinks until the check is quick.
ImageShape checkShapeOf(const Plan& plan, const DeviceInfo& device) {
    constexpr int ragged = 21;
    constexpr std::array longest{8192U, 128U};
    const double mostReads = device.type == DeviceType::Other ? 2e4 : 3e7; // a simulator is slow
    const std::array real{plan.input.width, plan.input.height};
    std::array<int, 2> sides{};
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
        unsigned block = 1;
        for (const Launch& launch : plan.launches) {
            const auto pixels =
                std::min<double>({blockOf(launch, plan)[axis], 1.0 * real[axis], 1.0 * longest[axis]});
            block = std::max(block, static_cast<unsigned>(pixels));
        }
        sides[axis] = static_cast<int>(std::bit_ceil(block)) + ragged;
    }
    ImageShape shape{sides[0], sides[1], std::min(plan.input.depth, 2), plan.input.format};
    while (shape.width > 3 && readsPerPixel(plan) * shape.width * shape.height * shape.depth > mostReads) {
        int& side = shape.height > 3 ? shape.height : shape.width;
        side = side / 2 | 1;
    }
    return shape;
}

Values withoutKinds(const Step& step, std::initializer_list<Parameter::Kind> kinds) {
    Values values = step.values;
    std::erase_if(values, [&](const auto& value) {
        return std::ranges::count(kinds, findOperation(step.operation).parameter(value.first).kind) > 0;
    });
    return values;
}

/// The step with its Number values replaced by the defaults, or by the first of `furtherCases`, that launch
/// the same work. The user's own might make a flat result, which proves little, or a huge one.
Step withStockNumbers(const Step& step, const Plan& plan, const DeviceInfo& device) {
    const Operation& operation = findOperation(step.operation);
    std::vector<Values> cases = operation.furtherCases(plan.input.format);
    cases.insert(cases.begin(), Values());
    for (const Values& values : cases) {
        Step stock = step;
        stock.values = withoutKinds(step, {Parameter::Kind::Number});
        for (const auto& [key, value] : values) {
            if (operation.parameter(key).kind == Parameter::Kind::Number) {
                stock.values[key] = value;
            }
        }
        try {
            const Plan other = planStep(stock, plan.input, device);
            if (kernelsOf(other) == kernelsOf(plan) && readsPerPixel(other) == readsPerPixel(plan)) {
                return stock;
            }
        } catch (const Error&) {
            continue; // the image rules these numbers out
        }
    }
    return step;
}

/// The variants to fall back on, fastest first. An operation lists its fastest last as a rule, but `rows` is
/// only fast on a CPU.
std::vector<std::string> fallbacksOf(const Operation& operation, const DeviceInfo& device) {
    std::vector<std::string> names;
    std::ranges::transform(std::views::reverse(operation.variants), std::back_inserter(names),
                           &Variant::name);
    if (const auto rows = std::ranges::find(names, "rows");
        rows != names.end() && device.type != DeviceType::Cpu) {
        std::rotate(rows, rows + 1, names.end());
    }
    return names;
}

} // namespace

DriverCheck::DriverCheck(const std::filesystem::path& cacheFolder)
    : stored_(cacheFolder, "checks", mostVerdictBytes) {}

CheckedSteps DriverCheck::choose(Engine& engine, const std::vector<Step>& asked,
                                 const std::vector<Step>& preferred, ImageShape input,
                                 const Progress& progress, bool checksEachValue) {
    checksEachValue_ = checksEachValue;
    planSteps(preferred, input, engine.device()); // throws for an invalid step before any build
    CheckedSteps trusted;
    for (std::size_t i = 0; i < asked.size(); ++i) {
        const bool checks = haveReferences({asked[i]}) && (checksNamed_ || asked[i].variant == autoVariant);
        trusted.steps.push_back(
            checks ? chooseVariant(engine, asked[i], preferred[i], input, trusted.pictureNotes, progress)
                   : preferred[i]);
        input = resultShape(asked[i], input);
    }
    return trusted;
}

Step DriverCheck::chooseVariant(Engine& engine, const Step& asked, const Step& preferred,
                                const ImageShape& input, std::vector<Message>& pictureNotes,
                                const Progress& progress) {
    const std::optional<Error> objection = objectionTo(engine, preferred, input, progress);
    if (!objection) {
        return preferred;
    }
    if (asked.variant == autoVariant) {
        const DeviceInfo& device = engine.device();
        std::vector<std::string> variants = fallbacksOf(findOperation(asked.operation), device);
        variants.insert(variants.begin(), asked.variant); // `preferred` may have been a remembered winner
        for (const std::string& variant : variants) {
            Step other = asked;
            other.variant = variant;
            if (!objectionTo(engine, other, input, progress)) {
                pictureNotes.emplace_back(GRIDLENS_TEXT("%1 The variant %2 runs in its place."),
                                          objection->message(), planStep(other, input, device).variant);
                return other;
            }
        }
    }
    buildErrors_.clear(); // the next run tries again
    throw Error(*objection);
}

std::optional<Error> DriverCheck::objectionTo(Engine& engine, const Step& step, const ImageShape& input,
                                              const Progress& progress) {
    std::string kernels;
    try {
        kernels = kernelsOf(planStep(step, input, engine.device()));
        if (const auto failed = buildErrors_.find(kernels); failed != buildErrors_.end()) {
            return failed->second;
        }
        const Plan plan = planStep(withinKernelLimits(engine, step, input), input, engine.device());
        const auto known = alwaysRight_.find(kernels);
        const bool wasRight = known == alwaysRight_.end() || known->second;
        if (!checksEachValue_ && known != alwaysRight_.end() && wasRight) {
            return std::nullopt;
        }
        const bool isRight = computesCorrectly(engine, step, plan, progress);
        alwaysRight_[kernels] = wasRight && isRight;
        if (isRight) {
            return std::nullopt;
        }
        return Error(ErrorKind::Unavailable,
                     Message(GRIDLENS_TEXT("This device's driver computes %1 wrongly in the variant %2."),
                             step.operation, plan.variant));
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Build) {
            buildErrors_.emplace(kernels, error);
        } else if (error.kind() != ErrorKind::Unavailable) {
            throw;
        }
        return error;
    }
}

bool DriverCheck::computesCorrectly(Engine& engine, const Step& step, const Plan& plan,
                                    const Progress& progress) {
    const DeviceInfo& device = engine.device();
    const ImageShape shape = checkShapeOf(plan, device);
    const Step pinned{step.operation, step.values, plan.variant, groupOf(plan)};
    Step named = pinned;
    named.values = withoutKinds(step, {Parameter::Kind::Number, Parameter::Kind::Image});
    if (findOperation(step.operation).valuesOnSize) { // or each new size would be checked again
        named.values = withoutKinds(named, {Parameter::Kind::Integer});
    }
    const std::string subject = join({kernelsOf(plan), stepText(named), shape.sizeText(), shape.format.name(),
                                      std::to_string(std::llround(readsPerPixel(plan)))},
                                     "\n");
    return verdictOn(device, plan, subject, [&] {
        const Progress stopOnly{progress.stop};
        Step checked = stepOnSize(withStockNumbers(pinned, plan, device), plan.input, shape);
        checked.values = withoutKinds(checked, {Parameter::Kind::Image});
        checked = withNoiseImages({checked}, shape).front();
        const HostImage input = makeNoise(shape);
        const HostImage result = engine.tryOut(planFor(engine, {checked}, shape).front(), input, stopOnly);
        return checkAgainstReference(checked, input, result, stopOnly).agrees();
    });
}

bool DriverCheck::fusesCorrectly(Engine& engine, std::vector<Step> steps, const Plan& fused,
                                 const Progress& progress) {
    return verdictOn(engine.device(), fused, kernelsOf(fused), [&] {
        const ImageShape shape{std::min(fused.input.width, 1111), std::min(fused.input.height, 37), 1,
                               fused.input.format};
        for (Step& step : steps) {
            step.values = withoutKinds(step, {Parameter::Kind::Image});
        }
        steps = withNoiseImages(stepsOnSize(steps, fused.input, shape), shape);
        const HostImage input = makeNoise(shape);
        HostImage apart = input;
        for (const Plan& plan : planFor(engine, steps, shape)) {
            apart = engine.tryOut(plan, apart, {progress.stop});
        }
        const std::optional<Plan> plan = planFused(steps, shape, engine.device());
        return plan && identical(engine.tryOut(*plan, input, {progress.stop}), apart);
    });
}

bool DriverCheck::verdictOn(const DeviceInfo& device, const Plan& plan, const std::string& subject,
                            const std::function<bool()>& check) {
    if (const auto known = verdicts_.find(subject); known != verdicts_.end()) {
        return known->second;
    }
    std::vector<std::string> parts{device.platform,      device.platformVersion, device.name,
                                   device.driverVersion, GRIDLENS_VERSION,       subject};
    for (const Launch& launch : plan.launches) {
        parts.push_back(checksum(programText(launch.kernel)));
    }
    const std::string key = join(parts, "\n");
    std::optional<std::string> verdict = stored_.load(key);
    if (!verdict) {
        verdict = check() ? "right" : "wrong";
        stored_.store(key, *verdict);
    }
    return verdicts_[subject] = verdict == "right";
}

} // namespace gridlens
