#include "gpu/explain/slowness.hpp"

#include "gpu/base/text.hpp"
#include "gpu/explain/access_model.hpp"

#include <algorithm>

namespace gridlens {
namespace {

constexpr std::size_t nvidiaWarp = 32;

/// One multiprocessor, from the table of compute capabilities in NVIDIA's programming guide.
struct Multiprocessor {
    int capability;
    std::size_t warps;
    std::size_t groups;
    std::size_t localKibibytes;
};
constexpr std::array<Multiprocessor, 14> multiprocessors{{{50, 64, 32, 64},
                                                          {52, 64, 32, 96},
                                                          {53, 64, 32, 64},
                                                          {60, 64, 32, 64},
                                                          {61, 64, 32, 96},
                                                          {70, 64, 32, 96},
                                                          {75, 32, 16, 64},
                                                          {80, 64, 32, 164},
                                                          {86, 48, 16, 100},
                                                          {87, 48, 16, 164},
                                                          {89, 48, 24, 100},
                                                          {90, 64, 32, 228},
                                                          {100, 64, 32, 228},
                                                          {120, 48, 24, 100}}};

/// Lanes that share sectors, or use the rest of them a moment later, waste nothing. `whole` is what the warp
/// does on all lines.
bool isScattered(const LineTraffic& traffic, const Traffic& whole) {
    return traffic.percent() < 60 && traffic.sectors > 2 * traffic.instructions &&
           (whole.share() < 0.6 || traffic.sectors > 16 * traffic.instructions);
}

SourceProblem scatterOf(const TracedLine& line, bool writes) {
    const LineTraffic traffic = lineTraffic(line, writes);
    return {line.line, 1,
            Message(writes ? GRIDLENS_TEXT("Line %1 writes to %2 sectors and fills %3% of them: neighbouring "
                                           "work-items write far apart.")
                           : GRIDLENS_TEXT("Line %1 reads %2 sectors and uses %3% of them: neighbouring "
                                           "work-items read far apart."),
                    line.line, traffic.sectors, traffic.percent())};
}

/// A possible cause. Its weight is roughly the turns of the memory system that it costs the warp.
struct Suspect {
    double weight = 0;
    SourceProblem problem;
};

class Suspects {
public:
    explicit Suspects(const Trace& trace) : trace_(trace), whole_(modelOf(trace.warpAccesses)) {
        for (const TracedLine& line : trace.lines) {
            addGlobal(line, false);
            addGlobal(line, true);
            addTurns(line);
        }
    }

    /// The least that the warp could do: each sector that it writes, and one read for each.
    double necessary() const {
        return std::max(2.0, 2.0 * static_cast<double>(whole_.writes.bytesUsed) / sectorBytes);
    }

    std::vector<Suspect> found;

private:
    template <typename... Arguments>
    void add(const TracedLine& line, double weight, const char* sentence, const Arguments&... arguments) {
        found.push_back({weight * static_cast<double>(line.passes),
                         {line.line, 1, Message(sentence, line.line, arguments...)}});
    }

    void addGlobal(const TracedLine& line, bool writes) {
        const LineTraffic traffic = lineTraffic(line, writes);
        if (traffic.sectors == 0 || line.atomicWays > 0) {
            return;
        }
        const auto sectors = static_cast<double>(traffic.sectors);
        const double filled = static_cast<double>(traffic.bytesUsed) / sectorBytes;
        const std::uint64_t laneBytes = traffic.bytesUsed / traffic.instructions / line.active;
        if (isScattered(traffic, writes ? whole_.writes : whole_.reads)) {
            found.push_back(
                {2 * (sectors - filled) * static_cast<double>(line.passes), scatterOf(line, writes)});
        } else if (laneBytes > 0 && laneBytes < 4) {
            add(line, static_cast<double>(traffic.instructions),
                GRIDLENS_TEXT("Line %1 moves %2 bits in each access. Wider accesses, such as a uchar4, need "
                              "fewer instructions."),
                8 * laneBytes);
        }
        const auto count = [&](bool written) {
            return std::ranges::count(trace_.itemAccesses, written, &Access::writes);
        };
        if (!writes && count(true) > 0 && count(false) >= 4 * count(true)) {
            add(line, std::max(filled, 1.5 * static_cast<double>(traffic.instructions)),
                GRIDLENS_TEXT("Line %1 reads global memory again and again: the work-item makes %2 loads for "
                              "each store."),
                formatCount(count(false) / count(true)));
        }
    }

    void addTurns(const TracedLine& line) {
        if (const int ways = worstBankConflict(line).ways; ways > 1) {
            add(line, ways - 1,
                GRIDLENS_TEXT("Line %1 has a bank conflict of %2 ways in local memory. Let neighbours take "
                              "neighbouring words, or pad a tile's rows by one."),
                ways);
        }
        if (line.atomicWays > 0 && line.local.empty()) {
            add(line, line.active,
                GRIDLENS_TEXT("Line %1 updates global memory atomically, so work-items of all groups take "
                              "turns there."));
        } else if (line.atomicWays > 1) {
            add(line, line.atomicWays - 1,
                GRIDLENS_TEXT("On line %1, %2 work-items update one address atomically, one after another."),
                line.atomicWays);
        }
        if (2 * line.active <= trace_.lanes && line.passes > 1) {
            add(line, 1 - static_cast<double>(line.active) / trace_.lanes,
                GRIDLENS_TEXT(
                    "Only %2 of %3 work-items run line %1, and the rest of the warp waits for them."),
                line.active, trace_.lanes);
        }
        if (line.passes >= 8) {
            add(line, 0.25,
                GRIDLENS_TEXT(
                    "Line %1 runs %2 times for each work-item, so arithmetic may take longer than memory."),
                formatCount(line.passes));
        }
    }

