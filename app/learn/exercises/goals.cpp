#include "app/learn/exercises/goals.hpp"

#include "gpu/base/text.hpp"
#include "gpu/explain/slowness.hpp"
#include "gpu/helper/tracer.hpp"

#include <algorithm>
#include <cmath>

namespace gridlens {
namespace {

using GoalState = GoalResult::State;

/// What the traces of all launches show.
struct TraceCounts {
    Message scattered;
    Message conflict;
    double reads = 0; ///< for each pixel of the input
    double atomics = 0;

    void add(const TraceResult& result) {
        const Trace& trace = result.trace;
        if (const std::optional<SourceProblem> found = firstScatteredAccess(trace);
            found && scattered.empty()) {
            scattered = found->message;
        }
        for (const TracedLine& line : trace.lines) {
            if (const int ways = worstBankConflict(line).ways; ways > 1 && conflict.empty()) {
                conflict = Message(GRIDLENS_TEXT("Line %1 has a bank conflict of %2 ways."), line.line, ways);
            }
        }
        const ImageShape& input = result.plan.input;
        const double share =
            static_cast<double>(product(result.launch().grid) * result.plan.passesOf(result.place.launch)) /
            static_cast<double>(std::max<std::uint64_t>(trace.traffic.items, 1) * input.imageBytes());
        reads += share * static_cast<double>(trace.traffic.bytesRead);
        atomics += share * static_cast<double>(trace.traffic.atomics * input.format.pixelBytes());
    }
};

/// Traces a work-group in the middle of each launch.
TraceCounts countTraces(Runner& runner, const Request& request, const Progress& progress) {
    Tracer tracer(Tracer::Model::PlainGpu);
    TraceCounts counts;
    const Plan plan = tracer.planOf(runner, request, progress);
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        const Launch& launch = plan.launches[index];
        const Size3 local = launch.local.value();
        TracePlace place{index};
        std::ranges::transform(launch.global(), local, place.item.begin(),
                               [](std::size_t all, std::size_t each) { return (all / each - 1) / 2 * each; });
        const TraceResult result = tracer.traceItem(runner, request, place, progress);
        if (!result.trace.isComplete) {
            throw Error(
                ErrorKind::Unavailable,
                Message(GRIDLENS_TEXT("One work-group does too much to be traced. Spread the work.")));
        }
        counts.add(result);
    }
    return counts;
}

double limitOn(const Goal& goal, DeviceType device) {
    return device == DeviceType::Cpu ? goal.mostOnCpu.value_or(goal.most) : goal.most;
}

/// A figure is rounded as it is shown, so that one which looks like its limit meets it.
void judgeFigure(GoalResult& result, double figure, double most, const char* sentence) {
    const int decimals = figure < 0.1 ? 3 : 2;
    const std::string shown = formatFixed(figure, decimals);
    result.state = parseNumber(shown) <= most ? GoalState::Met : GoalState::Missed;
    result.finding = Message(sentence, shown);
}

void judgeByTrace(GoalResult& result, const TraceCounts& counts) {
    const Goal& goal = result.goal;
    if (goal.kind == Goal::Kind::Reads || goal.kind == Goal::Kind::Atomics) {
        judgeFigure(result, goal.kind == Goal::Kind::Reads ? counts.reads : counts.atomics, goal.most,
                    GRIDLENS_TEXT("Counted: %1."));
    } else {
        result.finding = goal.kind == Goal::Kind::Coalesced ? counts.scattered : counts.conflict;
        result.state = result.finding.empty() ? GoalState::Met : GoalState::Missed;
    }
}

} // namespace

Message goalText(const Goal& goal, DeviceType device) {
    constexpr std::array texts{GRIDLENS_TEXT("Coalesced reads and writes"), GRIDLENS_TEXT("No bank conflict"),
                               GRIDLENS_TEXT("Global reads for each pixel: at most %1"),
                               GRIDLENS_TEXT("Global atomics for each pixel: at most %1"),
                               GRIDLENS_TEXT("At most %1× the time of a copy")};
    return Message(texts.at(static_cast<std::size_t>(goal.kind)), formatNumber(limitOn(goal, device)));
}

std::vector<GoalResult> openGoals(const Exercise& exercise, DeviceType device) {
    std::vector<GoalResult> results;
    for (const Goal& goal : exercise.goals) {
        GoalResult& result = results.emplace_back(GoalResult{goal});
        if (goal.kind == Goal::Kind::Speed && device == DeviceType::Cpu && !goal.mostOnCpu) {
            result = {goal, GoalState::NotForDevice,
                      Message(GRIDLENS_TEXT("This goal counts only on a GPU."))};
        }
    }
    return results;
}

std::vector<GoalResult> judgeGoals(const Exercise& exercise, const DrawnCases& drawn, Runner& runner,
                                   const Step& kernel, double kernelNs, double timeLimit,
                                   const Progress& progress) {
    const DeviceType device = runner.device().type;
    std::vector<GoalResult> results = openGoals(exercise, device);
    std::optional<TraceCounts> counts;
    Message obstacle;
    try {
        if (std::ranges::any_of(exercise.goals,
                                [](const Goal& goal) { return goal.kind != Goal::Kind::Speed; })) {
            counts = countTraces(runner, drawn.traced.requestFor(kernel, timeLimit), progress);
        }
    } catch (const Error& error) {
        progress.throwIfStopped();
        if (error.kind() == ErrorKind::Link) {
            throw;
        }
        obstacle = error.message();
    }
    for (GoalResult& result : results) {
        if (result.state == GoalState::NotForDevice) {
            continue;
        }
        if (result.goal.kind == Goal::Kind::Speed) {
            judgeFigure(result, kernelNs / drawn.floorNs, limitOn(result.goal, device),
                        GRIDLENS_TEXT("Measured: %1×."));
        } else if (counts) {
            judgeByTrace(result, *counts);
        } else {
            result.finding = obstacle;
        }
    }
    return results;
}

} // namespace gridlens
