#include "app/session/user_kernels/kernel_copy.hpp"

#include "app/session/user_kernels/standalone_text.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/framework/launches.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

constexpr std::size_t longestListedTable = 16 << 10;

/// A plan's `//@` lines, with a gap for each number.
struct LineForm {
    static constexpr char gap = '\1';

    std::string program;
    std::string lines;
    std::vector<double> numbers;
};

bool isSecondImage(const Buffer& table) {
    return (table.kind == BufferKind::Table && table.name.starts_with("image ")) ||
           table.kind == BufferKind::EarlierResult;
}

bool hasLongTable(const Plan& plan) {
    return std::ranges::any_of(plan.buffers(BufferKind::Table), [](const Buffer& table) {
        return !isSecondImage(table) && table.bytes > longestListedTable;
    });
}

class LineWriter {
public:
    LineWriter(const Plan& plan, bool fixesGroups) : plan_(plan), fixesGroups_(fixesGroups) {
        form.program = standaloneText(plan);
        const ImageShape& output = plan.output;
        if (output != plan.input) {
            form.lines +=
                "//@ output" + (output.format != plan.input.format ? " " + output.format.name() : "");
            if (output.bounds() != plan.input.bounds()) {
                form.lines += " " + gapsFor({1.0 * output.width, 1.0 * output.height, 1.0 * output.depth});
            }
            form.lines += "\n";
        }
        outputNumbers = form.numbers.size();
        for (const Launch& launch : plan.launches) {
            std::ranges::for_each(launch.arguments,
                                  [&](const Argument& argument) { declare(argument, launch); });
        }
        form.lines += plan.startsAsCopy ? "// It works in place. After a repeat, both buffers hold the "
                                          "newest.\n//@ repeat 1 output input\n"
                                        : "";
        std::ranges::for_each(plan.launches, [this](const Launch& launch) { addLaunch(launch); });
        form.lines += plan.startsAsCopy ? "//@ end\n" : "";
    }

    LineForm form;
    std::size_t outputNumbers = 0; ///< the first numbers, which cannot depend on the output's size

private:
    std::string gapsFor(const std::vector<double>& numbers) {
        form.numbers.insert(form.numbers.end(), numbers.begin(), numbers.end());
        return join(std::vector(numbers.size(), std::string(1, LineForm::gap)), ", ");
    }

    static std::string valuesOf(const Buffer& table, const NumberType& type) {
        std::string bytes(table.bytes, 0);
        table.fill(reinterpret_cast<std::byte*>(bytes.data()), {});
        std::string text;
        for (std::size_t at = 0; at < bytes.size(); at += type.bytes()) {
            text += (at % (4 * type.bytes()) == 0 ? "\n//@  " : "") +
                    (" " + formatSample(type.decode(bytes.data() + at)));
        }
        return text;
    }

    void declare(const Argument& argument, const Launch& launch) {
        const Buffer* buffer = argument.buffer();
        if (buffer == nullptr || names_.contains(buffer->name)) {
            return;
        }
        const bool isTaken =
            std::ranges::any_of(names_, [&](const auto& each) { return each.second == argument.name; });
        const std::string name = names_[buffer->name] = isTaken ? argument.name + "2" : argument.name;
        if (isSecondImage(*buffer)) {
            form.lines += "//@ input " + (names_[buffer->name] = "image") + "\n";
        } else if (buffer->kind == BufferKind::Table) {
            const NumberType type{pointsAtIntegers(launch, argument.name) ? NumberType::Kind::Unsigned
                                                                          : NumberType::Kind::Float};
            form.lines += "//@ buffer " + name + " " + type.name() + " =" + valuesOf(*buffer, type) + "\n";
        } else if (buffer->kind == BufferKind::ImageObject) {
            const std::size_t samples = buffer->shape.imageBytes() / buffer->shape.format.sampleBytes();
            form.lines += "//@ images integer\n//@ buffer " + name + " " +
                          sampleTypeName(buffer->shape.format.type) + " " +
                          gapsFor({static_cast<double>(samples)}) + "\n";
        } else {
            form.lines +=
                "//@ buffer " + name + " uint " + gapsFor({static_cast<double>(buffer->bytes) / 4}) + "\n";
        }
    }

