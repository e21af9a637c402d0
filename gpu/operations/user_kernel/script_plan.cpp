#include "gpu/operations/user_kernel/script_plan.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "gpu/operations/user_kernel/own_memory.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridlens {
namespace {

constexpr std::size_t usualGroupItems = 256;
constexpr double mostItemsAlongAxis = 2147483647;
constexpr std::size_t mostLaunchesInRun = 10'000;

Message wantedBy(const KernelParameter& parameter) {
    switch (parameter.kind) {
    case KernelParameter::Kind::ByValue:
        return Message(GRIDLENS_TEXT("a value of the type %1"), parameter.type);
    case KernelParameter::Kind::Local:
        return Message::verbatim("local(BYTES)");
    case KernelParameter::Kind::Sampler:
        return Message::verbatim("sampler(nearest, clamp)");
    default:
        return Message(GRIDLENS_TEXT("a buffer"));
    }
}

bool serves(LaunchArgument::Kind given, KernelParameter::Kind wanted) {
    using Given = LaunchArgument::Kind;
    constexpr std::array needs{Given::Numbers, Given::Buffer, Given::Buffer,
                               Given::Local,   Given::Buffer, Given::Sampler};
    return needs.at(static_cast<std::size_t>(wanted)) == given;
}

/// Says which block of the result one work-item makes, if the grid looks as if each made one.
void guessItemBlock(Launch& launch, const ImageShape& output) {
    const Size3& needed = launch.needed;
    const std::size_t pixelBytes = output.format.pixelBytes();
    const auto cuts = [](std::size_t length, std::size_t parts) {
        return parts <= length && divideUp(length, divideUp(length, parts)) == parts;
    };
    const bool inPixels = cuts(output.width, needed[0]);
    launch.liesOnResult = launch.dimensions > 1 && std::cmp_equal(needed[2], output.depth) &&
                          cuts(output.height, needed[1]) && (inPixels || cuts(output.rowBytes(), needed[0]));
    if (launch.liesOnResult) {
        launch.item = {inPixels ? divideUp<std::size_t>(output.width, needed[0]) * pixelBytes
                                : divideUp(output.rowBytes(), needed[0]),
                       divideUp<std::size_t>(output.height, needed[1])};
    }
}

class ScriptPlanner {
public:
    ScriptPlanner(const KernelScript& script, const PlanContext& context, const KernelSource& program)
        : script_(script), context_(context), program_(program), code_(codeTokensOf(program.text)),
          sizes_(script, context, program.file), memory_(script, context, sizes_, program.file) {}

    Plan plan() const {
        Plan plan = memory_.emptyPlan();
        for (const LaunchLine& line : script_.launches) {
            plan.launches.push_back(atLine(program_.file, line.line, [&] { return launchOf(line); }));
        }
        for (const RepeatLine& line : script_.repeats) {
            atLine(program_.file, line.line, [&] {
                plan.repeats.push_back(repeatOf(line));
                if (plan.launchCount() > mostLaunchesInRun) {
                    refuseLine(GRIDLENS_TEXT("One run can have at most %1 launches."),
                               formatCount(mostLaunchesInRun));
                }
            });
        }
        requireGroupInUse(plan);
        return plan;
    }

private:
    const KernelSignature* signatureOf(const LaunchLine& line) const {
        const auto found = std::ranges::find(context_.signatures, line.kernel, &KernelSignature::kernel);
        return found != context_.signatures.end() ? &*found : nullptr;
    }

    void requireKernel(const std::string& name) const {
        std::vector<std::string> kernels;
        for (const Definition& definition : definitionsIn(code_)) {
            if (definition.isKernel()) {
                kernels.push_back(definition.name);
            }
        }
        // A macro may declare a kernel, so the name need only stand somewhere.
        if (!hasAny(code_, {name}) && !kernels.empty() && program_.text.find("##") == std::string::npos) {
            refuseLine(GRIDLENS_TEXT("The file has no kernel '%1'. %2"), name, suggestName(name, kernels));
        }
    }

    /// A work-group size that no launch would take must not be reported as measured.
    void requireGroupInUse(const Plan& plan) const {
        const WorkGroup& group = context_.workGroup;
        const auto takesIt = [&](const Launch& launch) {
            return !launch.hasOwnGroup ||
                   (group.mode == WorkGroup::Mode::Fixed && launch.local == group.size);
        };
        if (group.mode != WorkGroup::Mode::Auto && std::ranges::none_of(plan.launches, takesIt)) {
            throw Error(ErrorKind::Unavailable,
                        Message(GRIDLENS_TEXT("Your kernel requires work-groups of %1."),
                                groupSizeText(*plan.launches.front().local)));
        }
    }

