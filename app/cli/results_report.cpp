#include "app/cli/results_report.hpp"

#include "app/cli/output.hpp"
#include "app/io/results/result_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/device_words.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/contenders.hpp"

#include <cmath>
#include <iostream>
#include <map>

namespace gridlens::cli {
namespace {

using Devices = std::vector<DeviceInfo>;

std::string deviceOf(const Conditions& conditions, const Devices& devices) {
    return distinctName(conditions.device, devices) +
           (conditions.origin.kind == Origin::Kind::Recorded ? " (recorded)" : "");
}

std::string operationsOf(const Conditions& conditions) {
    std::vector<std::string> steps;
    for (const Step& step : withoutIdleValues(conditions.ran, conditions.image.shape)) {
        const std::string hash = sourceHash(step.values);
        steps.push_back(stepText({step.operation, step.values}) + (hash.empty() ? "" : " #" + hash));
    }
    return join(steps, " ");
}

std::string headingOf(const Conditions& conditions, const Devices& devices) {
    return trimmed(deviceOf(conditions, devices) + ": " + operationsOf(conditions));
}

std::string imageOf(const Conditions& conditions) {
    const ImageIdentity& image = conditions.image;
    return " on " + (image.shape.width > 0 ? trimmed(image.shareableName() + " " + describe(image.shape))
                                           : "an unknown image");
}

std::string timeOrNothing(double nanoseconds) {
    return nanoseconds > 0 ? formatDuration(nanoseconds) : "";
}

std::string ratioOrNothing(double nanoseconds, double reference) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.2fx", nanoseconds / reference);
    return nanoseconds > 0 && reference > 0 ? text.data() : "";
}

/// The name that the user gave a run, or else how it ran.
std::string runNameOf(const RunResult& run) {
    std::vector<std::string> launches;
    launches.reserve(run.conditions.ran.size());
    for (const Step& step : run.conditions.ran) {
        launches.push_back(step.variant + " " + step.workGroup.text());
    }
    const bool repeatsSteps = givenName(run).empty() && run.label.find('=') != std::string::npos;
    return run.label.empty() || repeatsSteps ? join(launches, ", ") : run.label;
}

std::string settingsOf(const Conditions& conditions) {
    return transferModeName(conditions.transfer) + std::string(conditions.coldCache ? ", cold" : "") +
           (conditions.roundTrips ? ", round trips" : "") + (conditions.isFused ? ", fused" : "");
}

/// The device, the steps, the image, the file and the settings each get a column if they differ, and go into
/// the heading if not.
void printRunTable(const std::vector<const RunResult*>& runs, const Devices& devices) {
    std::vector<Row> rows{{"Device", "Steps", "Image", "File", "Settings", "Run", "Time", "To fastest",
                           "To floor", "Upload", "Download", "Floor", ""}};
    double fastest = 0;
    for (const RunResult* run : runs) {
        const double time = run->wrong.empty() ? run->kernel.median : 0;
        fastest = time > 0 && (fastest == 0 || time < fastest) ? time : fastest;
    }
    for (const RunResult* run : runs) {
        const double time = run->kernel.median;
        rows.push_back(
            {deviceOf(run->conditions, devices), operationsOf(run->conditions),
             imageOf(run->conditions).substr(4), run->conditions.origin.file, settingsOf(run->conditions),
             runNameOf(*run), (run->state == ResultState::Dropped ? "about " : "") + timeOrNothing(time),
             ratioOrNothing(run->wrong.empty() ? time : 0, fastest), ratioOrNothing(time, run->floorNs),
             timeOrNothing(run->uploadNs), timeOrNothing(run->downloadNs), timeOrNothing(run->floorNs),
             (run->wrong.empty() ? run->reason : run->wrong).english()});
    }
    std::string heading;
    std::size_t column = 0;
    for (const auto& [before, after] : {std::pair("", ":"), std::pair(" ", ""), std::pair(" on ", ""),
                                        std::pair(", from ", ""), std::pair(" (", ")")}) {
        const std::string first = rows[1][column];
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return row[column] == first; })) {
            heading += first.empty() ? "" : before + first + after;
            std::ranges::for_each(
                rows, [&](Row& row) { row.erase(row.begin() + static_cast<std::ptrdiff_t>(column)); });
        } else {
            ++column;
        }
    }
    std::cout << trimmed(heading) << '\n';
    printTable(rows, {column + 1, column + 2, column + 3, column + 4, column + 5, column + 6});
    std::cout << '\n';
}

void printRuns(const std::vector<RunResult>& runs, const Devices& devices, const std::string& axes) {
    std::vector<std::vector<const RunResult*>> tables;
    std::map<std::string, std::size_t> tableOfKey;
    for (const RunResult& run : runs) {
        const ImageIdentity& image = run.conditions.image;
        // An image of unknown content is like no other.
        const std::string content = image.fingerprint.empty() ? "#" + std::to_string(tables.size())
                                                              : image.fingerprint + describe(image.shape);
        std::string key = axes == "one" ? "" : content;
        for (const Step& step : run.conditions.ran) {
            key += axes == "operation" ? "\n" + step.operation : "";
        }
        const std::size_t index = tableOfKey.emplace(key, tables.size()).first->second;
        tables.resize(std::max(tables.size(), index + 1));
        tables[index].push_back(&run);
    }
    for (const auto& table : tables) {
        printRunTable(table, devices);
    }
}

void printSeries(const SizeSeries& series, const Devices& devices) {
    std::cout << headingOf(series.conditions, devices) << " by image size\n";
    std::vector<Row> rows{{"Image", "Kernel", "Round trip", "Host", "Round trip to host"}};
    for (const SizePoint& point : series.points) {
        rows.push_back({describe(point.shape), timeOrNothing(point.kernel.median),
                        timeOrNothing(point.roundTrip.median), timeOrNothing(point.host.median),
                        ratioOrNothing(point.roundTrip.median, point.host.median)});
    }
    printTable(rows, {1, 2, 3, 4});
    const std::optional<double> pixels = series.breakEvenPixels();
    std::cout << (pixels ? "The device pays from about " + formatCount(std::llround(*pixels)) + " pixels."
                         : "The device does not pay at the largest size.")
              << "\n\n";
}

} // namespace

void printResultsAsJson(const ResultSet& results) {
    printJson(encodeOpenableResults(results, "standard output"));
}

void printResultsAsTable(const ResultSet& results, const std::string& axes) {
    const Devices devices = results.devices();
    printRuns(results.runs, devices, axes);
    for (const Sweep& sweep : results.sweeps) {
        std::cout << headingOf(sweep.conditions, devices) << imageOf(sweep.conditions)
                  << " by work-group size\n";
        if (const SweepCell* best = sweep.best()) {
            std::cout << "The best for " << sweep.conditions.ran.front().variant << " is "
                      << best->workGroup.text() << " in " << formatDuration(best->kernel.median) << "; "
                      << sweep.tied().size() - 1 << " more tied with it.\n";
        }
        for (const Message& notice : sweep.conditions.notes) {
            std::cout << notice.english() << '\n';
        }
        std::cout << '\n';
    }
    for (const SizeSeries& series : results.series) {
        printSeries(series, devices);
    }
    for (const DeviceProfile& profile : results.profiles) {
        std::cout << headingOf(profile.conditions, devices) << " speeds\n";
        for (const DeviceFact& fact : describeSpeeds(profile).facts) {
            std::cout << fact.name.english() << ": " << fact.value.english() << '\n';
        }
        std::cout << '\n';
    }
}

} // namespace gridlens::cli
