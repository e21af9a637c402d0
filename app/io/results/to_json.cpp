#include "app/io/results/to_json.hpp"

#include <QJsonArray>

namespace gridlens::io {
namespace {

QJsonValue text(const std::string& value) {
    return QString::fromStdString(value);
}

QJsonValue whole(std::uint64_t value) {
    return static_cast<qint64>(value);
}

QJsonValue time(double nanoseconds) {
    return qRound64(nanoseconds);
}

template <typename Values, typename Convert>
QJsonArray arrayOf(const Values& values, const Convert& convert) {
    QJsonArray array;
    for (const auto& value : values) {
        array.append(convert(value));
    }
    return array;
}

QJsonObject choicesJson(const Step& step) {
    QJsonObject values;
    for (const auto& [key, value] : withoutFolders(withoutSource(step.values))) {
        const double* number = std::get_if<double>(&value);
        values[QString::fromStdString(key)] = number != nullptr ? *number : text(valueText(value));
    }
    return {{"values", values}, {"variant", text(step.variant)}, {"wg", text(step.workGroup.text())}};
}

QJsonObject conditionsJson(const Conditions& conditions) {
    QJsonArray steps;
    for (std::size_t i = 0; i < conditions.ran.size(); ++i) {
        QJsonObject step = choicesJson(conditions.ran[i]);
        step["op"] = text(conditions.ran[i].operation);
        if (const std::string hash = sourceHash(conditions.ran[i].values); !hash.empty()) {
            step["source_hash"] = text(hash);
        }
        if (i < conditions.asked.size()) {
            step["asked"] = choicesJson(conditions.asked[i]);
        }
        steps.append(step);
    }
    QJsonObject json{
        {"device", toJson(conditions.device)},
        {"steps", steps},
        {"transfer", text(transferModeName(conditions.transfer))},
        {"cache", nameIn(cacheNames, conditions.coldCache)},
        {"clock", nameIn(clockNames, conditions.clock)},
        {"notes", arrayOf(conditions.notes, [](const Message& note) { return text(note.english()); })},
        {"recorded", conditions.origin.kind == Origin::Kind::Recorded}};
    if (conditions.roundTrips) {
        json["round_trips"] = true;
    }
    if (conditions.isFused) {
        json["fused"] = true;
    }
    if (conditions.image.shape.width > 0) {
        json["input"] = toJson(conditions.image.shape);
        json["input_name"] = text(conditions.image.shareableName());
        json["input_fingerprint"] = text(conditions.image.fingerprint);
    }
    if (const QString date = dateText(conditions.date); !date.isEmpty()) {
        json["date"] = date;
    }
    return json;
}

void addTiming(QJsonObject& json, const QString& name, const Timing& timing) {
    if (timing.repeats > 0) {
        json[name + "_ns"] = time(timing.median);
        json[name + "_interval_ns"] = QJsonArray{time(timing.low), time(timing.high)};
        json[name + "_samples_ns"] = arrayOf(timing.samples, time);
    }
}

/// Adds the state of a run or of a sweep's cell.
template <typename Result>
void addState(QJsonObject& json, const Result& result) {
    if (result.state == ResultState::Unavailable) {
        json["unavailable"] = text(result.reason.english());
    } else if (result.state == ResultState::Waiting) {
        json["waiting"] = true;
    } else if (result.state == ResultState::Dropped) {
        json["dropped"] = true;
        json["kernel_ns"] = time(result.kernel.median);
    } else {
        addTiming(json, "kernel", result.kernel);
        json["repeats"] = result.kernel.repeats;
        json["steady"] = result.kernel.steady();
    }
}

QJsonObject commandJson(const Command& command) {
    return {{"kind", nameIn(commandNames, command.kind)},
            {"name", text(command.name)},
            {"step", whole(command.step)},
            {"queued_ns", whole(command.queued)},
            {"submitted_ns", whole(command.submitted)},
            {"start_ns", whole(command.start)},
            {"end_ns", whole(command.end)}};
}

QJsonObject cellJson(const SweepCell& cell) {
    QJsonObject json{{"wg", text(cell.workGroup.text())}};
    addState(json, cell);
    if (cell.added) {
        json["added"] = true;
    }
    return json;
}

QJsonObject pointJson(const SizePoint& point) {
    QJsonObject json = toJson(point.shape);
    addTiming(json, "kernel", point.kernel);
    addTiming(json, "round_trip", point.roundTrip);
    addTiming(json, "host", point.host);
    return json;
}

} // namespace

QJsonObject toJson(const DeviceInfo& device) {
    return {{"index", device.index},
            {"name", text(device.name)},
            {"type", text(deviceTypeName(device.type))},
            {"vendor", text(device.vendor)},
            {"platform", text(device.platform)},
            {"platform_version", text(device.platformVersion)},
            {"driver", text(device.driverVersion)},
            {"opencl_version", text(device.openClVersion)},
            {"language_version", text(device.languageVersion)},
            {"max_work_group", whole(device.maxWorkGroup)},
            {"max_work_items", arrayOf(device.maxWorkItems, whole)},
            {"max_image_object", arrayOf(device.maxImageObject, whole)},
            {"compute_units", whole(device.computeUnits)},
            {"clock_mhz", whole(device.clockMegahertz)},
            {"timer_resolution_ns", whole(device.timerResolutionNs)},
            {"memory_bytes", whole(device.memoryBytes)},
            {"max_buffer_bytes", whole(device.maxBufferBytes)},
            {"cache_bytes", whole(device.cacheBytes)},
            {"cache_line_bytes", whole(device.cacheLineBytes)},
            {"local_memory_bytes", whole(device.localMemoryBytes)},
            {"constant_memory_bytes", whole(device.constantMemoryBytes)},
            {"shares_host_memory", device.sharesHostMemory},
            {"own_local_memory", device.hasOwnLocalMemory},
            {"warp_width", whole(device.warpWidth)},
            {"corrects_errors", device.correctsErrors},
            {"extensions", arrayOf(device.extensions, text)}};
}

QJsonObject toJson(const ImageShape& shape) {
    return {{"width", shape.width},
            {"height", shape.height},
            {"depth", shape.depth},
            {"format", text(shape.format.name())}};
}

QJsonObject toJson(const RunResult& run) {
    QJsonObject json = conditionsJson(run.conditions);
    addState(json, run);
    json["label"] = text(run.label);
    json["host"] = run.onHost;
    if (!run.wrong.empty()) {
        json["wrong"] = text(run.wrong.english());
    }
    json["upload_ns"] = time(run.uploadNs);
    json["download_ns"] = time(run.downloadNs);
    json["floor_ns"] = time(run.floorNs);
    json["bytes"] = whole(run.bytes);
    json["commands"] = arrayOf(run.commands, commandJson);
    return json;
}

QJsonObject toJson(const Sweep& sweep) {
    QJsonObject json = conditionsJson(sweep.conditions);
    json["cells"] = arrayOf(sweep.cells, cellJson);
    json["driver"] = cellJson(sweep.driver);
    json["best"] = sweep.best() != nullptr ? text(sweep.best()->workGroup.text()) : QJsonValue();
    json["tied"] = arrayOf(sweep.tied(), [](const WorkGroup& group) { return text(group.text()); });
    json["one_dimensional"] = sweep.oneDimensional;
    json["floor_ns"] = time(sweep.floorNs);
    json["bytes"] = whole(sweep.bytes);
    return json;
}

QJsonObject toJson(const SizeSeries& series) {
    QJsonObject json = conditionsJson(series.conditions);
    json["points"] = arrayOf(series.points, pointJson);
    const std::optional<double> pixels = series.breakEvenPixels();
    json["break_even_pixels"] = pixels ? QJsonValue(qRound64(*pixels)) : QJsonValue();
    return json;
}

QJsonObject toJson(const DeviceProfile& profile) {
    QJsonObject json = conditionsJson(profile.conditions);
    json["bytes"] = whole(profile.bytes);
    addTiming(json, "copy", profile.copy);
    addTiming(json, "upload", profile.upload);
    addTiming(json, "download", profile.download);
    addTiming(json, "launch", profile.launch);
    return json;
}

} // namespace gridlens::io