    bool pointsAtIntegers(const Launch& launch, const std::string& parameter) const {
        const std::vector<Token> code = codeTokensOf(form.program);
        for (const Definition& definition : definitionsIn(code)) {
            for (const Tokens written : definition.name == launch.kernel.name
                                            ? partsOf(definition.parameters, ",")
                                            : std::vector<Tokens>()) {
                if (const KernelParameter declared = declaredBy(written); declared.name == parameter) {
                    return declared.type == "Entry" ||
                           withoutTypedefs(code, declared.type).starts_with("uint");
                }
            }
        }
        return false;
    }

    static void addNumbers(const Argument& argument, std::vector<double>& numbers) {
        if (const auto* whole = std::get_if<Struct>(&argument.value)) {
            std::ranges::for_each(whole->fields, [&](const Argument& field) { addNumbers(field, numbers); });
        } else {
            numbers.push_back(NumberType::named(argument.typeName())->decode(argument.bytes().data()));
        }
    }

    std::string argumentOf(const Argument& argument) {
        if (const Buffer* buffer = argument.buffer()) {
            return plan_.startsAsCopy && buffer->kind == BufferKind::Output ? "input"
                                                                            : names_.at(buffer->name);
        }
        if (const LocalMemory* local = argument.localMemory()) {
            return "local(" + gapsFor({static_cast<double>(local->bytes)}) + ")";
        }
        std::vector<double> numbers;
        addNumbers(argument, numbers);
        return numbers.size() > 1 ? "(" + gapsFor(numbers) + ")" : gapsFor(numbers);
    }

    void addLaunch(const Launch& launch) {
        std::vector<std::string> arguments;
        std::ranges::transform(launch.arguments, std::back_inserter(arguments),
                               [this](const Argument& each) { return argumentOf(each); });
        const auto sides = [](const Size3& size) { return std::vector<double>(size.begin(), size.end()); };
        form.lines += "//@ launch " + launch.kernel.name + "(" + join(arguments, ", ") + ") over ";
        if (launch.dimensions > 1) {
            form.lines += gapsFor(sides(launch.needed));
        } else if (launch.needed[1] == 1) {
            form.lines += gapsFor({sides(launch.needed)[0]});
        } else { // rows end to end, each of whole groups
            form.lines += gapsFor({sides(launch.grid)[0]});
            form.lines += " * " + gapsFor({sides(launch.grid)[1]});
        }
        if (fixesGroups_ && launch.local) {
            const Size3& local = *launch.local;
            form.lines += " local " + std::to_string(local[0]) +
                          (launch.dimensions == 1 ? "" : " " + std::to_string(local[1])) +
                          (local[2] > 1 ? " " + std::to_string(local[2]) : "");
        }
        form.lines += "\n";
    }

    const Plan& plan_;
    bool fixesGroups_;
    std::map<std::string, std::string> names_{{inputBuffer().name, "input"}, {outputBuffer().name, "output"}};
};

/// The expressions of an image's sizes that plans are made of, the simplest first.
std::vector<std::pair<std::string, double>> sizeFormulas(const ImageShape& shape, const std::string& prefix) {
    const std::size_t pitch = shape.pitchBytes() / shape.format.sampleBytes();
    const std::map<std::string, double> sizes{{"width", shape.width},
                                              {"height", shape.height},
                                              {"depth", shape.depth},
                                              {"channels", shape.format.channels},
                                              {"pitch", pitch}};
    std::vector<std::pair<std::string, double>> formulas;
    for (const char* factors : {"width", "height", "depth", "pitch", "channels", "width*channels",
                                "height*depth", "pitch*height*depth", "width*height*depth"}) {
        std::vector<std::string> names = split(factors, '*');
        double value = 1;
        for (std::string& name : names) {
            value *= sizes.at(name);
            name.insert(0, prefix);
        }
        formulas.emplace_back(join(names, " * "), value);
    }
    return formulas;
}

/// What one attempt at a copy lets change.
struct Freedom {
    bool formats = false;
    bool sizes = false;
    bool values = false;
};

class Copier {
public:
    Copier(Step step, const ImageShape& input, const DeviceInfo& device)
        : step_(std::move(step)), input_(input), device_(device), operation_(findOperation(step_.operation)) {
        step_.values = operation_.task(step_.values, input).values;
        const Plan plan = planStep(step_, input, device);
        step_.variant = plan.variant;
        const Launch& first = plan.launches.front();
        fixesGroups_ = plan.launches.size() > 1 || first.groupMakesItem ||
                       (first.dimensions == 1 && first.needed[1] > 1);
        if (plan.launches.size() == 1 && first.local) {
            step_.workGroup = {WorkGroup::Mode::Fixed, *first.local};
        }
    }