    Size3 neededBy(const LaunchLine& line, const std::optional<Size3>& group) const {
        const ImageShape& output = context_.output;
        Size3 needed{1, 1, 1};
        if (line.over.empty()) {
            needed = {static_cast<std::size_t>(output.width), static_cast<std::size_t>(output.height),
                      static_cast<std::size_t>(output.depth)};
        }
        double items = 1;
        for (std::size_t axis = 0; axis < line.over.size(); ++axis) {
            const double count = std::ceil(sizes_.value(line.over[axis], group));
            items *= count;
            if (count < 1 || count > mostItemsAlongAxis || items > 1e15) {
                refuseLine(
                    GRIDLENS_TEXT("A number from %1 to %2 is needed, and on this image it comes to %3."), 1,
                    formatFixed(mostItemsAlongAxis, 0), formatNumber(count));
            }
            needed[axis] = static_cast<std::size_t>(count);
        }
        return needed;
    }

    /// The work-group size that the file or the kernel fixes, if either does.
    std::optional<Size3> ownGroupOf(const LaunchLine& line) const {
        const KernelSignature* signature = signatureOf(line);
        const std::optional<Size3> required = signature != nullptr ? signature->requiredGroup : std::nullopt;
        if (line.local.empty()) {
            return required;
        }
        Size3 group{1, 1, 1};
        for (std::size_t axis = 0; axis < line.local.size(); ++axis) {
            group[axis] = sizes_.whole(line.local[axis], 1, 1e6);
        }
        if (required && group != *required) {
            refuseLine(GRIDLENS_TEXT("Your kernel requires work-groups of %1."), groupSizeText(*required));
        }
        return group;
    }

    std::optional<Size3> chosenGroupOf(const LaunchLine& line) const {
        const WorkGroup& group = context_.workGroup;
        const bool isLine = line.over.size() == 1;
        if (group.mode == WorkGroup::Mode::Driver) {
            return std::nullopt;
        }
        if (group.mode == WorkGroup::Mode::Fixed) {
            return isLine && product(group.size) <= context_.device.maxWorkGroup
                       ? Size3{product(group.size), 1, 1}
                       : group.size;
        }
        const Size3 usual = isLine ? Size3{usualGroupItems, 1, 1} : Size3{32, 8, 1};
        return dividingGroup(neededBy(line, usual), context_.device, hasBarrier(program_.text));
    }

    Launch launchOf(const LaunchLine& line) const {
        requireKernel(line.kernel);
        Launch launch{.kernel = program_, .local = ownGroupOf(line), .byUser = true};
        launch.kernel.name = line.kernel;
        launch.hasOwnGroup = launch.local.has_value();
        launch.local = launch.hasOwnGroup ? launch.local : chosenGroupOf(line);
        launch.needed = launch.grid = neededBy(line, launch.local);
        launch.dimensions = line.over.empty() ? 2 : static_cast<int>(line.over.size());
        if (launch.local) {
            checkGroupSize(*launch.local, context_.device);
            std::ranges::transform(launch.needed, *launch.local, launch.grid.begin(), roundUp<std::size_t>);
        }
        for (int axis = launch.dimensions; axis < 3; ++axis) {
            launch.dimensions = launch.grid[axis] > 1 ? axis + 1 : launch.dimensions;
        }
        guessItemBlock(launch, context_.output);
        addArguments(line, launch);
        return launch;
    }

    void addArguments(const LaunchLine& line, Launch& launch) const {
        const KernelSignature* signature = signatureOf(line);
        if (signature != nullptr && signature->parameters.size() != line.arguments.size()) {
            std::vector<std::string> names(signature->parameters.size());
            std::ranges::transform(signature->parameters, names.begin(), &KernelParameter::name);
            refuseLine(GRIDLENS_TEXT("%1 takes %2 arguments (%3), and this line gives it %4."), line.kernel,
                       names.size(), join(names, ", "), line.arguments.size());
        }
        for (std::size_t i = 0; i < line.arguments.size(); ++i) {
            const LaunchArgument& given = line.arguments[i];
            if (given.kind == LaunchArgument::Kind::Buffer) {
                const Buffer& buffer = memory_.buffer(given.buffer);
                launch.bytes += buffer.pitch > 0 ? buffer.shape.imageBytes() : buffer.bytes;
            }
            if (signature != nullptr) {
                const KernelParameter& parameter = signature->parameters[i];
                if (!serves(given.kind, parameter.kind)) {
                    refuseLine(GRIDLENS_TEXT("Argument %1 of %2, '%3', must be %4."), i + 1, line.kernel,
                               parameter.name, wantedBy(parameter));
                }
                launch.arguments.push_back(argumentFor(parameter, given, launch));
            }
        }
        if (signature != nullptr) {
            refuseCountsInFloats(line, *signature);
        }
    }

