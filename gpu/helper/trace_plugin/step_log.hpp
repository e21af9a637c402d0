#pragma once

#include "gpu/explain/trace.hpp"

#include <unordered_map>

namespace gridlens::tracing {

/// The steps of one work-item. After many passes of a line, the rest of its loop becomes one summary.
class StepLog {
public:
    void reachLine(int line);
    void assign(int line, TracedValue value);
    void access(const Access& access);
    /// Whether the latest step is worth a picture of local memory.
    bool wantsLocalMemory() const;
    void setLocalMemory(std::vector<LocalArray> arrays);

    std::vector<TraceStep> steps;
    std::vector<Access> accesses;

private:
    void startStep(int line);

    int line_ = 0;
    std::unordered_map<int, std::uint64_t> passes_;
    std::size_t localCells_ = 0;
};

} // namespace gridlens::tracing
