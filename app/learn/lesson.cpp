#include "app/learn/lesson.hpp"

#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

/// A kernel's text and its headers, whole, since two texts may share a hash.
std::vector<std::string> textsOfKernel(const Step& step) {
    std::vector<std::string> texts;
    for (const auto& [key, value] : step.values) {
        if (isSourceKey(key)) {
            texts.push_back(valueText(value));
        }
    }
    return texts;
}

} // namespace

std::size_t LessonStep::choiceCount() const {
    if (!isMeasured()) {
        return choices.size();
    }
    if (asksForRow()) {
        return rows.size() + 1;
    }
    return asksForCount() ? numbers.size() : numbers.size() + 1;
}

std::vector<Step> Lesson::kernels() const {
    std::vector<Step> found;
    std::set<std::vector<std::string>> seen;
    const auto take = [&](const LessonSetup& setup) {
        for (const Step& step : setup.steps) {
            if (holdsUserKernel({step}) && seen.insert(textsOfKernel(step)).second) {
                found.push_back(step);
            }
        }
    };
    for (const LessonStep& step : steps) {
        take(step.shown);
        std::ranges::for_each(step.measured, take);
    }
    return found;
}

QStringList LessonActions::views() {
    return {"result", "side-by-side", "wipe", "difference"};
}

QStringList LessonActions::pages() {
    return {"compare-tab", "sweep-tab",  "curve-tab", "size-tab",   "timeline-tab", "samples-tab",
            "memory-tab",  "source-tab", "calls-tab", "device-tab", "info-tab"};
}

QStringList LessonActions::switches() {
    return {"grid", "step-through", "enlarge", "round-trips", "log-scale"};
}

QStringList LessonActions::commands() {
    return {"run-from-cold", "all-kernels", "all-transfers",     "all-devices",  "sweep",
            "curve",         "image-sizes", "record-round-trip", "device-speeds"};
}

} // namespace gridlens
