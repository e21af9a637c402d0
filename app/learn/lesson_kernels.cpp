#include "app/learn/lesson_kernels.hpp"

#include "app/io/json/json_file.hpp"
#include "app/io/native_path.hpp"
#include "app/io/pipelines/kernel_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <QFileInfo>

namespace gridlens {
namespace {

std::string kernelTextIn(const io::JsonField& field) {
    std::string text = field.lines();
    if (trimmed(text).empty()) {
        field.refuse(Message(GRIDLENS_TEXT("the text of a kernel")));
    }
    return text;
}

/// The window would drop a mistyped key and clamp a number, and so show another run than the one it measures.
void checkKernelValues(const Step& step, const io::JsonField& values) {
    std::vector<std::string> keys{sourceKey};
    for (const Parameter& parameter : findOperation(step.operation).parametersFor(step.values)) {
        keys.push_back(parameter.name);
        const io::JsonField value = values[QString::fromStdString(parameter.name)];
        if (parameter.isNumeric() && value.isNumber()) {
            value.number(parameter.allowed.minimum, parameter.allowed.maximum);
        }
    }
    io::refuseOtherKeys(values, keys);
}

} // namespace

LessonKernels::LessonKernels(const io::JsonField& table, QString lessonPath)
    : lessonPath_(std::move(lessonPath)) {
    for (const std::string& name : table.keys(io::mostKeys)) {
        texts_[name] = kernelTextIn(table[QString::fromStdString(name)]);
    }
}

void LessonKernels::complete(Step& step, const io::JsonField& values) const {
    if (!holdsUserKernel({step})) {
        return;
    }
    const std::string text =
        values[sourceKey] ? kernelTextIn(values[sourceKey]) : textOf(step, values["file"]);
    step.values[sourceKey] = text;
    if (lessonPath_.startsWith(":/")) { // a shipped lesson has no folder
        step.values["file"] = kernelFileName(step.values);
    }
    checkKernelValues(step, values);
    attachHeaders(step);
}

std::string LessonKernels::textOf(const Step& step, const io::JsonField& name) const {
    if (const auto listed = texts_.find(trimmed(name.text())); listed != texts_.end()) {
        return listed->second;
    }
    const std::string path = valueText(step.values.at("file"));
    if (!QFileInfo(fromNativePath(path)).isFile()) {
        name.refuse(
            Message(GRIDLENS_TEXT("a name in \"kernels\", or that of a file, from the lesson's folder")));
    }
    std::string text = readKernelFile(path).text;
    if (trimmed(text).empty()) {
        name.refuse(Message(GRIDLENS_TEXT("a file that is not empty")));
    }
    return text;
}

} // namespace gridlens