    const Trace& trace_;
    WarpModel whole_;
};

Message limitText(Occupancy::Limit limit) {
    constexpr std::array texts{"", GRIDLENS_TEXT("registers"), GRIDLENS_TEXT("local memory"),
                               GRIDLENS_TEXT("the number of work-groups"),
                               GRIDLENS_TEXT("the work-group size")};
    return Message(texts.at(static_cast<std::size_t>(limit)));
}

} // namespace

std::optional<Occupancy> occupancyOf(const KernelResources& resources, std::size_t groupItems) {
    const auto* unit =
        std::ranges::find(multiprocessors, resources.computeCapability, &Multiprocessor::capability);
    if (unit == multiprocessors.end() || !resources.registers) {
        return std::nullopt;
    }
    // Each quarter of a multiprocessor has 16,384 registers, and gives them to a warp 256 at a time.
    const std::size_t warpsByRegisters =
        4 * (16384 / roundUp(std::max<std::size_t>(*resources.registers, 1) * nvidiaWarp, 256));
    const std::size_t localBytes = roundUp(resources.localBytes + (unit->capability >= 80 ? 1024 : 1), 128);
    const std::size_t groupWarps = divideUp(groupItems, nvidiaWarp);
    using enum Occupancy::Limit;
    const auto [groups, limit] =
        std::ranges::min({std::pair(unit->warps / groupWarps, GroupSize), std::pair(unit->groups, GroupCount),
                          std::pair(warpsByRegisters / groupWarps, Registers),
                          std::pair(unit->localKibibytes * 1024 / localBytes, LocalMemory)},
                         {}, [](const auto& each) { return each.first; });
    return Occupancy{groups * groupWarps, unit->warps, groups * groupWarps == unit->warps ? None : limit};
}

std::vector<Message> describeResources(const KernelResources& resources, std::size_t groupItems) {
    std::vector<Message> phrases;
    if (resources.registers) {
        phrases.emplace_back(GRIDLENS_TEXT("%1 registers"), *resources.registers);
    }
    if (resources.spillBytes) {
        phrases.emplace_back(*resources.spillBytes == 0 ? GRIDLENS_TEXT("no spills")
                                                        : GRIDLENS_TEXT("%1 bytes spilled"),
                             *resources.spillBytes);
    }
    phrases.emplace_back(resources.localBytes == 0 ? GRIDLENS_TEXT("no local memory")
                                                   : GRIDLENS_TEXT("%1 bytes of local memory"),
                         formatCount(resources.localBytes));
    if (const std::optional<Occupancy> occupancy = occupancyOf(resources, groupItems)) {
        phrases.emplace_back(occupancy->limit == Occupancy::Limit::None
                                 ? GRIDLENS_TEXT("occupancy %1%")
                                 : GRIDLENS_TEXT("occupancy %1%, limited by %2"),
                             occupancy->percent(), limitText(occupancy->limit));
    }
    return phrases;
}

std::optional<SourceProblem> firstScatteredAccess(const Trace& trace) {
    const WarpModel whole = modelOf(trace.warpAccesses);
    for (const TracedLine& line : trace.lines) {
        for (const bool writes : {false, true}) {
            if (line.atomicWays == 0 &&
                isScattered(lineTraffic(line, writes), writes ? whole.writes : whole.reads)) {
                return scatterOf(line, writes);
            }
        }
    }
    return std::nullopt;
}

SourceProblem likeliestCause(const Trace& trace, const KernelResources& resources, std::size_t groupItems) {
    if (groupItems < nvidiaWarp) {
        return {.message =
                    Message(GRIDLENS_TEXT("A work-group of %1 leaves the rest of a warp's 32 lanes idle."),
                            groupItems)};
    }
    Suspects suspects(trace);
    const double necessary = suspects.necessary();
    if (resources.spillBytes > 0U) {
        suspects.found.push_back(
            {static_cast<double>(*resources.spillBytes) * 2,
             {.message =
                  Message(GRIDLENS_TEXT("The kernel has too few registers, and spills %1 bytes to memory."),
                          *resources.spillBytes)}});
    }
    if (const std::optional<Occupancy> occupancy = occupancyOf(resources, groupItems);
        occupancy && occupancy->percent() <= 50) {
        suspects.found.push_back(
            {necessary * (100.0 / static_cast<double>(std::max<std::size_t>(occupancy->percent(), 1)) - 1),
             {.message = Message(
                  GRIDLENS_TEXT(
                      "Occupancy is only %1%, limited by %2, so few warps can hide the waits for memory."),
                  occupancy->percent(), limitText(occupancy->limit))}});
    }
    const auto worst = std::ranges::max_element(suspects.found, {}, &Suspect::weight);
    if (worst == suspects.found.end() || worst->weight < necessary / 4) {
        return {.message = Message(GRIDLENS_TEXT("Nothing in this warp stands out. More work for each "
                                                 "work-item may close what gap is left."))};
    }
    return worst->problem;
}

} // namespace gridlens