    /// A kernel that stores counts through an int pointer would fill an output of floats with nonsense. One
    /// that takes other floats as integers only moves their bits.
    void refuseCountsInFloats(const LaunchLine& line, const KernelSignature& signature) const {
        const KernelParameter* counter = nullptr;
        for (std::size_t i = 0; i < line.arguments.size(); ++i) {
            const std::string& name = line.arguments[i].buffer;
            const KernelParameter& parameter = signature.parameters[i];
            const std::optional<NumberType> type = NumberType::named(withoutTypedefs(code_, parameter.type));
            if (line.arguments[i].kind != LaunchArgument::Kind::Buffer || !type ||
                type->kind == NumberType::Kind::Float || !holdsFloats(name)) {
                continue;
            }
            if (name != "output") {
                return;
            }
            counter = parameter.writes && type->bytes() == 4 && type->count == 1 ? &parameter : counter;
        }
        if (counter != nullptr) {
            refuseLine(
                GRIDLENS_TEXT("'%1' points at %2, and the output holds floats. Give it a buffer, as in '//@ "
                              "buffer bins uint 256', and let a second launch store that as floats."),
                counter->name, counter->type);
        }
    }

    bool holdsFloats(const std::string& name) const {
        const BufferLine* line = script_.buffer(name);
        return line != nullptr ? line->type.kind == NumberType::Kind::Float
                               : memory_.buffer(name).shape.format.isFloat();
    }

    Argument argumentFor(const KernelParameter& parameter, const LaunchArgument& given,
                         Launch& launch) const {
        switch (parameter.kind) {
        case KernelParameter::Kind::Sampler:
            return {parameter.name, given.sampler};
        case KernelParameter::Kind::Local:
            return {parameter.name, LocalMemory{sizes_.whole(given.numbers[0], 1, 1e9, launch.local)}};
        case KernelParameter::Kind::Image:
            return {parameter.name, memory_.asImageObject(given.buffer, parameter, launch)};
        case KernelParameter::Kind::ByValue: {
            std::vector<double> numbers(given.numbers.size());
            std::ranges::transform(given.numbers, numbers.begin(),
                                   [&](const Expression& each) { return sizes_.value(each, launch.local); });
            std::span<const double> left = numbers;
            Argument argument = valueFor(parameter, left, 0);
            if (!left.empty()) {
                refuseLine(GRIDLENS_TEXT("'%1' is given more numbers than its type, %2, holds."),
                           parameter.name, parameter.type);
            }
            return argument;
        }
        default:
            requireFittingType(parameter, given.buffer);
            return {parameter.name, memory_.buffer(given.buffer)};
        }
    }

    /// Takes the numbers that `parameter` needs from the start of `numbers`.
    Argument valueFor(const KernelParameter& parameter, std::span<const double>& numbers, int depth) const {
        const std::string name = withoutTypedefs(code_, parameter.type);
        const std::optional<NumberType> type = NumberType::named(name);
        const std::vector<KernelParameter> fields =
            type ? std::vector<KernelParameter>() : fieldsIn(code_, name);
        // A struct of 4-byte scalars has no padding on any device.
        if (parameter.kind != KernelParameter::Kind::ByValue || depth > 4 ||
            (type ? depth > 0 && type->bytes() != 4 : fields.empty())) {
            refuseLine(GRIDLENS_TEXT(
                           "A launch line cannot give '%1', of the type %2. It gives numbers, vectors, and "
                           "structs of ints, uints and floats."),
                       parameter.name, parameter.type);
        }
        if (!type) {
            Struct whole{name.substr(name.rfind(' ') + 1)};
            for (const KernelParameter& field : fields) {
                whole.fields.push_back(valueFor(field, numbers, depth + 1));
            }
            return {parameter.name, whole};
        }
        if (numbers.size() < type->count) {
            refuseLine(GRIDLENS_TEXT("There are too few numbers for '%1', of the type %2. Write a vector or "
                                     "a struct as (a, b)."),
                       parameter.name, parameter.type);
        }
        const NumberValue value{
            *type, {numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(type->count)}};
        numbers = numbers.subspan(type->count);
        for (const double number : value.values) {
            if (!type->holds(number)) {
                refuseLine(
                    GRIDLENS_TEXT("'%1' is of the type %2, which cannot hold %3. floor() and ceil() round."),
                    parameter.name, name, formatNumber(number));
            }
        }
        return {parameter.name, value};
    }

