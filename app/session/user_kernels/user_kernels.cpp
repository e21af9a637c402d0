#include "app/session/user_kernels/user_kernels.hpp"

#include "app/io/pipelines/kernel_file.hpp"
#include "app/session/user_kernels/kernel_backups.hpp"
#include "app/session/user_kernels/kernel_copy.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

namespace gridlens {
namespace {

constexpr const char* kernelFileKey = "file";

bool isUsersKernel(const Step& step) {
    return findOperation(step.operation).takesSource();
}

/// Drops the values that the text does not declare, and brings the others into their ranges.
void fitValues(Step& step) {
    Values fitting = step.values;
    std::erase_if(fitting,
                  [](const auto& value) { return value.first != kernelFileKey && value.first != sourceKey; });
    for (const Parameter& parameter : findOperation(step.operation).parametersFor(step.values)) {
        const auto found = step.values.find(parameter.name);
        const double* number = found != step.values.end() ? std::get_if<double>(&found->second) : nullptr;
        if (number != nullptr && parameter.isNumeric()) {
            fitting[parameter.name] =
                std::clamp(*number, parameter.allowed.minimum, parameter.allowed.maximum);
            if (parameter.kind == Parameter::Kind::Integer) {
                fitting[parameter.name] = std::round(std::get<double>(fitting[parameter.name]));
            }
        } else if (found != step.values.end() && number == nullptr &&
                   parameter.kind == Parameter::Kind::Image) {
            fitting.insert(*found);
        }
    }
    step.values = fitting;
}

/// Adds the kernel's headers to the step. `find` gives a watched file, or null.
void attachWatchedHeaders(Step& step,
                          const std::function<const WatchedFiles::File*(const std::string&)>& find) {
    try {
        attachHeaders(step, [&](const std::string& path) {
            const WatchedFiles::File* file = find(path);
            return file != nullptr && !file->problem ? std::optional(file->text) : std::nullopt;
        });
    } catch (const Error&) {
        return; // too many headers, which the run will report
    }
}

} // namespace

UserKernels::UserKernels(PipelineEditor& editor) : editor_(editor) {
    for (const KernelLibrary::Example& example : KernelLibrary::examples()) {
        shipped_.insert(example.text);
    }
    agreedTexts_ = shipped_;
    connect(&editor_, &PipelineEditor::changed, this, &UserKernels::followSteps);
    connect(&files_, &WatchedFiles::changed, this, &UserKernels::followFile);
    connect(&headers_, &WatchedFiles::changed, this, [this] {
        followHeaders();
        Q_EMIT changed();
    });
    followSteps();
}

UserKernels::~UserKernels() {
    backUpUnsaved();
}

std::vector<Step> UserKernels::admitted(std::vector<Step> steps) const {
    for (Step& step : steps) {
        if (isUsersKernel(step)) {
            step.values = agreedTexts_.contains(runningTextOf(step)) ? resolved(step).values : Values();
        }
    }
    return steps;
}

std::optional<Error> UserKernels::obstacle(const std::vector<Step>& steps) const {
    for (const Step& step : steps) {
        if (!isUsersKernel(step) || agreedTexts_.contains(runningTextOf(step))) {
            continue;
        }
        if (awaitsConsent(step)) {
            return Error(
                ErrorKind::Usage,
                Message(GRIDLENS_TEXT("The kernel %1 does not run until you agree, on the Source page (F7)."),
                        nameOf(step)));
        }
        const WatchedFiles::File* file = files_.find(pathOf(step));
        if (file != nullptr && file->problem && !step.values.contains(sourceKey)) {
            return file->problem;
        }
        return Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("The kernel %1 is empty."), nameOf(step)));
    }
    return std::nullopt;
}

bool UserKernels::awaitsConsent(const Step& step) const {
    const std::string source = runningTextOf(step);
    return !source.empty() && !agreedTexts_.contains(source);
}

Step UserKernels::resolved(Step step) const {
    if (isUsersKernel(step)) {
        step.values[sourceKey] = runningTextOf(step);
        fitValues(step);
        attachWatchedHeaders(step, [this](const std::string& path) { return headers_.find(path); });
    }
    return step;
}

std::string UserKernels::pathOf(const Step& step) {
    const auto file = step.values.find(kernelFileKey);
    return isUsersKernel(step) && file != step.values.end() ? valueText(file->second) : std::string();
}

std::string UserKernels::nameOf(const Step& step) {
    const std::string name = std::filesystem::path(pathOf(step)).filename().string();
    return name.empty() ? "kernel.cl" : name;
}

std::string UserKernels::runningTextOf(const Step& step) const {
    if (const auto source = step.values.find(sourceKey); source != step.values.end()) {
        return valueText(source->second);
    }
    const WatchedFiles::File* file = files_.find(pathOf(step));
    return file != nullptr ? file->text : std::string();
}

