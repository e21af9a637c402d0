#pragma once

#include "gpu/core/launch_state.hpp"
#include "gpu/core/plan.hpp"
#include "gpu/runtime/device_context.hpp"
#include "gpu/runtime/disk_cache.hpp"

#include <future>
#include <map>

namespace gridlens {

/// Builds each kernel when it is first needed, or loads it from disk, and keeps it.
class Programs {
public:
    Programs(DeviceContext& device, DiskCache cache);

    cl::Kernel& kernel(const KernelSource& source) { return built(source).kernel; }
    const KernelLimits& limits(const KernelSource& source) { return built(source).limits; }
    ProgramBinary binary(const KernelSource& source);
    /// On NVIDIA the first call for a kernel builds it again, to get the compiler's report.
    KernelResources resources(const KernelSource& source);

    KernelReadiness readiness(const KernelSource& source);
    /// Builds a built-in kernel on a thread of its own. The call log does not list that.
    void buildInBackground(const KernelSource& source);

    /// Stores one program that was built from source. Returns false when none is left.
    bool saveOne();

private:
    struct Built {
        cl::Kernel kernel;
        KernelLimits limits;
        std::optional<KernelResources> resources;
    };

    struct Unsaved {
        std::string cacheKey;
        cl::Program program;
    };

    Built& built(const KernelSource& source);
    KernelLimits askLimits(const cl::Kernel& kernel);
    std::vector<KernelParameter> askParameters(const cl::Kernel& kernel);
    void askNvidia(const KernelSource& source, KernelResources& resources);
    std::string optionsOf(const KernelSource& source) const;
    std::string cacheKeyOf(const KernelSource& source) const;
    std::string fetchBinary(const cl::Program& program);
    std::optional<cl::Program> load(const std::string& cacheKey, const std::string& options);
    cl::Program compile(const KernelSource& source, const std::string& text, const std::string& options);

    DeviceContext& device_;
    DiskCache cache_;
    std::string deviceOptions_;
    std::map<std::string, Built> kernels_;
    std::map<std::string, std::future<std::optional<cl::Program>>> building_; ///< null if the build fails
    std::vector<Unsaved> unsaved_;
    Unsaved latest_; ///< the program that was built last, which serves all kernels of a user's file
};

} // namespace gridlens
