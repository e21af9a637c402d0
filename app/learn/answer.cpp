#include "app/learn/answer.hpp"

#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>

namespace gridlens {
namespace {

std::optional<Timing> timeOfRow(const LessonRow& row, const std::vector<RunResult>& runs) {
    if (runs.empty() ||
        (runs[row.setup].state != ResultState::Measured && runs[row.setup].state != ResultState::Dropped)) {
        return std::nullopt;
    }
    const RunResult& run = runs[row.setup];
    // A run that was too slow to repeat has no interval, and no transfers.
    const bool rough = run.state == ResultState::Dropped;
    const auto single = [](double time) { return Timing{time, time, time}; };
    Timing kernel = rough ? single(run.kernel.median) : run.kernel;
    const double transfers = run.uploadNs + run.downloadNs;
    switch (row.time) {
    case LessonRow::Time::Kernel:
        return kernel;
    case LessonRow::Time::RoundTrip:
        if (rough) {
            return std::nullopt;
        }
        return Timing{kernel.median + transfers, kernel.low + transfers, kernel.high + transfers};
    case LessonRow::Time::Upload:
        return rough ? std::nullopt : std::optional(single(run.uploadNs));
    case LessonRow::Time::Download:
        return rough ? std::nullopt : std::optional(single(run.downloadNs));
    case LessonRow::Time::Copy:
        break;
    }
    return run.floorNs > 0 ? std::optional(single(run.floorNs)) : std::nullopt;
}

/// Whether a time's interval is so wide that a tie with it may hide a real difference.
bool isScattered(const Timing& time) {
    constexpr double widestShare = 0.1;
    return time.high - time.low > widestShare * time.median;
}

void pickRows(Answer& answer, bool fastest) {
    std::vector<std::pair<std::size_t, Timing>> timed;
    for (std::size_t row = 0; row < answer.times.size(); ++row) {
        if (const std::optional<Timing>& time = answer.times[row]) {
            timed.emplace_back(row, *time);
        }
    }
    if (timed.size() < 2) {
        return;
    }
    const auto ends = std::ranges::minmax(timed, {}, [](const auto& each) { return each.second.median; });
    for (const auto& [row, time] : timed) {
        if (time.tiedWith((fastest ? ends.min : ends.max).second)) {
            answer.right.push_back(row);
        }
    }
    answer.tied = answer.right.size() == timed.size();
    if (answer.tied) {
        answer.right = {answer.times.size()};
        answer.noisy = std::ranges::any_of(timed, [](const auto& each) { return isScattered(each.second); });
    }
}

void pickRanges(Answer& answer, const std::vector<double>& limits, const std::optional<Timing>& time,
                const std::optional<Timing>& base) {
    if (!time || !base) {
        return;
    }
    const auto ratio = [](double above, double below) { return std::max(above, 1.0) / std::max(below, 1.0); };
    const auto rangeOf = [&](double value) {
        return static_cast<std::size_t>(std::ranges::upper_bound(limits, value) - limits.begin());
    };
    answer.figure = ratio(time->median, base->median);
    answer.tied = time->tiedWith(*base);
    const std::size_t last = rangeOf(ratio(time->high, base->low));
    for (std::size_t range = rangeOf(ratio(time->low, base->high)); range <= last; ++range) {
        answer.right.push_back(range);
    }
    const bool isOpen = answer.right.size() > limits.size() || (answer.tied && answer.right.size() > 1);
    answer.noisy = isOpen && (isScattered(*time) || isScattered(*base));
}

std::optional<double> countOf(const LessonSetup& setup, const RunResult& run, bool groups) {
    const Conditions& conditions = run.conditions;
    if (conditions.isFused) {
        return std::nullopt; // the steps' own plans are not what was launched
    }
    std::vector<Step> steps = conditions.ran;
    for (std::size_t i = 0; i < std::min(steps.size(), setup.steps.size()); ++i) {
        if (holdsUserKernel({setup.steps[i]})) {
            steps[i].values = setup.steps[i].values; // a run keeps only the hash of a kernel's text
        }
    }
    std::size_t count = 0;
    try {
        for (const Plan& plan : planSteps(steps, conditions.image.shape, conditions.device)) {
            for (const Launch& launch : plan.launches) {
                if (groups && !launch.local) {
                    return std::nullopt;
                }
                count += groups ? launch.groups().value_or(0) : product(launch.grid);
            }
        }
    } catch (const Error&) {
        return std::nullopt; // a recording of a kernel that this release lacks
    }
    return static_cast<double>(count);
}

} // namespace

bool Answer::holds(std::size_t choice) const {
    return std::ranges::count(right, choice) > 0;
}

Answer answerOf(const LessonStep& step, const std::vector<RunResult>& runs) {
    Answer answer;
    for (const LessonRow& row : step.rows) {
        answer.times.push_back(timeOfRow(row, runs));
    }
    if (!step.isMeasured()) {
        for (std::size_t choice = 0; choice < step.choices.size(); ++choice) {
            if (step.choices[choice].isRight) {
                answer.right.push_back(choice);
            }
        }
    } else if (step.asksForRow()) {
        pickRows(answer, step.ask == LessonStep::Ask::Fastest);
    } else if (step.ask == LessonStep::Ask::Ratio) {
        pickRanges(answer, step.numbers, answer.times.back(), answer.times.front());
    } else if (step.ask == LessonStep::Ask::RatioToRecording) {
        pickRanges(answer, step.numbers, answer.times.back(), timeOfRow(step.rows.back(), step.recorded));
    } else if (answer.times.back()) {
        const std::size_t last = step.rows.back().setup;
        answer.figure = countOf(step.measured[last], runs[last], step.ask == LessonStep::Ask::Groups);
        for (std::size_t choice = 0; choice < step.numbers.size(); ++choice) {
            if (answer.figure == step.numbers[choice]) {
                answer.right.push_back(choice);
            }
        }
    }
    if (answer.noisy) {
        answer.right.clear();
    }
    return answer;
}

Judgement judgementOf(const LessonStep& step, const std::vector<RunResult>& runs) {
    const bool asksTheRecording = step.isMeasured() && step.ask != LessonStep::Ask::RatioToRecording;
    return {answerOf(step, runs), asksTheRecording ? answerOf(step, step.recorded) : Answer()};
}

} // namespace gridlens
