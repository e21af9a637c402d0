#include "app/io/results/from_json.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/results/names.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace gridlens::io {
namespace {

// Far above anything real, and small enough that sums and products of a few cannot overflow.
constexpr double longestNs = 1e15;
constexpr double mostBytes = 1e16;
constexpr double mostUnits = 2e6;
constexpr qsizetype mostSamples = 1'000'000;
constexpr qsizetype mostCommands = 100'000;
constexpr qsizetype mostItems = 2000; ///< of any other list

template <typename Read>
auto listOf(const JsonField& list, const Read& read, qsizetype most = mostItems) {
    std::vector<std::invoke_result_t<Read, JsonField>> values;
    std::ranges::transform(list.items(most), std::back_inserter(values), read);
    return values;
}

template <typename Enum, std::size_t Count>
Enum named(const JsonField& field, const std::array<const char*, Count>& names) {
    return static_cast<Enum>(field.orElse(names[0]).choice({names.begin(), names.end()}));
}

std::string textOrNothing(const JsonField& field) {
    return field.orElse("").text();
}

double timeOf(const JsonField& field, double least = 0) {
    return std::round(field.number(least, longestNs));
}

std::uint64_t bytesOf(const JsonField& field) {
    return field.orElse(0).whole(0, mostBytes);
}

unsigned unitsOf(const JsonField& field, int least) {
    return static_cast<unsigned>(field.orElse(least).whole(least, mostUnits));
}

Size3 sidesOf(const JsonField& field, int least, double most) {
    Size3 sides;
    sides.fill(least);
    std::ranges::transform(field.items(3), sides.begin(),
                           [&](const JsonField& side) { return side.whole(least, most); });
    return sides;
}

DeviceInfo deviceOf(const JsonField& json) {
    constexpr std::array types{DeviceType::Gpu, DeviceType::Cpu, DeviceType::Other};
    std::vector<std::string> typeNames(types.size());
    std::ranges::transform(types, typeNames.begin(), deviceTypeName);
    return {.index = static_cast<int>(unitsOf(json["index"], 0)),
            .name = json["name"].text(),
            .platform = textOrNothing(json["platform"]),
            .driverVersion = textOrNothing(json["driver"]),
            .type = types.at(json["type"].orElse("other").choice(typeNames)),
            .maxWorkGroup = json["max_work_group"].orElse(1).whole(1, mostBytes),
            .maxWorkItems = sidesOf(json["max_work_items"], 1, mostBytes),
            .computeUnits = unitsOf(json["compute_units"], 0),
            .clockMegahertz = unitsOf(json["clock_mhz"], 0),
            .memoryBytes = bytesOf(json["memory_bytes"]),
            .maxBufferBytes = bytesOf(json["max_buffer_bytes"]),
            .sharesHostMemory = json["shares_host_memory"].flag(),
            .localMemoryBytes = bytesOf(json["local_memory_bytes"]),
            .maxImageObject = sidesOf(json["max_image_object"], 0, mostBytes),
            .vendor = textOrNothing(json["vendor"]),
            .platformVersion = textOrNothing(json["platform_version"]),
            .openClVersion = textOrNothing(json["opencl_version"]),
            .languageVersion = textOrNothing(json["language_version"]),
            .cacheBytes = bytesOf(json["cache_bytes"]),
            .cacheLineBytes = unitsOf(json["cache_line_bytes"], 0),
            .constantMemoryBytes = bytesOf(json["constant_memory_bytes"]),
            .hasOwnLocalMemory = json["own_local_memory"].flag(),
            .correctsErrors = json["corrects_errors"].flag(),
            .timerResolutionNs = json["timer_resolution_ns"].orElse(0).whole(0, longestNs),
            .extensions = listOf(json["extensions"], std::mem_fn(&JsonField::text)),
            .warpWidth = static_cast<unsigned>(json["warp_width"].orElse(32).whole(1, 1024))};
}

ImageShape shapeOf(const JsonField& json) {
    const auto side = [](const JsonField& field) { return static_cast<int>(field.whole(1, maxImageSide)); };
    const ImageShape shape{
        side(json["width"]), side(json["height"]), side(json["depth"].orElse(1)),
        json["format"].parsed(parsePixelFormat, Message(GRIDLENS_TEXT("a pixel format such as rgb8")))};
    if (SizePoint{shape}.pixels() > maxImagePixels) {
        json.refuse(Message(GRIDLENS_TEXT("at most %1 pixels"), formatCount(maxImagePixels)));
    }
    return shape;
}

WorkGroup groupOf(const JsonField& field) {
    return field.parsed(WorkGroup::parse, Message(GRIDLENS_TEXT("a work-group size such as 32x4")));
}

Step stepOf(const std::string& operation, const JsonField& json) {
    Step step{.operation = operation,
              .variant = json["variant"].orElse("auto").text(),
              .workGroup = groupOf(json["wg"].orElse("auto"))};
    for (const std::string& key : json["values"].keys(mostItems)) {
        const JsonField value = json["values"][QString::fromStdString(key)];
        step.values[key] = value.isText() ? Value(value.text()) : Value(value.number(-DBL_MAX, DBL_MAX));
    }
    step.values = withoutSource(step.values); // a result brings no code to run
    return step;
}

Step stepAsRan(const JsonField& json) {
    Step step = stepOf(json["op"].text(), json);
    step.values = withoutFolders(step.values);
    if (const JsonField hash = json["source_hash"]) {
        step.values[sourceHashKey] = hash.text();
    }
    if (step.operation == "convolve") {
        step.values.try_emplace("normalize", "auto"); // a file may be older than this key
    }
    return step;
}

std::chrono::sys_seconds dateOf(const JsonField& field) {
    if (!field) {
        return {};
    }
    const QDateTime date = QDateTime::fromString(QString::fromStdString(field.text()), Qt::ISODate);
    if (!date.isValid() || date.date().year() < 1970 || date.date().year() > 2200) {
        field.refuse(Message(GRIDLENS_TEXT("a date such as 2026-12-24T18:00:00Z")));
    }
    return std::chrono::sys_seconds(std::chrono::seconds(date.toSecsSinceEpoch()));
}

Conditions conditionsOf(const JsonField& json, bool needsAStep = true) {
    Conditions conditions{
        .device = deviceOf(json["device"]),
        .transfer = json["transfer"].orElse("auto").parsed(
            parseTransferMode, Message(GRIDLENS_TEXT("a transfer mode such as pinned"))),
        .coldCache = named<bool>(json["cache"], cacheNames),
        .roundTrips = json["round_trips"].flag(),
        .clock = named<ClockSource>(json["clock"], clockNames),
        .date = dateOf(json["date"]),
        .notes = listOf(json["notes"], [](const JsonField& note) { return Message::verbatim(note.text()); }),
        .origin = {json["recorded"].flag() ? Origin::Kind::Recorded : Origin::Kind::Imported},
        .isFused = json["fused"].flag()};
    if (const JsonField input = json["input"]) {
        conditions.image = {textOrNothing(json["input_name"]), shapeOf(input),
                            textOrNothing(json["input_fingerprint"])};
    }
    for (const JsonField& step : json["steps"].items(mostItems)) {
        const std::string operation = step["op"].text();
        conditions.ran.push_back(stepAsRan(step));
        conditions.asked.push_back(stepOf(operation, step["asked"] ? step["asked"] : step));
    }
    if (needsAStep && conditions.ran.empty()) {
        conditions.asked = conditions.ran = {{.operation = "unknown"}};
        conditions.image.fingerprint.clear(); // so that it is like for like with nothing
    }
    return conditions;
}

/// Reads the timing called `name`. It has 0 repeats if the time is missing.
Timing timingOf(const JsonField& json, const QString& name, double least) {
    if (!json[name + "_ns"]) {
        return {};
    }
    const auto time = [&](const JsonField& field) { return timeOf(field, least); };
    Timing timing{.median = time(json[name + "_ns"]),
                  .samples = listOf(json[name + "_samples_ns"], time, mostSamples)};
    // In files of the first release, the interval of several steps may reach below 0.
    std::vector<double> ends = listOf(
        json[name + "_interval_ns"],
        [&](const JsonField& end) { return std::max(std::round(end.number(-longestNs, longestNs)), least); },
        2);
    ends.push_back(timing.median);
    timing.low = std::ranges::min(ends);
    timing.high = std::ranges::max(ends);
    timing.repeats = static_cast<int>(timing.samples.empty() ? json["repeats"].orElse(1).whole(1, mostSamples)
                                                             : timing.samples.size());
    return timing;
}

/// Reads the state of a run or of a sweep's cell.
template <typename Result>
void readState(const JsonField& json, Result& result) {
    if (const JsonField reason = json["unavailable"]) {
        result.state = ResultState::Unavailable;
        result.reason = Message::verbatim(reason.text());
    } else if (!json["waiting"].flag()) {
        result.kernel.median = timeOf(json["kernel_ns"], 1);
        result.state = json["dropped"].flag() ? ResultState::Dropped : ResultState::Measured;
        if (result.state == ResultState::Measured) {
            result.kernel = timingOf(json, "kernel", 1);
        }
    }
}

Command commandOf(const JsonField& json, std::size_t steps) {
    const auto from = [&](const char* key, std::uint64_t least) {
        return json[key].whole(static_cast<double>(least), longestNs);
    };
    Command command{.kind = named<Command::Kind>(json["kind"], commandNames),
                    .step = json["step"].orElse(0).whole(0, static_cast<double>(steps - 1)),
                    .name = json["name"].text(),
                    .queued = from("queued_ns", 0)};
    command.submitted = from("submitted_ns", command.queued);
    command.start = from("start_ns", command.submitted);
    command.end = from("end_ns", command.start);
    return command;
}

std::string labelWithoutFolders(const std::string& label, const std::vector<Step>& steps) {
    QString text = QString::fromStdString(label);
    for (const Step& step : steps) {
        for (const auto& [key, value] : step.values) {
            if (const std::string path = valueText(value); path != baseName(path)) {
                text.replace(QString::fromStdString(path), QString::fromStdString(baseName(path)));
            }
        }
    }
    return text.toStdString();
}

RunResult runOf(const JsonField& json) {
    RunResult run{.conditions = conditionsOf(json),
                  .onHost = json["host"].flag(),
                  .uploadNs = timeOf(json["upload_ns"].orElse(0)),
                  .downloadNs = timeOf(json["download_ns"].orElse(0)),
                  .floorNs = timeOf(json["floor_ns"].orElse(0)),
                  .bytes = bytesOf(json["bytes"])};
    readState(json, run);
    const std::vector<Step>& steps = run.conditions.ran;
    run.commands = listOf(
        json["commands"], [&](const JsonField& command) { return commandOf(command, steps.size()); },
        mostCommands);
    if (!json["bytes"]) {
        for (const JsonField& step : json["steps"].items(mostItems)) {
            run.bytes = std::min(run.bytes + bytesOf(step["bytes"]), static_cast<std::uint64_t>(mostBytes));
        }
    }
    std::vector<std::string> texts(steps.size());
    std::ranges::transform(steps, texts.begin(), stepText);
    run.label = json["label"].orElse(QString::fromStdString(join(texts, " "))).text();
    run.label = labelWithoutFolders(run.label, run.conditions.asked);
    if (const JsonField wrong = json["wrong"]) {
        run.wrong = Message::verbatim(wrong.text());
    }
    return run;
}

Sweep sweepOf(const JsonField& json) {
    Sweep sweep{.conditions = conditionsOf(json),
                .oneDimensional = json["one_dimensional"].flag(),
                .floorNs = timeOf(json["floor_ns"].orElse(0)),
                .bytes = bytesOf(json["bytes"])};
    for (const JsonField& item : json["cells"].items(mostItems)) {
        SweepCell cell{.workGroup = groupOf(item["wg"]), .added = item["added"].flag()};
        if (cell.workGroup.mode == WorkGroup::Mode::Driver) {
            readState(item, sweep.driver);
            continue;
        }
        if (cell.workGroup.mode == WorkGroup::Mode::Auto ||
            std::ranges::count(sweep.cells, cell.workGroup, &SweepCell::workGroup) > 0) {
            item["wg"].refuse(Message(GRIDLENS_TEXT("a size that no other cell has")));
        }
        readState(item, cell);
        sweep.cells.push_back(std::move(cell));
    }
    if (sweep.cells.empty()) {
        json["cells"].refuse(Message(GRIDLENS_TEXT("a list of at least one size")));
    }
    if (const JsonField driver = json["driver"]) {
        readState(driver, sweep.driver);
    }
    return sweep;
}

SizeSeries seriesOf(const JsonField& json) {
    SizeSeries series{conditionsOf(json)};
    for (const JsonField& item : json["points"].items(mostItems)) {
        SizePoint point{shapeOf(item), timingOf(item, "kernel", 1), timingOf(item, "round_trip", 1),
                        timingOf(item, "host", 0)};
        if (!series.points.empty() && point.pixels() <= series.points.back().pixels()) {
            item.refuse(Message(GRIDLENS_TEXT("larger than the point before")));
        }
        series.points.push_back(std::move(point));
    }
    return series;
}

DeviceProfile deviceProfileOf(const JsonField& json) {
    return {conditionsOf(json, false),   bytesOf(json["bytes"]),        timingOf(json, "copy", 0),
            timingOf(json, "upload", 0), timingOf(json, "download", 0), timingOf(json, "launch", 0)};
}

} // namespace

ResultSet resultsFromJson(const QJsonObject& json) {
    const JsonField root(json);
    ResultSet results;
    if (root["format"]) {
        refuseNewerFormat(root["format"], resultFormat);
        if (root["cells"]) {
            results.sweeps = {sweepOf(root)};
        } else if (root["steps"]) {
            results.runs = {runOf(root)};
        } else {
            results = {listOf(root["runs"], runOf, mostResults), listOf(root["sweeps"], sweepOf, mostResults),
                       listOf(root["series"], seriesOf, mostResults),
                       listOf(root["profiles"], deviceProfileOf, mostResults)};
        }
    }
    if (results.empty()) {
        throw fileError(Message(GRIDLENS_TEXT("it holds no results. Gridlens opens its own result files, and "
                                              "what run and sweep print with --json.")));
    }
    return results;
}

} // namespace gridlens::io
