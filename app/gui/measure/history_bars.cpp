#include "app/gui/measure/history_bars.hpp"

#include "app/io/pipelines/command_text.hpp"

namespace gridlens {

std::vector<CompareChart::Bar> barsOf(const History& history) {
    std::vector<CompareChart::Bar> bars;
    bars.reserve(history.runs().size());
    for (const KeptRun& kept : history.runs()) {
        bars.push_back({kept.run, kept.id, kept.name, kept.pinned, kept.study});
    }
    return bars;
}

std::string commandOf(const KeptRun* kept, const std::vector<DeviceInfo>& devices) {
    return kept != nullptr && !kept->run.onHost ? runCommandText(kept->run.conditions, devices)
                                                : std::string();
}

} // namespace gridlens
