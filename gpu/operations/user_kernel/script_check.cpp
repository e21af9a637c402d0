#include "gpu/operations/user_kernel/script_check.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

const std::vector<std::string> sizeNames{"width", "height", "depth", "channels", "pitch"};
const std::vector<std::string> groupNames{"local_x", "local_y", "local_z"};

class ScriptChecker {
public:
    ScriptChecker(KernelScript& script, const DeclaredNames& declared)
        : script_(script), declared_(declared) {}

    void check(Tokens code) {
        if (script_.launches.empty()) {
            attemptLine(script_, script_.expects.line,
                        [&] { checkNames(script_.expects.sizes, Scope::Inputs, false); });
            return;
        }
        const std::vector<Definition> definitions = definitionsIn(code);
        checkDeclaredNames();
        for (const ShapeLine* shape : {&script_.output, &script_.expects}) {
            attemptLine(script_, shape->line, [&] { checkNames(shape->sizes, Scope::Inputs, true); });
        }
        for (const BufferLine& buffer : script_.buffers) {
            attemptLine(script_, buffer.line, [&] { checkBuffer(buffer); });
        }
        for (LaunchLine& launch : script_.launches) {
            attemptLine(script_, launch.line, [&] { checkLaunch(launch, definitions); });
        }
        for (const RepeatLine& repeat : script_.repeats) {
            attemptLine(script_, repeat.line, [&] { checkRepeat(repeat); });
        }
    }

private:
    void checkDeclaredNames() {
        std::vector<std::string> taken{"input", "output", "local", "over", "sampler", "ceil", "floor"};
        taken.insert(taken.end(), sizeNames.begin(), sizeNames.end());
        taken.insert(taken.end(), groupNames.begin(), groupNames.end());
        for (const auto& declared : declared_) {
            if (std::ranges::count(taken, declared.first) > 0) {
                attemptLine(script_, declared.second, [&] {
                    refuseLine(GRIDLENS_TEXT("The name '%1' is taken. Choose another."), declared.first);
                });
            }
            taken.push_back(declared.first);
        }
    }

    /// What an expression may name: each scope has the names of the one before it too.
    enum class Scope { Inputs, Output, Group };

    std::vector<std::string> namesIn(Scope scope) const {
        std::vector<std::string> names = sizeNames;
        for (const Parameter& parameter : script_.parameters) {
            if (parameter.isNumeric()) {
                names.push_back(parameter.name);
            }
        }
        if (scope == Scope::Group) {
            names.insert(names.end(), groupNames.begin(), groupNames.end());
        }
        return names;
    }

    /// With `areWhole`, the parameters in the expressions get sliders of whole numbers.
    void checkNames(const std::vector<Expression>& expressions, Scope scope, bool areWhole) {
        const std::vector<std::string> known = namesIn(scope);
        for (const Expression& expression : expressions) {
            for (const std::string& name : expression.names()) {
                const std::vector<std::string> parts = split(name, '.');
                const bool isSize = parts.size() == 2 && script_.isImage(parts[0]) &&
                                    (parts[0] != "output" || scope != Scope::Inputs) &&
                                    std::ranges::count(sizeNames, parts[1]) > 0;
                if (!isSize && std::ranges::count(known, name) == 0) {
                    refuseLine(GRIDLENS_TEXT("'%1' is no number that this line knows. %2"), name,
                               suggestName(name, known));
                }
                if (areWhole && expression.keepsWhole()) {
                    makeWhole(name);
                }
            }
        }
    }

    void makeWhole(const std::string& name) {
        const auto found = std::ranges::find(script_.parameters, name, &Parameter::name);
        const auto isWhole = [](double number) { return number == std::floor(number); };
        if (found != script_.parameters.end() && isWhole(found->allowed.minimum) &&
            isWhole(found->allowed.maximum) && isWhole(std::get<double>(found->defaultValue))) {
            found->kind = Parameter::Kind::Integer;
        }
    }

    void checkBuffer(const BufferLine& buffer) {
        if (buffer.count) {
            checkNames({*buffer.count}, Scope::Output, true);
        } else if (buffer.values.empty()) {
            refuseLine(GRIDLENS_TEXT("The buffer '%1' has no values."), buffer.name);
        }
    }

    std::vector<std::string> bufferNames() const {
        std::vector<std::string> names{"input", "output"};
        for (const auto& declared : declared_) {
            if (script_.isImage(declared.first) || script_.buffer(declared.first) != nullptr) {
                names.push_back(declared.first);
            }
        }
        return names;
    }

    void requireBuffer(const std::string& name) const {
        if (std::ranges::count(bufferNames(), name) == 0) {
            refuseLine(GRIDLENS_TEXT("There is no buffer '%1'. %2"), name, suggestName(name, bufferNames()));
        }
    }

    void checkLaunch(LaunchLine& launch, const std::vector<Definition>& definitions) {
        const auto kernel = std::ranges::find(definitions, launch.kernel, &Definition::name);
        const std::vector<Tokens> written =
            kernel != definitions.end() ? partsOf(kernel->parameters, ",") : std::vector<Tokens>();
        for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
            LaunchArgument& argument = launch.arguments[i];
            const KernelParameter parameter = i < written.size() ? declaredBy(written[i]) : KernelParameter();
            const bool isUnknown = !argument.buffer.empty() && Token{argument.buffer}.isName() &&
                                   std::ranges::count(namesIn(Scope::Group), argument.buffer) == 0;
            if (std::ranges::count(bufferNames(), argument.buffer) > 0 ||
                (isUnknown && parameter.kind != KernelParameter::Kind::ByValue &&
                 written.size() == launch.arguments.size())) {
                requireBuffer(argument.buffer);
                argument = {LaunchArgument::Kind::Buffer, argument.buffer};
            }
            const std::optional<NumberType> type = NumberType::named(parameter.type);
            checkNames(argument.numbers, Scope::Group,
                       argument.kind == LaunchArgument::Kind::Local ||
                           (type && type->kind != NumberType::Kind::Float));
        }
        checkNames(launch.over, Scope::Group, true);
        checkNames(launch.local, Scope::Output, true);
    }

    void checkRepeat(const RepeatLine& repeat) {
        if (repeat.end == 0) {
            refuseLine(GRIDLENS_TEXT("The repeat of line %1 needs its '//@ end' first."), repeat.line);
        }
        checkNames({repeat.count}, Scope::Output, true);
        for (const std::string& name : repeat.buffers) {
            requireBuffer(name);
        }
        if (!repeat.buffers.empty() && repeat.buffers[0] == repeat.buffers[1]) {
            refuseLine(GRIDLENS_TEXT("Only two different buffers of one size can change places."));
        }
    }

    KernelScript& script_;
    const DeclaredNames& declared_;
};

} // namespace

void checkScript(KernelScript& script, const DeclaredNames& declared, Tokens code) {
    ScriptChecker(script, declared).check(code);
}

} // namespace gridlens
