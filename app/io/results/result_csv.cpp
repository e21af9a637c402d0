#include "app/io/results/result_csv.hpp"

#include "app/io/csv_field.hpp"
#include "app/io/results/names.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

using namespace io;

constexpr const char* heading =
    "result,label,measure,work_group,state,median_ns,low_ns,high_ns,repeats,mark,bytes,device,origin,file,"
    "image,width,height,depth,format,steps,transfer,cache,clock,date,notes,samples_ns,round_trips,"
    "device_index,driver,source_hash\r\n";

std::string time(double nanoseconds) {
    return formatFixed(std::max(nanoseconds, 0.0), 0);
}

struct Row {
    const char* measure = "kernel";
    Timing time;
    ResultState state = ResultState::Measured;
    Message reason;
    std::string workGroup;
    const char* mark = "";
    std::uint64_t bytes = 0;
};

/// The rows of one result.
class Rows {
public:
    Rows(std::string& csv, const char* result, std::string label, const Conditions& conditions)
        : csv_(csv), result_(result), label_(std::move(label)), conditions_(conditions) {}

    void add(const Row& row) { add(row, conditions_.image.shape); }

    /// Adds a row for a time of which only the median is kept, unless it is 0, which means unknown.
    void addMedian(const char* measure, double nanoseconds) {
        if (nanoseconds > 0) {
            add({measure, {nanoseconds}});
        }
    }

    void addIfTimed(const char* measure, const Timing& timing, const ImageShape& shape,
                    std::uint64_t bytes = 0) {
        if (timing.repeats > 0) {
            add({.measure = measure, .time = timing, .bytes = bytes}, shape);
        }
    }

private:
    void add(const Row& row, const ImageShape& shape) {
        const Conditions& how = conditions_;
        std::vector<std::string> steps(how.ran.size());
        std::ranges::transform(how.ran, steps.begin(), stepText);
        std::vector<std::string> hashes;
        for (const Step& step : how.ran) {
            if (std::string hash = sourceHash(step.values); !hash.empty()) {
                hashes.push_back(std::move(hash));
            }
        }
        std::vector<std::string> notes(how.notes.size());
        std::ranges::transform(how.notes, notes.begin(), &Message::english);
        std::vector<std::string> samples(row.time.samples.size());
        std::ranges::transform(row.time.samples, samples.begin(), time);
        const bool timed = row.state == ResultState::Measured || row.state == ResultState::Dropped;
        const bool repeated = row.time.repeats > 0;
        const auto known = [](std::uint64_t count) { return count > 0 ? std::to_string(count) : ""; };
        std::vector<std::string> fields{result_,
                                        label_,
                                        row.measure,
                                        row.workGroup,
                                        nameIn(stateNames, row.state),
                                        timed ? time(row.time.median) : "",
                                        repeated ? time(row.time.low) : "",
                                        repeated ? time(row.time.high) : "",
                                        known(row.time.repeats),
                                        row.mark,
                                        known(row.bytes),
                                        how.device.name,
                                        nameIn(originNames, how.origin.kind),
                                        how.origin.file,
                                        how.image.shareableName(),
                                        known(shape.width),
                                        known(shape.height),
                                        shape.width > 0 ? known(shape.depth) : "",
                                        shape.width > 0 ? shape.format.name() : "",
                                        join(steps, " "),
                                        transferModeName(how.transfer),
                                        nameIn(cacheNames, how.coldCache),
                                        nameIn(clockNames, how.clock),
                                        dateText(how.date).toStdString(),
                                        row.reason.empty() ? join(notes, " ") : row.reason.english(),
                                        join(samples, " "),
                                        how.roundTrips ? "true" : "false",
                                        std::to_string(how.device.index),
                                        how.device.driverVersion,
                                        join(hashes, " ")};
        std::ranges::transform(fields, fields.begin(), csvField);
        csv_ += join(fields, ",") + "\r\n";
    }

    std::string& csv_;
    const char* result_;
    std::string label_;
    const Conditions& conditions_;
};

void addSweep(std::string& csv, const Sweep& sweep) {
    Rows rows(csv, "sweep", "", sweep.conditions);
    const auto addCell = [&](const SweepCell& cell) {
        const char* tied = sweep.isTied(cell) ? "tied" : "";
        rows.add({"kernel", cell.kernel, cell.state, cell.reason, cell.workGroup.text(),
                  &cell == sweep.best() ? "best" : tied, sweep.bytes});
    };
    std::ranges::for_each(sweep.cells, addCell);
    addCell(sweep.driver);
    rows.addMedian("floor", sweep.floorNs);
}

} // namespace

QByteArray resultsCsv(const ResultSet& results) {
    std::string csv = heading;
    for (const RunResult& run : results.runs) {
        Rows rows(csv, "run", run.label, run.conditions);
        const std::vector<Step>& steps = run.conditions.ran;
        rows.add({run.onHost ? "host" : "kernel", run.kernel, run.state,
                  run.wrong.empty() ? run.reason : run.wrong,
                  steps.size() == 1 && !run.onHost ? steps[0].workGroup.text() : "",
                  run.wrong.empty() ? "" : "wrong", run.bytes});
        rows.addMedian("upload", run.uploadNs);
        rows.addMedian("download", run.downloadNs);
        rows.addMedian("floor", run.floorNs);
    }
    for (const Sweep& sweep : results.sweeps) {
        addSweep(csv, sweep);
    }
    for (const SizeSeries& series : results.series) {
        Rows rows(csv, "series", "", series.conditions);
        for (const SizePoint& point : series.points) {
            rows.addIfTimed("kernel", point.kernel, point.shape);
            rows.addIfTimed("round_trip", point.roundTrip, point.shape);
            rows.addIfTimed("host", point.host, point.shape);
        }
    }
    for (const DeviceProfile& profile : results.profiles) {
        Rows rows(csv, "profile", "", profile.conditions);
        const ImageShape& shape = profile.conditions.image.shape;
        rows.addIfTimed("copy", profile.copy, shape, 2 * profile.bytes);
        rows.addIfTimed("upload", profile.upload, shape, profile.bytes);
        rows.addIfTimed("download", profile.download, shape, profile.bytes);
        rows.addIfTimed("launch", profile.launch, {});
    }
    return QByteArray::fromStdString(csv);
}

} // namespace gridlens