std::string UserKernels::typedTextOf(const Step& step) const {
    const std::optional<std::string> typed = typed_.of(step);
    return typed ? *typed : runningTextOf(step);
}

const std::string* UserKernels::fileTextOf(const Step& step) const {
    const WatchedFiles::File* file = files_.find(pathOf(step));
    return file != nullptr && !file->problem ? &file->text : nullptr;
}

bool UserKernels::isUnsaved(const Step& step) const {
    const std::string text = typedTextOf(step);
    const std::string* inFile = fileTextOf(step);
    const auto holdsIt = [&](const PipelineStep& saved) {
        return saved.step.values.contains(sourceKey) && runningTextOf(saved.step) == text;
    };
    return !text.empty() && (inFile != nullptr ? *inFile != text : !shipped_.contains(text)) &&
           (editor_.path().isEmpty() || std::ranges::none_of(editor_.saved(), holdsIt));
}

bool UserKernels::maySaveInPlace(const Step& step) const {
    const std::string* inFile = fileTextOf(step);
    const auto seen = seen_.find(pathOf(step));
    return inFile != nullptr && seen != seen_.end() && seen->second == *inFile &&
           agreedFiles_.contains(seen->first) && !lostBytes(step);
}

bool UserKernels::lostBytes(const Step& step) const {
    const WatchedFiles::File* file = files_.find(pathOf(step));
    return file != nullptr && !file->problem && file->lostBytes;
}

bool UserKernels::hasConflict(const Step& step) const {
    const std::string* inFile = fileTextOf(step);
    const auto seen = seen_.find(pathOf(step));
    return inFile != nullptr && seen != seen_.end() && seen->second != *inFile &&
           typedTextOf(step) != *inFile;
}

const UserKernels::Original* UserKernels::originalOf(const Step& step) const {
    const auto found = originals_.find(pathOf(step));
    return found != originals_.end() ? &found->second : nullptr;
}

Pipeline UserKernels::asTyped() const {
    Pipeline pipeline = editor_.pipeline();
    for (PipelineStep& entry : pipeline) {
        Step& step = entry.step;
        const std::string text = typedTextOf(step);
        if (text.empty()) {
            continue;
        }
        const std::string* inFile = fileTextOf(step);
        const bool followsFile = !step.values.contains(sourceKey) && inFile != nullptr && *inFile == text;
        step.values[sourceKey] = text;
        fitValues(step);
        if (followsFile) {
            step.values.erase(sourceKey);
        }
    }
    return pipeline;
}

bool UserKernels::hasUnsavedWork() const {
    if (editor_.isSetAside()) {
        return false;
    }
    if (editor_.path().isEmpty()) {
        return editor_.hasUnsavedWork() || isUnsaved(editor_.step());
    }
    const auto isTyped = [this](const PipelineStep& entry) {
        return typedTextOf(entry.step) != runningTextOf(entry.step);
    };
    return (editor_.hasUnsavedWork() || std::ranges::any_of(editor_.pipeline(), isTyped)) &&
           asTyped() != editor_.saved();
}

void UserKernels::agreeTo(const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        if (awaitsConsent(step)) {
            agreedTexts_.insert(runningTextOf(step));
        }
    }
    followHeaders();
    Q_EMIT changed();
}

void UserKernels::agreeToLesson(const std::vector<Step>& kernels) {
    for (const Step& kernel : kernels) {
        shipped_.insert(runningTextOf(kernel));
        ofLessons_.insert(runningTextOf(kernel));
    }
    if (!kernels.empty()) {
        agreeTo(kernels);
    }
}

bool UserKernels::hasTwin() const {
    return std::ranges::count_if(editor_.pipeline(), [this](const PipelineStep& entry) {
               return TypedTexts::areSameKernel(entry.step, editor_.step());
           }) > 1;
}

void UserKernels::type(const std::string& text) {
    Step step = editor_.step();
    if (hasTwin() && files_.find(pathOf(step)) == nullptr) { // an edited duplicate gets its own name
        step.values[kernelFileKey] = freeName(nameOf(step));
    }
    if (text == runningTextOf(step)) {
        typed_.take(step);
    } else {
        typed_.put(step, text);
    }
    if (step != editor_.step()) {
        editor_.setStep(step);
    }
    unsaved_ = unsavedTexts();
    Q_EMIT changed();
}

