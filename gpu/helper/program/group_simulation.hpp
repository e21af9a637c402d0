#pragma once

#include "gpu/core/step.hpp"
#include "gpu/explain/trace.hpp"
#include "gpu/run/partial.hpp"

namespace gridlens {
class Engine;
}

namespace gridlens::helper {

struct SimulationOrder {
    DeviceInfo device;                        ///< the real one, for which the step is planned
    Request request;                          ///< one resolved step, and its input
    std::map<std::string, HostImage> buffers; ///< LaunchState::buffers
    TracePlace place;
};

/// Runs one work-group of a step's real launch on `simulator`, which is Oclgrind with the trace's plug-in.
/// A trace that takes over a second goes to `partial` meanwhile, and ends at the request's time limit.
Trace simulateGroup(Engine& simulator, const SimulationOrder& order, const Progress& progress,
                    const Partial<Trace>& partial);

} // namespace gridlens::helper