    /// Integers may stand for any bits, but nobody means integer samples to be read as floats.
    void requireFittingType(const KernelParameter& parameter, const std::string& name) const {
        const std::string typeName = withoutTypedefs(code_, parameter.type);
        const std::optional<NumberType> type = NumberType::named(typeName);
        const BufferLine* line = script_.buffer(name);
        PixelFormat format = memory_.buffer(name).shape.format;
        const bool takesFloats = type && type->kind == NumberType::Kind::Float;
        if (line != nullptr && type && !line->count &&
            (takesFloats != holdsFloats(name) || type->scalarBytes != line->type.scalarBytes)) {
            refuseLine(GRIDLENS_TEXT("'%1' points at %2, and the buffer '%3' holds values of the type %4."),
                       parameter.name, typeName, name, line->type.name());
        }
        if (line != nullptr || !takesFloats || holdsFloats(name)) {
            return;
        }
        const std::string held = format.name();
        format = {type->count == 4 ? 4 : format.channels, SampleType::F32};
        if (name == "input") {
            refuseLine(GRIDLENS_TEXT(
                           "'%1' points at %2, and the input is %3. Put a step such as %4 before this one."),
                       parameter.name, typeName, held, conversionTo(format));
        }
        refuseLine(
            name == "output"
                ? GRIDLENS_TEXT("'%1' points at %2, and '%3' is %4. Add a line such as '//@ output %5'.")
                : GRIDLENS_TEXT("'%1' points at %2, and '%3' is %4. Give it an image such as %5."),
            parameter.name, typeName, name, held, format.name());
    }

    /// Whether the repeat's launches write its first buffer, and by their signatures only read the second.
    bool writesFirstBuffer(const RepeatLine& repeat) const {
        std::array<bool, 2> written{};
        for (std::size_t index = repeat.first; index < repeat.end; ++index) {
            const LaunchLine& line = script_.launches[index];
            const KernelSignature* signature = signatureOf(line);
            for (std::size_t i = 0; signature != nullptr && i < line.arguments.size(); ++i) {
                for (const std::size_t side : {0, 1}) {
                    written[side] |=
                        line.arguments[i].buffer == repeat.buffers[side] && signature->parameters[i].writes;
                }
            }
        }
        return written[0] && !written[1];
    }

    Repeat repeatOf(const RepeatLine& line) const {
        Repeat repeat{line.first, line.end, sizes_.whole(line.count, 0, mostLaunchesInRun)};
        if (line.buffers.empty()) {
            return repeat;
        }
        Buffer newest = memory_.buffer(line.buffers[1]);
        Buffer older = memory_.buffer(line.buffers[0]);
        if (newest.bytes != older.bytes) {
            refuseLine(GRIDLENS_TEXT("Only two different buffers of one size can change places."));
        }
        if (writesFirstBuffer(line) != (repeat.count == 0)) {
            std::swap(newest, older);
        }
        newest.pitch = older.pitch = 0; // copied as bytes
        repeat.newestToOlder = {newest, older};
        return repeat;
    }

    const KernelScript& script_;
    const PlanContext& context_;
    const KernelSource& program_;
    std::vector<Token> code_;
    ScriptSizes sizes_;
    OwnMemory memory_;
};

} // namespace

Size3 dividingGroup(const Size3& needed, const DeviceInfo& device, bool powersOfTwo) {
    const std::size_t most = std::bit_floor(std::min(usualGroupItems, device.maxWorkGroup));
    const std::size_t widest = std::min(most, device.maxWorkItems[0]);
    // Whole warps count most, then a row of a warp's width, then the size.
    const auto merit = [](const Size3& size) {
        return std::tuple(product(size) % 32 == 0, std::min<std::size_t>(size[0], 32), product(size),
                          size[0]);
    };
    std::optional<Size3> best;
    for (std::size_t x = std::min<std::size_t>(8, needed[0]); x <= widest; ++x) {
        for (std::size_t y = 1; needed[0] % x == 0 && x * y <= most && y <= device.maxWorkItems[1]; ++y) {
            const Size3 size{x, y, 1};
            const bool isSensible = x * y >= std::min<std::size_t>(32, needed[0] * needed[1]) &&
                                    (!powersOfTwo || std::has_single_bit(x * y));
            if (needed[1] % y == 0 && isSensible && (!best || merit(size) > merit(*best))) {
                best = size;
            }
        }
    }
    return best.value_or(Size3{std::min(widest, std::bit_ceil(needed[0])), 1, 1});
}

Plan planScript(const KernelScript& script, const PlanContext& context, const KernelSource& program) {
    return ScriptPlanner(script, context, program).plan();
}

} // namespace gridlens
