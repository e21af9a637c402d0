#include "gpu/operations/framework/operation.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

const Parameter& parameterAmong(const std::vector<Parameter>& parameters, std::string_view key,
                                const std::string& operation) {
    const auto found = std::ranges::find(parameters, key, &Parameter::name);
    if (found == parameters.end()) {
        std::vector<std::string> keys(parameters.size());
        std::ranges::transform(parameters, keys.begin(), &Parameter::name);
        keys.insert(keys.end(), {"variant", "wg"});
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("%1 has no key '%2'. %3"), operation, key, suggestName(key, keys)));
    }
    return *found;
}

} // namespace

Error secondImageError(const std::string& name, const ImageShape& given, const ImageShape& wanted) {
    return {
        ErrorKind::Unavailable,
        Message(GRIDLENS_TEXT("The second image must be %1 %2, as the step's input is, but '%3' is %4 %5."),
                wanted.sizeText(), wanted.format.name(), name, given.sizeText(), given.format.name())};
}

const NamedImage& Task::anyImage(const std::string& name) const {
    const auto* named = std::get_if<NamedImage>(&values.at(name));
    if (const auto steps = earlierResultIn(values.at(name))) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("Here '%1' must name a file, not %2."),
                                                    name, earlierResultName(*steps)));
    }
    if (named == nullptr) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("This step needs a second image, and its '%1' names none."), name));
    }
    return *named;
}

const HostImage& Task::image(const std::string& name) const {
    const NamedImage* named = &anyImage(name);
    const ImageShape& given = named->pixels.shape();
    if (const ImageShape wanted = whole().input; given != wanted) {
        throw secondImageError(baseName(named->name), given, wanted);
    }
    return named->pixels;
}

std::vector<std::string> Operation::variantNames() const {
    std::vector<std::string> names{std::string(autoVariant)};
    std::ranges::transform(variants, std::back_inserter(names), &Variant::name);
    return names;
}

const Variant& Operation::variant(std::string_view variantName) const {
    const auto found = std::ranges::find(variants, variantName, &Variant::name);
    if (found == variants.end()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 has no variant '%2'. %3"), name, variantName,
                                              suggestName(variantName, variantNames())));
    }
    return *found;
}

const Parameter& Operation::parameter(std::string_view key) const {
    return parameterAmong(parameters, key, name);
}

std::vector<Parameter> Operation::parametersFor(const Values& values) const {
    std::vector<Parameter> all = parameters;
    if (takesSource() && values.contains(sourceKey)) {
        std::ranges::move(declaredIn(values), std::back_inserter(all));
    }
    return all;
}

Value Operation::parseValue(std::string_view key, std::string_view text) const {
    if (!takesSource() || key == sourceKey || std::ranges::count(parameters, key, &Parameter::name) > 0) {
        return parameter(key).parse(text);
    }
    if (const auto number = parseNumber(text); number && std::isfinite(*number)) {
        return *number;
    }
    return std::string(text);
}

Task Operation::task(const Values& values, const ImageShape& input) const {
    Task result{values, input};
    const std::vector<Parameter> all = parametersFor(values);
    for (const auto& [key, value] : values) {
        if (takesSource() && std::ranges::count(all, key, &Parameter::name) == 0) {
            if (isSourceKey(key) || !values.contains(sourceKey)) {
                continue;
            }
            checkSource(values); // a wrong `// param` line may be why the key is unknown
        }
        parameterAmong(all, key, name).check(value);
    }
    for (const Parameter& each : all) {
        result.values.try_emplace(each.name, each.defaultValue);
    }
    return result;
}

Task Operation::task(const Step& step, const ImageShape& input) const {
    Task result = task(step.values, input);
    result.band = step.band;
    return result;
}

ImageShape Operation::resultShape(const Task& task) const {
    const ImageShape whole = outputShape(task.whole());
    return task.band ? whole.sizedAs(task.band->result) : whole;
}

} // namespace gridlens
