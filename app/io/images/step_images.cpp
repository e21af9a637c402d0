#include "app/io/images/step_images.hpp"

#include "app/io/images/image_source.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens {

void forEachFileName(Step& step, const std::function<void(Value&, Parameter::Kind)>& visit) {
    const Operation& operation = findOperation(step.operation);
    const std::vector<Parameter> parameters = operation.parametersFor(step.values);
    // Until a kernel's text is there, any other word of its step may name a further input.
    const bool lacksText = operation.takesSource() && !step.values.contains(sourceKey);
    for (auto& [key, value] : step.values) {
        const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
        if (std::holds_alternative<double>(value) || valueText(value).empty() || isSourceKey(key) ||
            earlierResultIn(value)) {
            continue;
        }
        if (parameter != parameters.end() ? parameter->namesFile() : lacksText) {
            visit(value, parameter != parameters.end() ? parameter->kind : Parameter::Kind::Image);
        }
    }
}

std::set<StepFile> imageNames(std::vector<Step> steps) {
    std::set<StepFile> names;
    for (Step& step : steps) {
        forEachFileName(step, [&](const Value& value, Parameter::Kind kind) {
            const bool lacksText = holdsUserKernel({step}) && !step.values.contains(sourceKey);
            if (!std::holds_alternative<NamedImage>(value) &&
                lacksText == (kind == Parameter::Kind::Source)) {
                names.insert({valueText(value), kind});
            }
        });
    }
    return names;
}

std::vector<Step> withImages(std::vector<Step> steps, const StepImages& images) {
    for (Step& step : steps) {
        forEachFileName(step, [&](Value& value, Parameter::Kind kind) {
            const auto found = images.find({valueText(value), kind});
            if (found != images.end() && kind == Parameter::Kind::Source) {
                step.values.try_emplace(sourceKey, found->second);
            } else if (found != images.end()) {
                value = found->second;
            }
        });
    }
    return steps;
}

StepImages openStepImages(const std::set<StepFile>& names, const Progress& progress, const NoteTaker& note,
                          OnLoss onLoss) {
    StepImages images;
    for (const StepFile& file : names) {
        const Progress share = progress.part(images.size(), names.size());
        if (file.kind == Parameter::Kind::Source) {
            images.emplace(file, readKernelFile(file.name).text);
            continue;
        }
        const LoadedImage image = openImage(fromNativePath(file.name), heapAllocator(), share, onLoss);
        images.emplace(file, NamedImage{file.name, image.pixels});
        for (const Message& text : note ? image.notes : std::vector<Message>()) {
            note(Message(GRIDLENS_TEXT("%2: %1"), text, io::nameOf(fromNativePath(file.name)).toStdString()));
        }
    }
    return images;
}

std::vector<Step> withOpenedImages(const std::vector<Step>& steps, const Progress& progress,
                                   const NoteTaker& note, OnLoss onLoss) {
    std::vector<Step> opened = steps;
    for (int round = 0; round < 2; ++round) { // a kernel's text says which images it takes
        opened = withImages(opened, openStepImages(imageNames(opened), progress, note, onLoss));
    }
    for (Step& step : opened) {
        attachHeaders(step);
    }
    return opened;
}

} // namespace gridlens
