#include "gpu/explain/access_model.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace gridlens {
namespace {

/// The half-open range [first, second).
using Interval = std::pair<std::uint64_t, std::uint64_t>;

Interval sectorsUnder(const Interval& bytes) {
    return {bytes.first / sectorBytes, divideUp(bytes.second, sectorBytes)};
}

/// Calls `visit` with disjoint intervals that cover the union of `intervals`, in rising order.
template <typename Visit>
void forEachCovered(std::vector<Interval> intervals, const Visit& visit) {
    std::ranges::sort(intervals);
    std::uint64_t reached = 0;
    for (const auto& [first, end] : intervals) {
        if (end > reached) {
            visit(std::max(first, reached), end);
            reached = end;
        }
    }
}

std::vector<std::uint64_t> sectorsOf(const WarpInstruction& instruction) {
    std::vector<Interval> intervals;
    intervals.reserve(instruction.lanes.size());
    for (const WarpInstruction::Lane& lane : instruction.lanes) {
        intervals.push_back(sectorsUnder({lane.offset, lane.offset + lane.bytes}));
    }
    std::vector<std::uint64_t> sectors;
    forEachCovered(std::move(intervals), [&](std::uint64_t first, std::uint64_t end) {
        for (std::uint64_t sector = first; sector < end; ++sector) {
            sectors.push_back(sector);
        }
    });
    return sectors;
}

Traffic trafficOf(const std::vector<WarpInstruction>& instructions, bool writes) {
    Traffic traffic;
    std::map<BufferKind, std::vector<Interval>> touched;
    for (const WarpInstruction& instruction : instructions) {
        if (instruction.writes == writes) {
            traffic.sectorRequests += instruction.sectors.size();
            std::vector<Interval>& intervals = touched[instruction.buffer];
            for (const WarpInstruction::Lane& lane : instruction.lanes) {
                intervals.emplace_back(lane.offset, lane.offset + lane.bytes);
            }
        }
    }
    for (auto& [buffer, intervals] : touched) {
        std::uint64_t nextSector = 0;
        forEachCovered(std::move(intervals), [&](std::uint64_t first, std::uint64_t end) {
            const Interval sectors = sectorsUnder({first, end});
            traffic.bytesUsed += end - first;
            traffic.sectors += sectors.second - std::max(sectors.first, nextSector);
            nextSector = sectors.second;
        });
    }
    return traffic;
}

/// Work-items are numbered along x first, then y, then z.
std::vector<Size3> itemsOfWarp(const Launch& launch, const Size3& group, std::size_t warp, int width) {
    if (!launch.local || warp >= warpsPerGroup(launch, width)) {
        return {};
    }
    const Size3& local = *launch.local;
    for (std::size_t axis = 0; axis < group.size(); ++axis) {
        if (group[axis] >= launch.grid[axis] / local[axis]) {
            return {};
        }
    }
    std::vector<Size3> items;
    const auto lanes = static_cast<std::size_t>(width);
    for (std::size_t i = warp * lanes; i < std::min((warp + 1) * lanes, product(local)); ++i) {
        items.push_back({group[0] * local[0] + i % local[0], group[1] * local[1] + i / local[0] % local[1],
                         group[2] * local[2] + i / local[0] / local[1]});
    }
    return items;
}

} // namespace

double Traffic::share() const {
    return sectors == 0 ? 0 : static_cast<double>(bytesUsed) / static_cast<double>(sectors * sectorBytes);
}

std::size_t warpsPerGroup(const Launch& launch, int width) {
    return launch.local && width > 0 ? divideUp(product(*launch.local), static_cast<std::size_t>(width)) : 0;
}

WarpModel modelWarp(const Launch& launch, const Size3& group, std::size_t warp, int width) {
    if (!launch.accesses) {
        return {};
    }
    const std::vector<Size3> items = itemsOfWarp(launch, group, warp, width);
    std::vector<LaneAccess> accesses;
    for (std::size_t lane = 0; lane < items.size(); ++lane) {
        for (const Access& access : launch.accesses(launch, items[lane])) {
            accesses.push_back({static_cast<int>(lane), access});
        }
    }
    WarpModel model = modelOf(accesses);
    model.items = items;
    return model;
}

WarpModel modelOf(const std::vector<LaneAccess>& accesses) {
    WarpModel model;
    std::map<std::tuple<std::uint32_t, BufferKind, bool>, std::vector<WarpInstruction::Lane>> together;
    for (const auto& [lane, access] : accesses) {
        together[{access.instruction, access.buffer, access.writes}].push_back(
            {lane, access.offset, access.bytes});
    }
    for (auto& [key, lanes] : together) {
        const auto& [number, buffer, writes] = key;
        WarpInstruction instruction{buffer, writes, number, std::move(lanes), {}};
        instruction.sectors = sectorsOf(instruction);
        model.instructions.push_back(std::move(instruction));
    }
    model.reads = trafficOf(model.instructions, false);
    model.writes = trafficOf(model.instructions, true);
    return model;
}

} // namespace gridlens
