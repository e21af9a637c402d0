#pragma once

#include "gpu/explain/trace.hpp"
#include "gpu/helper/helper_process.hpp"
#include "gpu/operations/user_kernel/source_problem.hpp"
#include "gpu/run/runner.hpp"

#include <sstream>

namespace gridlens {

/// A trace, and what it is of.
struct TraceResult {
    Plan plan;
    TracePlace place;
    KernelResources resources;
    Trace trace;
    std::vector<SourceProblem> problems; ///< the stray accesses that the work-group made

    const Launch& launch() const { return plan.launches.at(place.launch); }
    std::size_t groupItems() const { return product(launch().local.value()); }
};

/// Traces work-groups of any step under Oclgrind, in a helper process that stays for the next trace. It is
/// for one thread at a time.
///
/// Each request has one step. `runner` says how that would run, and runs its earlier launches. A long trace
/// goes to `partial` meanwhile. Both functions throw ErrorKind::Unavailable if Oclgrind is missing.
class Tracer {
public:
    enum class Model {
        RunnersDevice,
        PlainGpu, ///< warps of 32 and a GPU's automatic work-group size, so that all computers agree
    };

    explicit Tracer(Model model = Model::RunnersDevice) : model_(model) {}

    /// The plan whose launches would be traced.
    const Plan& planOf(Runner& runner, const Request& request, const Progress& progress) {
        prepare(runner, request, 0, progress);
        return plan_;
    }
    /// Traces the warp of the work-item `place.item`. Throws a usage error if the launch has none such.
    TraceResult traceItem(Runner& runner, const Request& request, const TracePlace& place,
                          const Progress& progress, const Partial<TraceResult>& partial = {});
    /// Traces the work-item that writes a pixel of the result. Only running the kernel shows which that is,
    /// so a few likely ones are tried. If none does, it is the one at the pixel's place in the grid.
    TraceResult tracePixel(Runner& runner, const Request& request, std::size_t launch, const Region& pixel,
                           const Progress& progress, const Partial<TraceResult>& partial = {});

private:
    void prepare(Runner& runner, const Request& request, std::size_t launch, const Progress& progress);
    TraceResult simulate(const TracePlace& place, const Progress& progress,
                         const Partial<TraceResult>& partial);

    Model model_;
    std::ostringstream log_;
    std::optional<helper::HelperProcess> simulator_;
    std::string key_; ///< of what prepare() has made
    DeviceInfo device_;
    Request resolved_;
    Plan plan_;
    LaunchState state_;
};

} // namespace gridlens
