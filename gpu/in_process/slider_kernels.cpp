#include "gpu/in_process/slider_kernels.hpp"

#include "gpu/operations/catalog.hpp"

#include <cmath>
#include <set>

namespace gridlens {
namespace {

std::set<double> sliderValues(const Parameter& parameter, const ImageShape& input) {
    constexpr int places = 64;
    const auto [least, most] = parameter.usualFor(input);
    std::set<double> values;
    for (int place = 0; parameter.isNumeric() && place <= places; ++place) {
        const double value = std::lerp(least, most, 1.0 * place / places);
        values.insert(parameter.kind == Parameter::Kind::Integer ? std::round(value) : value);
    }
    return values;
}

} // namespace

std::vector<KernelSource> sliderKernels(const Step& step, const ImageShape& input, const DeviceInfo& device) {
    std::vector<KernelSource> kernels;
    std::set<std::string> keys;
    for (const Parameter& parameter : findOperation(step.operation).parameters) {
        Step moved = step;
        for (const double value : sliderValues(parameter, input)) {
            moved.values[parameter.name] = value;
            try {
                for (const Launch& launch : planStep(moved, input, device).launches) {
                    if (keys.insert(launch.kernel.key()).second) {
                        kernels.push_back(launch.kernel);
                    }
                }
            } catch (const Error&) {
                continue; // the image or the step's other values rule this one out
            }
        }
    }
    return kernels;
}

} // namespace gridlens