    Step copy() const {
        constexpr std::array<Freedom, 6> attempts{
            {{true, true, true}, {true, true}, {false, true, true}, {false, true}, {false, false, true}, {}}};
        std::optional<std::string> text;
        for (std::size_t i = 0; !text; ++i) {
            text = textWith(attempts.at(i));
        }
        Step copy{"kernel", {{sourceKey, *text}}};
        copy.workGroup = fixesGroups_ ? WorkGroup() : step_.workGroup;
        if (const auto image = step_.values.find("image"); image != step_.values.end()) {
            copy.values.insert(*image);
        }
        return copy;
    }

private:
    struct Probe {
        LineForm form;
        std::vector<std::pair<std::string, double>> formulas; ///< the input's first
        std::size_t inputFormulas = 0;
        std::size_t outputNumbers = 0;
    };

    bool isSlider(const Parameter& parameter) const {
        return std::holds_alternative<double>(step_.values.at(parameter.name)) && !parameter.needsStack &&
               rangeOf(parameter).minimum < rangeOf(parameter).maximum;
    }

    std::vector<Parameter> sliders() const {
        std::vector<Parameter> numbers = operation_.parameters;
        std::erase_if(numbers, [this](const Parameter& parameter) { return !isSlider(parameter); });
        return numbers;
    }

    Parameter::Range rangeOf(const Parameter& parameter) const {
        const Parameter::Range usual = parameter.usualFor(input_);
        const double value = std::get<double>(step_.values.at(parameter.name));
        return {std::min(usual.minimum, value), std::max(usual.maximum, value)};
    }

    Probe probe(Step step, const ImageShape& shape, const Freedom& freedom) const {
        if (const auto image = step.values.find("image"); image != step.values.end()) {
            image->second = NamedImage{"", HostImage(shape)}; // only its shape counts
        }
        const Plan plan = planStep(step, shape, device_);
        if (shape != input_ && hasLongTable(plan)) {
            throw Error(ErrorKind::Unavailable,
                        {}); // making it would take long, only to find that it differs
        }
        const LineWriter writer(plan, fixesGroups_);
        Probe made{writer.form, freedom.sizes ? sizeFormulas(shape, "") : decltype(Probe::formulas)(), 0,
                   writer.outputNumbers};
        for (const Parameter& parameter : freedom.values ? sliders() : std::vector<Parameter>()) {
            made.formulas.emplace_back(parameter.name, std::get<double>(step.values.at(parameter.name)));
        }
        made.inputFormulas = made.formulas.size();
        if (freedom.sizes) {
            std::ranges::move(sizeFormulas(plan.output, "output."), std::back_inserter(made.formulas));
        }
        return made;
    }

    /// The step's own plan first, and then plans that differ from it in all that `freedom` allows.
    std::vector<Probe> probes(const Freedom& freedom) const {
        std::vector<Probe> all{probe(step_, input_, freedom)};
        for (const Region& size : {Region{0, 0, 0, 5003, 1213, 1}, Region{0, 0, 0, 9001, 331, 1},
                                   Region{0, 0, 0, 1280, 4099, 2}, Region{0, 0, 0, 1031, 257, 3}}) {
            if (freedom.sizes) {
                all.push_back(probe(step_, input_.sizedAs(size), freedom));
            }
        }
        for (const PixelFormat& format : allPixelFormats) {
            // Kernels that move floats take them as integers, which another SAMPLE would change.
            if (freedom.formats && (!format.isFloat() || operation_.group != OperationGroup::Moves)) {
                all.push_back(probe(step_, {1031, 257, 1, format}, freedom));
            }
        }
        for (const Parameter& parameter : freedom.values ? sliders() : std::vector<Parameter>()) {
            for (const double value : {rangeOf(parameter).minimum, rangeOf(parameter).maximum}) {
                Step moved = step_;
                moved.values[parameter.name] = value;
                all.push_back(probe(moved, input_, freedom));
            }
        }
        return all;
    }

