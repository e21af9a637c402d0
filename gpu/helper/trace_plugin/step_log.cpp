#include "gpu/helper/trace_plugin/step_log.hpp"

#include <algorithm>

namespace gridlens::tracing {
namespace {

constexpr std::uint64_t mostPassesOfLine = 128;
constexpr std::size_t mostSteps = 5000;
constexpr std::size_t mostValuesOfStep = 64;
constexpr std::size_t mostItemAccesses = 200'000;
constexpr std::size_t mostLocalCells = 1 << 20;

} // namespace

void StepLog::startStep(int line) {
    line_ = line;
    const bool summarises = ++passes_[line] > mostPassesOfLine || steps.size() >= mostSteps;
    if (!summarises || steps.back().skipped == 0) {
        steps.push_back({.line = line, .accessesEnd = accesses.size()});
    }
    steps.back().skipped += summarises ? 1 : 0;
}

void StepLog::reachLine(int line) {
    if (line != 0 && line != line_) {
        startStep(line);
    }
}

void StepLog::assign(int line, TracedValue value) {
    reachLine(line);
    if (steps.back().skipped == 0 && steps.back().values.size() == mostValuesOfStep) { // a loop on one line
        passes_[line] += mostValuesOfStep / 4;
        startStep(line);
    }
    std::vector<TracedValue>& values = steps.back().values;
    const auto earlier =
        steps.back().skipped > 0 ? std::ranges::find(values, value.name, &TracedValue::name) : values.end();
    if (earlier != values.end()) {
        *earlier = std::move(value);
    } else if (values.size() < mostValuesOfStep) {
        values.push_back(std::move(value));
    }
}

void StepLog::access(const Access& access) {
    if (accesses.size() < mostItemAccesses && !steps.empty()) {
        accesses.push_back(access);
        steps.back().accessesEnd = accesses.size();
    }
}

bool StepLog::wantsLocalMemory() const {
    return !steps.empty() && steps.back().skipped == 0 && localCells_ < mostLocalCells;
}

void StepLog::setLocalMemory(std::vector<LocalArray> arrays) {
    for (const LocalArray& array : arrays) {
        localCells_ += array.cells.size();
    }
    steps.back().localMemory = std::move(arrays);
}

} // namespace gridlens::tracing
