#include "gpu/helper/trace_plugin/lockstep.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace gridlens::tracing {
namespace {

/// Whether an instruction's first Moment lies in the first pass of its line: in the same call, and in the
/// first pass of any loop that the line itself holds.
bool isInFirstPass(const Moment& line, const Moment& instruction) {
    const auto [inLine, inInstruction] =
        std::mismatch(line.begin(), line.end() - 1, instruction.begin(), instruction.end() - 1);
    return std::none_of(inLine, line.end(), [](const Level& level) { return level.isOwnCall; }) &&
           std::none_of(inInstruction, instruction.end(),
                        [](const Level& level) { return level.isOwnCall || level.pass > 0; });
}

} // namespace

bool Lockstep::First::offer(int lane, const Moment& now) {
    const auto order = moment.empty() ? std::strong_ordering::less : now <=> moment;
    if (std::is_lt(order)) {
        runs = !moment.empty() && moment.back().place == now.back().place ? runs : 0;
        moment = now;
        lanes = 0;
        accesses.clear();
    }
    runs += moment.back().place == now.back().place ? 1 : 0;
    lanes |= std::is_lteq(order) ? std::uint64_t{1} << lane : 0;
    return std::is_lteq(order);
}

void Lockstep::enterBlock(Lane& lane, const Block& block) {
    const std::span<const Level> inLoops = std::span(lane.now).subspan(lane.frames.back().firstLevel);
    const std::size_t kept =
        std::ranges::mismatch(inLoops, block.loops, {}, &Level::place).in1 - inLoops.begin();
    lane.now.resize(lane.frames.back().firstLevel + kept);
    if (kept > 0 && block.loops[kept - 1] == block.start) {
        ++lane.now.back().pass;
    }
    for (const std::uint32_t loop : std::span(block.loops).subspan(kept)) {
        lane.now.push_back({loop});
    }
}

int Lockstep::take(int lane, const Site& site, const std::vector<PendingAccess>& accesses) {
    Lane& own = lanes_[lane];

    if (std::exchange(own.hasJustCalled, false)) {
        own.now.back().isOwnCall = !site.isForeign;
    }
    if (site.place == site.block->start) {
        enterBlock(own, *site.block);
        own.line = 0;
    }
    const Frame frame = own.frames.back();
    const int line = site.isForeign ? frame.callersLine : site.line;
    own.now.push_back({site.place});
    if (site.line != 0 && std::exchange(own.line, line) != line) {
        lines_[line].offer(lane, own.now);
    }
    if (!accesses.empty() && line != 0) {
        First& first = instructions_[{frame.path, site.place}];
        first.line = line;
        if (first.offer(lane, own.now)) {
            std::ranges::transform(accesses, std::back_inserter(first.accesses),
                                   [&](const PendingAccess& each) { return std::pair(lane, each); });
        }
    }
    if (site.flow == Site::Flow::Call) {
        own.frames.push_back({own.now.size(),
                              paths_.try_emplace({frame.path, site.place}, paths_.size() + 1).first->second,
                              line});
        own.hasJustCalled = true;
    } else if (site.flow == Site::Flow::Return && own.frames.size() > 1) {
        own.now.resize(frame.firstLevel - 1);
        own.frames.pop_back();
    } else {
        own.now.pop_back();
    }
    return line;
}

std::vector<TracedLine> Lockstep::lines() const {
    std::map<int, TracedLine> traced;
    for (const auto& [number, first] : lines_) {
        const int active = std::popcount(first.lanes);
        traced[number] = {number, active, divideUp<std::uint64_t>(first.runs, active)};
    }
    std::uint32_t instruction = 0;
    for (const auto& [key, first] : instructions_) {
        if (!lines_.contains(first.line) || !isInFirstPass(lines_.at(first.line).moment, first.moment)) {
            continue;
        }
        TracedLine& line = traced[first.line];
        line.passes = std::max(line.passes, divideUp<std::uint64_t>(first.runs, std::popcount(first.lanes)));
        std::map<std::uint64_t, int> atomicsAt;
        for (auto [lane, pending] : first.accesses) {
            pending.access.instruction = instruction;
            if (pending.space == PendingAccess::Space::Image) {
                line.readsImage = line.readsImage || !pending.access.writes;
                continue;
            }
            (pending.space == PendingAccess::Space::Local ? line.local : line.global)
                .push_back({lane, pending.access});
            if (pending.isAtomic && !pending.access.writes) {
                line.atomicWays = std::max(line.atomicWays, ++atomicsAt[pending.access.offset]);
            }
        }
        ++instruction;
    }
    std::vector<TracedLine> all(traced.size());
    std::ranges::transform(traced, all.begin(), [](auto& each) { return std::move(each.second); });
    return all;
}

} // namespace gridlens::tracing