    /// An expression that gives one of the numbers in every probe: a constant, or ceil(formula / k) * m.
    static std::optional<std::string> expressionFor(std::size_t index, const std::vector<Probe>& probes) {
        const Probe& own = probes.front();
        const double number = own.form.numbers[index];
        const auto holds = [&](const auto& value) {
            return std::ranges::all_of(probes, [&](const Probe& each) {
                return static_cast<float>(value(each)) == static_cast<float>(each.form.numbers[index]);
            });
        };
        if (holds([&](const Probe&) { return number; })) {
            return formatSample(number);
        }
        constexpr int largestDivisor = 1 << 15;
        for (int divisor = 0; divisor <= largestDivisor; ++divisor) {
            for (std::size_t i = 0; i < (index < own.outputNumbers ? own.inputFormulas : own.formulas.size());
                 ++i) {
                const auto part = [&](const Probe& each) {
                    return divisor == 0 ? each.formulas[i].second
                                        : std::ceil(each.formulas[i].second / divisor);
                };
                const double factor = divisor == 0 ? 1 : std::round(number / std::max(part(own), 1.0));
                if (holds([&](const Probe& each) { return part(each) * factor; })) {
                    const std::string& name = own.formulas[i].first;
                    return (divisor <= 1 ? name : "ceil(" + name + " / " + std::to_string(divisor) + ")") +
                           (factor == 1 ? "" : " * " + formatNumber(factor));
                }
            }
        }
        return std::nullopt;
    }

    std::string checkLine(const Freedom& freedom) const {
        std::vector<std::string> pairs;
        for (const Parameter& parameter : operation_.parameters) {
            const Value& value = step_.values.at(parameter.name);
            const std::string text = valueText(value);
            if (parameter.kind != Parameter::Kind::Image && value != parameter.defaultValue &&
                !(freedom.values && isSlider(parameter))) {
                pairs.push_back(parameter.name + "=" +
                                (text.find_first_of(" \t,") == std::string::npos ? text : '"' + text + '"'));
            }
        }
        return "//@ check " + step_.operation + (pairs.empty() ? "" : ":") + join(pairs, ",") + "\n";
    }

    std::string openingLines(const Freedom& freedom) const {
        std::string text;
        for (const Parameter& parameter : freedom.values ? sliders() : std::vector<Parameter>()) {
            text +=
                join({"// param", parameter.name, formatNumber(rangeOf(parameter).minimum),
                      formatNumber(rangeOf(parameter).maximum), valueText(step_.values.at(parameter.name))},
                     " ") +
                "\n";
        }
        if (!freedom.formats) {
            const std::string size = " " + std::to_string(input_.width) + " " +
                                     std::to_string(input_.height) +
                                     (input_.depth > 1 ? " " + std::to_string(input_.depth) : "");
            text += "//@ expects " + input_.format.name() + (freedom.sizes ? "" : size) + "\n";
        }
        // Rows of any multiple of 16 bytes suit every kernel. These are the rows that the step had.
        return text + "//@ align " + (input_.rowBytes() < 1024 ? "16" : "128") + "\n";
    }

    std::optional<std::string> textWith(const Freedom& freedom) const {
        std::vector<Probe> all;
        try {
            all = probes(freedom);
        } catch (const Error&) {
            if (!freedom.sizes && !freedom.values) {
                throw;
            }
            return std::nullopt;
        }
        const LineForm& own = all.front().form;

        if (!std::ranges::all_of(all, [&](const Probe& each) {
                return each.form.program == own.program && each.form.lines == own.lines;
            })) {
            return std::nullopt;
        }
        std::string text = openingLines(freedom);
        std::size_t index = 0;
        for (const std::string& piece : split(own.lines, LineForm::gap)) {
            const std::optional<std::string> number =
                index < own.numbers.size() ? expressionFor(index++, all) : "";
            if (!number) {
                return std::nullopt;
            }
            text += piece + *number;
        }
        constexpr std::string_view usualGrid = " over width, height, depth";
        if (const std::size_t at = text.find(std::string(usualGrid) + "\n");
            at != std::string::npos && text.find("//@ output") == std::string::npos) {
            text.erase(at, usualGrid.size());
        }
        return text + checkLine(freedom) + "\n" + own.program;
    }

    Step step_;
    ImageShape input_;
    const DeviceInfo& device_;
    const Operation& operation_;
    bool fixesGroups_ = false;
};

} // namespace

Step copyAsUserKernel(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    const bool isTooLong = hasLongTable(planStep(step, input, device));
    return Copier(isTooLong ? Step{step.operation, step.values, "naive"} : step, input, device).copy();
}

} // namespace gridlens
