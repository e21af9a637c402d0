#include "app/io/images/step_images.hpp"

#include "app/io/images/image_source.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "gpu/operations/catalog.hpp"

namespace gridlens {

void forEachFileName(Step& step, const std::function<void(Value&, Parameter::Kind)>& visit) {
    for (const Parameter& parameter : findOperation(step.operation).parameters) {
        const auto value = step.values.find(parameter.name);
        if (parameter.namesFile() && value != step.values.end() && !valueText(value->second).empty()) {
            visit(value->second, parameter.kind);
        }
    }
}

std::set<StepFile> imageNames(std::vector<Step> steps) {
    std::set<StepFile> names;
    for (Step& step : steps) {
        forEachFileName(step, [&](const Value& value, Parameter::Kind kind) {
            if (!std::holds_alternative<NamedImage>(value) && !step.values.contains(sourceKey)) {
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
    std::vector<Step> opened = withImages(steps, openStepImages(imageNames(steps), progress, note, onLoss));
    for (Step& step : opened) {
        attachHeaders(step);
    }
    return opened;
}

} // namespace gridlens
