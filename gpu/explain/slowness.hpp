#pragma once

// Why a traced kernel is slower than a copy, on a GPU.

#include "gpu/core/launch_state.hpp"
#include "gpu/explain/trace.hpp"
#include "gpu/operations/user_kernel/source_problem.hpp"

namespace gridlens {

/// How full a launch can keep a compute unit.
struct Occupancy {
    enum class Limit { None, Registers, LocalMemory, GroupCount, GroupSize };

    std::size_t warps = 0;
    std::size_t mostWarps = 0;
    Limit limit = Limit::None;

    std::size_t percent() const { return 100 * warps / mostWarps; }
};

/// Nothing unless the driver tells the registers, and the GPU's limits are known.
std::optional<Occupancy> occupancyOf(const KernelResources& resources, std::size_t groupItems);

/// What the driver tells of registers, spills, local memory and occupancy, one phrase each.
std::vector<Message> describeResources(const KernelResources& resources, std::size_t groupItems);

/// The first line whose loads or stores are not coalesced. Atomics do not count.
std::optional<SourceProblem> firstScatteredAccess(const Trace& trace);

/// One sentence on the likeliest cause of the gap to the floor, and its line if it has one.
SourceProblem likeliestCause(const Trace& trace, const KernelResources& resources, std::size_t groupItems);

} // namespace gridlens