void UserKernels::run() {
    Pipeline pipeline = editor_.pipeline();
    pipeline[editor_.selected()].enabled = true;
    Step& step = pipeline[editor_.selected()].step;
    const std::string text = typedTextOf(step);
    const std::string* inFile = fileTextOf(step);
    if (!text.empty()) {
        agreedTexts_.insert(text);
    }
    if (inFile != nullptr && !step.values.contains(sourceKey)) {
        agreedFiles_.insert(pathOf(step));
    }
    if (hasTwin() ? typed_.of(step) : typed_.take(step)) {
        step.values[sourceKey] = text;
        if (inFile != nullptr && *inFile == text) {
            step.values.erase(sourceKey);
        } else if (files_.find(pathOf(step)) == nullptr) { // an edited duplicate gets its own name
            step.values[kernelFileKey] = freeName(nameOf(step));
        }
    }
    amend(pipeline, tr("the change to the kernel"));
}

void UserKernels::runIfTyped() {
    if (typed_.of(editor_.step()) && !awaitsConsent(editor_.step())) {
        run();
    }
}

void UserKernels::show(const std::string& name, const std::string& text, Values values) {
    Step step = KernelLibrary::stepOf(freeName(name), text);
    step.values.merge(values);
    put(step);
}

void UserKernels::editCopy(const Step& resolved, const ImageShape& input, const DeviceInfo& device) {
    Step copy = copyAsUserKernel(resolved, input, device);
    const std::string text = valueText(copy.values.at(sourceKey));
    const std::string name = freeName("my-" + resolved.operation + ".cl");
    for (auto& [key, value] : copy.values) {
        value = valueText(value);
    } // the editor keeps only an image's name
    copy.values[kernelFileKey] = name;
    originals_[name] = {editor_.step(), text};
    shipped_.insert(text);
    agreedTexts_.insert(text);
    put(copy, false);
}

std::optional<PixelFormat> UserKernels::formatWanted(const ImageShape& input) const {
    const std::optional<PixelFormat> format = KernelScript::of(runningTextOf(editor_.step()))->expects.format;
    return format != input.format ? format : std::nullopt;
}

void UserKernels::convertInput(const PixelFormat& format) {
    Pipeline pipeline = editor_.pipeline();
    std::size_t selected = editor_.selected();
    if (selected == 0 || pipeline[selected - 1].step.operation != "convert") {
        pipeline.insert(pipeline.begin() + static_cast<std::ptrdiff_t>(selected++), PipelineStep());
    }
    pipeline[selected - 1] = {{"convert", {{"to", format.name()}}}};
    editor_.replace(pipeline, selected, tr("converting the kernel's input"));
}

void UserKernels::open(const std::string& path) {
    const WatchedFiles::File& file = files_.read(path);
    if (file.problem) {
        throw Error(*file.problem);
    }
    if (!file.text.empty()) {
        agreedTexts_.insert(file.text);
    }
    agreedFiles_.insert(path);
    put(KernelLibrary::stepOf(path));
}

void UserKernels::revert() {
    Pipeline pipeline = editor_.pipeline();
    Step& step = pipeline[editor_.selected()].step;
    if (fileTextOf(step) != nullptr) {
        typed_.take(step);
        step.values.erase(sourceKey);
        typed_.take(step);
        amend(pipeline, tr("loading the kernel's file"));
    }
}

void UserKernels::markSaved(const Step& step, const std::string& text, const std::string& path) {
    if (!awaitsConsent(step) && !text.empty()) {
        agreedTexts_.insert(text);
        agreedFiles_.insert(path);
    }
    if (const Original* original = originalOf(step)) {
        originals_[path] = *original;
    }
    const std::string latest = typedTextOf(step); // the typing may have gone on during the save
    files_.read(path);
    seen_[path] = text;
    Pipeline pipeline = editor_.pipeline();
    for (PipelineStep& entry : pipeline) {
        if (isUsersKernel(entry.step) && TypedTexts::areSameKernel(entry.step, step)) {
            typed_.take(step);
            entry.step.values[kernelFileKey] = path;
            entry.step.values.erase(sourceKey);
            typed_.take(entry.step);
            if (latest != text) {
                typed_.put(entry.step, latest);
            }
        }
    }
    amend(pipeline, tr("saving the kernel"));
}

void UserKernels::setFindings(const Findings& findings) {
    findings_ = findings;
    Q_EMIT changed();
}

void UserKernels::backUpUnsaved() const {
    for (const auto& [text, name] : unsaved_) {
        backUpKernel(name, text);
    }
}

void UserKernels::put(Step step, bool keepsGroup) {
    if (keepsGroup && KernelScript::of(runningTextOf(step))->launches.empty()) {
        step.workGroup = editor_.step().workGroup;
    }
    typed_.take(step); // drops earlier typing over this kernel, which a backup keeps
    Pipeline pipeline = editor_.pipeline();
    pipeline[editor_.selected()] = {step};
    amend(pipeline, tr("the choice of a kernel"));
    Q_EMIT wanted();
}

