#include "app/io/pipelines/pipeline_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/images/step_images.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/samples/samples.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cfloat>
#include <filesystem>

namespace gridlens {
namespace {

using namespace io;

constexpr int pipelineFormat = 1;

/// A number or a string as text, since people write 256 and "256" alike.
std::string wordOf(const JsonField& field) {
    if (!field.isNumber() && !field.isText()) {
        field.refuse(Message(GRIDLENS_TEXT("a number or text")));
    }
    return field.isNumber() ? formatNumber(field.number(-DBL_MAX, DBL_MAX)) : trimmed(field.lines());
}

PipelineStep pipelineStepOf(const JsonField& json) {
    refuseOtherKeys(json, {"op", "values", "variant", "wg", "enabled"},
                    Message(GRIDLENS_TEXT(" An operation's own keys go into \"values\".")));
    const Operation& operation = atPlaceOf(
        json["op"], [&]() -> const Operation& { return findOperation(trimmed(json["op"].text())); });
    Step step{.operation = operation.name, .variant = trimmed(json["variant"].orElse("auto").text())};
    if (step.variant != autoVariant) {
        atPlaceOf(json["variant"], [&] { operation.variant(step.variant); });
    }
    step.workGroup =
        atPlaceOf(json["wg"], [&] { return WorkGroup::parse(wordOf(json["wg"].orElse("auto"))); });
    for (const std::string& key : json["values"].keys(mostKeys)) {
        const JsonField field = json["values"][QString::fromStdString(key)];
        if (key == "variant" || key == "wg") {
            throw fileError(
                Message(GRIDLENS_TEXT("at %1: It belongs beside \"values\", not in it."), field.place()));
        }
        step.values[key] = key == sourceKey && operation.takesSource()
                               ? field.lines()
                               : atPlaceOf(field, [&] { return operation.parseValue(key, wordOf(field)); });
    }
    return {step, json["enabled"].orElse(true).flag()};
}

std::filesystem::path folderOf(const QString& path) {
    // Links are resolved, because ".." is relative to a link's target.
    return std::filesystem::weakly_canonical(std::filesystem::absolute(toNativePath(path)).parent_path());
}

Pipeline pipelineFrom(const QByteArray& bytes, const QString& path) {
    const JsonField root(parseJsonObject(bytes));
    const bool saysSo = root["type"].isText() && root["type"].text() == "pipeline";
    if (!saysSo && (root["device"] || root["runs"] || (!root["steps"] && !root["type"]))) {
        throw fileError(
            Message(GRIDLENS_TEXT("it is not a pipeline file, which is an object with \"format\", "
                                  "\"type\" and \"steps\".")));
    }
    refuseNewerFormat(root["format"], pipelineFormat);
    root["type"].orElse("pipeline").choice({"pipeline"});
    refuseOtherKeys(root, {"format", "type", "steps"});
    return pipelineIn(root["steps"], path);
}

QByteArray jsonText(const Value& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return QByteArray::fromStdString(formatNumber(*number));
    }
    const QString text = QString::fromStdString(valueText(value));
    if (text.toStdString() != valueText(value)) {
        throw fileError(
            Message(GRIDLENS_TEXT("the name “%1” is not UTF-8, which JSON needs."), text.toStdString()));
    }
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// The path to store for a file: relative if in or below `folder`, so that it moves along, else absolute.
std::string pathFrom(const std::filesystem::path& folder, const std::string& name) {
    const std::filesystem::path whole =
        folderOf(fromNativePath(name)) / std::filesystem::path(name).filename();
    const std::string relative = whole.lexically_relative(folder).generic_string();
    if (relative.empty() || relative.starts_with("../")) {
        return whole.generic_string();
    }
    return isSampleName(relative) ? "./" + relative : relative;
}

/// A step as JSON, on one line but for a kernel's text, with its keys in a natural order.
QByteArray stepLine(PipelineStep entry, const QString& path) {
    forEachFileName(entry.step, [&](Value& name, Parameter::Kind kind) {
        if (kind == Parameter::Kind::Source || !namesSample(fromNativePath(valueText(name)))) {
            name = pathFrom(folderOf(path), valueText(name));
        }
    });
    QByteArrayList values;
    for (const auto& [key, value] : withoutSource(entry.step.values)) {
        values << jsonText(key) + ": " + jsonText(value);
    }
    if (const auto source = entry.step.values.find(sourceKey); source != entry.step.values.end()) {
        QByteArrayList lines;
        for (const std::string& line : split(valueText(source->second), '\n')) {
            lines << "\n      " + jsonText(line);
        }
        values << jsonText(sourceKey) + ": [" + lines.join(',') + "\n    ]";
    }
    return "    {\"op\": " + jsonText(entry.step.operation) + ", \"values\": {" + values.join(", ") +
           "}, \"variant\": " + jsonText(entry.step.variant) +
           ", \"wg\": " + jsonText(entry.step.workGroup.text()) +
           ", \"enabled\": " + (entry.enabled ? "true}" : "false}");
}

} // namespace

Pipeline pipelineIn(const JsonField& steps, const QString& path) {
    Pipeline pipeline;
    for (const JsonField& item : steps.items(mostPipelineSteps)) {
        Step& step = pipeline.emplace_back(pipelineStepOf(item)).step;
        forEachFileName(step, [&](Value& name, Parameter::Kind kind) {
            if (kind == Parameter::Kind::Source || !isSampleName(valueText(name))) {
                name = (folderOf(path) / valueText(name)).lexically_normal().string();
            }
        });
    }
    if (pipeline.empty()) {
        steps.refuse(Message(GRIDLENS_TEXT("a list of at least one step")));
    }
    return pipeline;
}

bool looksLikePipelineFile(const QString& path) {
    const QString start = startOfJsonFile(path);
    const bool hasResults = start.contains("\"device\"") || start.contains("_ns\"");
    static const QRegularExpression type(R"("type"\s*:\s*"pipeline")");
    return start.contains(type) ||
           (!hasResults && (start.contains("\"pipeline\"") || start.contains("\"steps\"")));
}

Pipeline readPipelineFile(const QString& path) {
    return namingFailures(cannotOpen, nameOf(path), [&] { return pipelineFrom(readJsonBytes(path), path); });
}

Pipeline decodePipeline(const QByteArray& bytes, const QString& path) {
    return namingFailures(cannotOpen, nameOf(path), [&] { return pipelineFrom(bytes, path); });
}

QByteArray encodePipeline(const Pipeline& pipeline, const QString& path) {
    return namingFailures(cannotSave, nameOf(path), [&] {
        QByteArrayList lines;
        for (const PipelineStep& entry : pipeline) {
            lines << stepLine(entry, path);
        }
        QByteArray bytes = "{\n  \"format\": " + QByteArray::number(pipelineFormat) +
                           ",\n  \"type\": \"pipeline\",\n  \"steps\": [\n" + lines.join(",\n") +
                           "\n  ]\n}\n";
        pipelineFrom(bytes, path); // refuses what could not be opened again
        return bytes;
    });
}

void writePipelineFile(const QString& path, const Pipeline& pipeline) {
    saveBytes(path, encodePipeline(pipeline, path));
}

} // namespace gridlens
