#include "gpu/operations/linear/plans.hpp"

#include <bit>

namespace gridlens::linear {
namespace {

/// The Window of kernels/linear/mean.cl.
Argument windowArgument(const Task& task) {

    const std::uint32_t taps = sideOf(task) * sideOf(task);
    const std::uint32_t bits = std::bit_width(taps);
    const auto multiplier = static_cast<std::uint32_t>(divideUp(std::uint64_t{1} << (31 + bits), taps));
    return {"window", Struct{"Window",
                             {intArgument("radius", radiusOf(task)),
                              {"taps", taps},
                              {"multiplier", multiplier},
                              {"shift", bits - 1},
                              {"reciprocal", 1.0F / static_cast<float>(taps)},
                              {"scale", 1.0F / static_cast<float>(1U << bits)}}}};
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

KernelCall linearCall(const Task& task, const std::string& file, ItemBlock item,
                      const std::vector<std::string>& defines, const std::vector<Argument>& more) {
    KernelCall call{.kernel =
                        kernelOf("linear", file, formatDefines(task.input.format),
                                 {"SUM=" + windowSumType(task).name, define("WEIGHTED", isWeighted(task))}),
                    .item = item,
                    .arguments = {shapeArgument("shape", task.input), windowArgument(task)}};
    std::ranges::copy(defines, std::back_inserter(call.kernel.defines));
    std::ranges::copy(more, std::back_inserter(call.arguments));
    return call;
}

} // namespace gridlens::linear