void UserKernels::amend(const Pipeline& pipeline, const QString& editName) {
    editor_.replace(pipeline, editor_.selected(), editName);
    followSteps();
    Q_EMIT changed();
}

std::string UserKernels::freeName(const std::string& name) const {
    const auto isTaken = [this](const std::string& wanted) {
        return std::ranges::any_of(editor_.pipeline(), [&](const PipelineStep& entry) {
            return &entry.step != &editor_.step() && pathOf(entry.step) == wanted;
        });
    };
    std::string candidate = name;
    for (int number = 2; isTaken(candidate); ++number) {
        candidate = std::filesystem::path(name).stem().string() + "-" + std::to_string(number) +
                    std::filesystem::path(name).extension().string();
    }
    return candidate;
}

std::map<std::string, std::string> UserKernels::unsavedTexts() const {
    std::map<std::string, std::string> names;
    for (const PipelineStep& entry : editor_.pipeline()) {
        if (isUnsaved(entry.step)) {
            names[typedTextOf(entry.step)] = nameOf(entry.step);
        }
    }
    return names;
}

void UserKernels::followSteps() {
    const bool onlySetAside = typed_.setLent(editor_.isSetAside());
    std::set<std::string> paths;
    for (const PipelineStep& entry : editor_.pipeline()) {
        // In a step that holds its text, a name without a folder is only a label, not a file to watch.
        const std::string path = pathOf(entry.step);
        if (!path.empty() &&
            (!entry.step.values.contains(sourceKey) || path.find('/') != std::string::npos)) {
            paths.insert(path);
        }
    }
    files_.watchOnly(paths);
    followHeaders();
    std::map<std::string, std::string> gone = std::exchange(unsaved_, unsavedTexts());
    for (const PipelineStep& entry : editor_.pipeline()) {
        const std::string text = typedTextOf(entry.step);
        gone.erase(text);
        if (const std::string* inFile = fileTextOf(entry.step); inFile != nullptr && *inFile == text) {
            seen_[pathOf(entry.step)] = text;
        }
    }
    for (const auto& [text, name] : gone) {
        backUpKernel(name, text);
        if (!onlySetAside) {
            Q_EMIT backedUp(QString::fromStdString(name));
        }
    }
    QTimer::singleShot(0, this, &UserKernels::revealWaitingKernel);
}

/// Watches the headers of the agreed kernels. A kernel that the user has not agreed to makes Gridlens read no
/// file.
void UserKernels::followHeaders() {
    std::set<std::string> paths;
    for (const PipelineStep& entry : editor_.pipeline()) {
        if (const std::string source = runningTextOf(entry.step); agreedTexts_.contains(source)) {
            Step kernel{entry.step.operation, {{kernelFileKey, pathOf(entry.step)}, {sourceKey, source}}};
            attachWatchedHeaders(kernel, [&](const std::string& path) {
                paths.insert(path);
                const WatchedFiles::File* known = headers_.find(path);
                return known != nullptr ? known : &headers_.read(path);
            });
        }
    }
    headers_.watchOnly(paths);
}

void UserKernels::revealWaitingKernel() {
    const Pipeline& pipeline = editor_.pipeline();
    const auto waiting = std::ranges::find_if(
        pipeline, [this](const PipelineStep& entry) { return entry.enabled && awaitsConsent(entry.step); });
    const std::string text = waiting != pipeline.end() ? runningTextOf(waiting->step) : std::string();
    if (std::exchange(revealed_, text) != text && !text.empty()) {
        editor_.select(waiting - pipeline.begin());
        Q_EMIT wanted();
    }
}

void UserKernels::followFile(const std::string& path, const std::string& before) {
    const std::string now = files_.find(path)->text;
    if (agreedFiles_.contains(path) && !now.empty() && (before.empty() || agreedTexts_.contains(before))) {
        agreedTexts_.insert(now);
    }
    Pipeline pipeline = editor_.pipeline();
    std::string name;
    for (PipelineStep& entry : pipeline) {
        Step& step = entry.step;
        if (pathOf(step) != path || now == before) {
            continue;
        }
        const std::optional<std::string> typed = typed_.take(step);
        const std::string source = step.values.contains(sourceKey) ? runningTextOf(step) : before;
        const std::string shown = typed.value_or(source);
        if (shown == before || shown == now) {
            step.values.erase(sourceKey);
            name = shown == now ? name : nameOf(step);
        } else {
            step.values[sourceKey] = source; // the user's edits stay, and so does the text that runs
            if (shown != source) {
                typed_.put(step, shown);
            }
        }
    }
    amend(pipeline, tr("the change to the kernel's file"));
    if (!name.empty()) {
        Q_EMIT reloaded(QString::fromStdString(name));
    }
}

} // namespace gridlens
