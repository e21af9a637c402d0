#include "app/batch/output_records.hpp"

#include "app/io/images/running_checksum.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/native_path.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/atomic_file.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridlens {
namespace {

constexpr const char* recordFolder = ".gridlens";

std::string checksumOfPixels(const HostImage& image) {
    const ImageShape& shape = image.shape();
    RunningChecksum sum;
    sum.add(shape.sizeText() + shape.format.name());
    for (int z = 0; z < shape.depth; ++z) {
        for (int y = 0; y < shape.height; ++y) {
            sum.add({image.row<char>(y, z), shape.rowBytes()});
        }
    }
    return sum.text();
}

/// A text of all that decides a step's result, however the step was spelled. Files count by their content.
std::string pictureTextOf(const Step& step) {
    Step plain{step.operation};
    for (const Parameter& parameter : findOperation(step.operation).parametersFor(step.values)) {
        const auto given = step.values.find(parameter.name);
        if (given == step.values.end() || given->second == parameter.defaultValue ||
            parameter.kind == Parameter::Kind::Source) {
            continue;
        }
        const auto* image = std::get_if<NamedImage>(&given->second);
        plain.values[parameter.name] = image != nullptr ? checksumOfPixels(image->pixels) : given->second;
    }
    if (holdsUserKernel({step})) {
        plain.values["file"] = sourceHash(step.values);
        plain.workGroup = step.workGroup; // a user's kernel may depend on it
    }
    return stepText(plain);
}

} // namespace

OutputRecords::OutputRecords(const BatchSettings& settings)
    : inputFolder_(std::filesystem::canonical(settings.inputFolder)), outputFolder_(settings.outputFolder) {
    std::vector<std::string> steps;
    std::ranges::transform(settings.steps, std::back_inserter(steps), pictureTextOf);
    if (settings.saving.metadata != Metadata::Keep) {
        steps.push_back("--metadata " +
                        std::string(metadataNames.at(static_cast<std::size_t>(settings.saving.metadata))));
    }
    if (settings.saving.quality > 0) {
        steps.push_back("--quality " + std::to_string(settings.saving.quality));
    }
    steps_ = QString::fromStdString(join(steps, " ")).toStdString(); // as JSON will give it back
    AtomicFile::removeLeftovers(outputFolder_ / recordFolder);
}

QString OutputRecords::recordOf(const FolderPlan::File& file) const {
    return fromNativePath(outputFolder_ / recordFolder / (checksum(file.output) + ".json"));
}

std::vector<OutputRecords::Entry> OutputRecords::entriesOf(const FolderPlan::File& file) const {
    QJsonObject record;
    try {
        record = io::parseJsonObject(io::readJsonBytes(recordOf(file)));
    } catch (const Error&) {
        return {};
    }
    std::vector<Entry> entries;
    for (const QJsonValue entry :
         record.value("format") == 1 ? record.value("made").toArray() : QJsonArray()) {
        const auto text = [&](const char* key) { return entry[key].toString().toStdString(); };
        entries.push_back({text("steps"), text("input_path"), text("input"), text("output")});
    }
    return entries;
}

bool OutputRecords::isUpToDate(const FolderPlan::File& file) const {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(outputFolder_ / file.output, ignored)) {
        return false;
    }
    std::vector<Entry> entries = entriesOf(file);
    const std::string output =
        entries.empty() ? "" : checksumOfFile(fromNativePath(outputFolder_ / file.output));
    std::erase_if(entries, [&](const Entry& entry) { return entry.output != output; });
    const auto refusal = [&](const Message& cause) {
        return Error(ErrorKind::File,
                     Message(GRIDLENS_TEXT("The output “%1” is in the way: %2"), file.output, cause));
    };
    if (entries.empty()) {
        throw refusal(Message(GRIDLENS_TEXT("its origin is unknown, or it has been changed since.")));
    }
    const std::string lastSteps = entries.front().steps;
    std::erase_if(entries, [&](const Entry& entry) { return entry.steps != steps_; });
    if (entries.empty()) {
        throw refusal(Message(GRIDLENS_TEXT("other steps made it (%1)."), lastSteps));
    }
    const std::filesystem::path input = inputFolder_ / file.input;
    if (std::ranges::count(entries, checksumOfFile(fromNativePath(input)), &Entry::input) > 0) {
        return true;
    }
    if (std::ranges::count(entries, checksum(input.string()), &Entry::inputPath) == 0) {
        throw refusal(Message(GRIDLENS_TEXT("it was made from another file, of another folder or ending.")));
    }
    return false;
}

void OutputRecords::add(const FolderPlan::File& file, const std::string& inputChecksum,
                        const std::string& outputChecksum) const {
    constexpr std::size_t mostEntries = 4;
    std::vector<Entry> entries = entriesOf(file);
    entries.insert(entries.begin(),
                   {steps_, checksum((inputFolder_ / file.input).string()), inputChecksum, outputChecksum});
    entries.resize(std::min(entries.size(), mostEntries));
    QJsonArray made;
    for (const Entry& entry : entries) {
        made.append(QJsonObject{{"steps", QString::fromStdString(entry.steps)},
                                {"input_path", QString::fromStdString(entry.inputPath)},
                                {"input", QString::fromStdString(entry.input)},
                                {"output", QString::fromStdString(entry.output)}});
    }
    std::error_code ignored; // saveBytes reports the cause
    std::filesystem::create_directory(outputFolder_ / recordFolder, outputFolder_, ignored);
    saveBytes(recordOf(file), QJsonDocument(QJsonObject{{"format", 1}, {"made", made}}).toJson());
}

} // namespace gridlens
