#include "app/cli/sweep_report.hpp"

#include "app/cli/output.hpp"
#include "app/io/results/to_json.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"

#include <algorithm>
#include <iostream>

namespace gridlens::cli {
namespace {

struct Unit {
    const char* name;
    double nanoseconds;
};

std::string gridText(const Sweep& sweep, const SweepCell& cell, const Unit& unit) {
    if (cell.state == ResultState::Unavailable) {
        return "-";
    }
    const double value = cell.kernel.median / unit.nanoseconds;
    const std::string number = formatFixed(value, (value < 99.95 ? 1 : 0) + (value < 9.995 ? 1 : 0));
    if (&cell == sweep.best()) {
        return "[" + number + "]";
    }
    return (sweep.isTied(cell) ? "*" : "") + ((cell.state == ResultState::Dropped ? "~" : "") + number);
}

void printGrid(const Sweep& sweep) {
    const SweepCell* best = sweep.best();
    const Unit unit = best != nullptr && best->kernel.median < 1e6 ? Unit{"µs", 1e3} : Unit{"ms", 1e6};
    std::vector<Row> rows{{""}};
    std::set<std::size_t> columns{0};
    for (const SweepCell& cell : sweep.cells) {
        const Size3& size = cell.workGroup.size;
        if (cell.added) {
            continue;
        }
        if (size[1] == 1) {
            columns.insert(columns.size());
            rows.front().push_back(std::to_string(size[0]));
        }
        if (size[0] == 1) {
            rows.push_back({std::to_string(size[1])});
        }
        rows.back().push_back(gridText(sweep, cell, unit));
    }
    std::cout << "Times in " << unit.name << ", with the width across and the height down:\n";
    printTable(rows, columns);
    std::cout << "[best]  *tied with it  ~dropped early, so rough  - unavailable\n\n";
}

std::string sentenceFor(const Sweep& sweep, const SweepCell& cell) {
    if (cell.state == ResultState::Unavailable) {
        return "unavailable. " + cell.reason.english();
    }
    return (cell.state == ResultState::Dropped ? "about " : "") + formatDuration(cell.kernel.median) +
           (sweep.isTied(cell) && &cell != sweep.best() ? ", tied with the best" : "");
}

} // namespace

void printSweepAsJson(const Sweep& sweep) {
    QJsonObject json = io::toJson(sweep);
    json["format"] = io::resultFormat;
    printJson(QJsonDocument(json));
}

void printSweepAsGrid(const Sweep& sweep) {
    const Conditions& conditions = sweep.conditions;
    std::cout << "Device  " << conditions.device.name << " (" << deviceTypeName(conditions.device.type)
              << ")\n"
              << "Input   " << describe(conditions.image.shape)
              << (conditions.coldCache ? ", cold" : ", warm") << " cache\n"
              << "Step    " << stepText(conditions.ran.front()) << "\n\n";
    printGrid(sweep);
    std::vector<Row> rows;
    if (const SweepCell* best = sweep.best()) {
        rows.push_back({"Best", best->workGroup.text() + " in " + formatDuration(best->kernel.median) +
                                    ", median of " + std::to_string(best->kernel.repeats) + "; " +
                                    std::to_string(sweep.tied().size() - 1) + " more tied with it"});
    }
    rows.push_back({"Driver's choice", sentenceFor(sweep, sweep.driver)});
    if (sweep.floorNs > 0) {
        rows.push_back({"Plain copy", formatDuration(sweep.floorNs)});
    }
    // Sizes above the device's limit all have the same reason, which is given once.
    const std::size_t limit = conditions.device.maxWorkGroup;
    for (const SweepCell& cell : sweep.cells) {
        if (cell.added || (cell.state == ResultState::Unavailable && product(cell.workGroup.size) <= limit)) {
            rows.push_back({cell.workGroup.text(), sentenceFor(sweep, cell)});
        }
    }
    rows.push_back({"Largest group", formatCount(limit) + " work-items on this device"});
    printTable(rows);
}

} // namespace gridlens::cli
