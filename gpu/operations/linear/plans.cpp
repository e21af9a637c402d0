#include "gpu/operations/linear/plans.hpp"

#include <bit>

namespace gridlens::linear {
namespace {

/// The Window of kernels/linear/mean.cl.
Argument windowArgument(const Task& task) {
    struct Window {
        std::int32_t radius;
        std::uint32_t taps;
        std::uint32_t multiplier;
        std::uint32_t shift;
        float reciprocal;
        float scale;
    };
    const std::uint32_t taps = sideOf(task) * sideOf(task);
    const std::uint32_t bits = std::bit_width(taps);
    const auto multiplier = static_cast<std::uint32_t>(divideUp(std::uint64_t{1} << (31 + bits), taps));
    return byValue(Window{radiusOf(task), taps, multiplier, bits - 1, 1.0F / static_cast<float>(taps),
                          1.0F / static_cast<float>(1U << bits)});
}

} // namespace

std::size_t reachOf(const Task& task) {
    return std::size_t{sideOf(task) - 1} * task.input.format.channels;
}

SumType windowSumType(const Task& task) {
    if (task.input.format.isFloat()) {
        return {"float", 4};
    }
    return isWeighted(task) && task.input.format.type == SampleType::U16 ? SumType{"ulong", 8}
                                                                         : SumType{"uint", 4};
}

SumType columnSumType(const Task& task) {
    return !isWeighted(task) && task.input.format.type == SampleType::U8 ? SumType{"ushort", 2}
                                                                         : windowSumType(task);
}

KernelSource linearKernel(const Task& task, const std::string& file,
                          const std::vector<std::string>& defines) {
    KernelSource kernel = kernelOf("linear", file, formatDefines(task.input.format));
    kernel.defines.insert(kernel.defines.end(),
                          {"SUM=" + windowSumType(task).name, define("WEIGHTED", isWeighted(task))});
    kernel.defines.insert(kernel.defines.end(), defines.begin(), defines.end());
    return kernel;
}

Launch withArguments(Launch launch, const Task& task, const std::vector<std::size_t>& numbers) {
    launch.arguments.insert(launch.arguments.end(), {shapeArgument(task.input), windowArgument(task)});
    for (const std::size_t number : numbers) {
        launch.arguments.push_back(byValue(static_cast<std::int32_t>(number)));
    }
    return launch;
}

Launch linearLaunch(const PlanContext& context, const std::string& file, ItemBlock item,
                    const std::vector<std::string>& defines, const PreferredGroup& preferred) {
    return withArguments(gridLaunch(context, linearKernel(context, file, defines), item, preferred), context);
}

} // namespace gridlens::linear
