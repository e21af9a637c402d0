#include "app/cli/results_report.hpp"

#include "app/cli/output.hpp"
#include "app/io/results/result_file.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/device_words.hpp"
#include "gpu/operations/step_text.hpp"

#include <cmath>
#include <iostream>

namespace gridlens::cli {
namespace {

using Devices = std::vector<DeviceInfo>;

std::string headingOf(const Conditions& conditions, const Devices& devices) {
    std::string heading = distinctName(conditions.device, devices);
    heading += conditions.origin.kind == Origin::Kind::Recorded ? " (recorded):" : ":";
    for (const Step& step : conditions.ran) {
        heading += " " + stepText({step.operation, step.values});
        if (const std::string hash = sourceHash(step.values); !hash.empty()) {
            heading += " #" + hash;
        }
    }
    return heading;
}

std::string imageOf(const Conditions& conditions) {
    const ImageIdentity& image = conditions.image;
    return " on " + (image.shape.width > 0 ? trimmed(image.shareableName() + " " + describe(image.shape))
                                           : "an unknown image");
}

std::string timeOrNothing(double nanoseconds) {
    return nanoseconds > 0 ? formatDuration(nanoseconds) : "";
}

Row rowOf(const RunResult& run) {
    const std::string about = run.state == ResultState::Dropped ? "about " : "";
    return {run.label,
            about + timeOrNothing(run.kernel.median),
            timeOrNothing(run.uploadNs),
            timeOrNothing(run.downloadNs),
            timeOrNothing(run.floorNs),
            (run.wrong.empty() ? run.reason : run.wrong).english()};
}

void printRuns(const std::vector<RunResult>& runs, const Devices& devices) {
    for (auto run = runs.begin(); run != runs.end();) {
        const Conditions& first = run->conditions;
        std::cout << headingOf(first, devices) << imageOf(first) << '\n';
        std::vector<Row> rows{{"Run", "Time", "Upload", "Download", "Floor", ""}, rowOf(*run)};
        for (++run; run != runs.end() && likeForLike(first, run->conditions) &&
                    headingOf(first, devices) == headingOf(run->conditions, devices);
             ++run) {
            rows.push_back(rowOf(*run));
        }
        printTable(rows, {1, 2, 3, 4});
        std::cout << '\n';
    }
}

void printSeries(const SizeSeries& series, const Devices& devices) {
    std::cout << headingOf(series.conditions, devices) << " by image size\n";
    std::vector<Row> rows{{"Image", "Kernel", "Round trip", "Host"}};
    for (const SizePoint& point : series.points) {
        rows.push_back({describe(point.shape), timeOrNothing(point.kernel.median),
                        timeOrNothing(point.roundTrip.median), timeOrNothing(point.host.median)});
    }
    printTable(rows, {1, 2, 3});
    const std::optional<double> pixels = series.breakEvenPixels();
    std::cout << (pixels ? "The device pays from about " + formatCount(std::llround(*pixels)) + " pixels."
                         : "The device does not pay at the largest size.")
              << "\n\n";
}

} // namespace

void printResultsAsJson(const ResultSet& results) {
    printJson(encodeOpenableResults(results, "standard output"));
}

void printResultsAsTable(const ResultSet& results) {
    const Devices devices = results.devices();
    printRuns(results.runs, devices);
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
