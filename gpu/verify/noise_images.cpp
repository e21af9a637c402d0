#include "gpu/verify/noise_images.hpp"

#include "gpu/core/pipeline.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/samples/noise.hpp"

namespace gridlens {

std::vector<Step> withNoiseImages(std::vector<Step> steps, ImageShape input, std::uint32_t seed) {
    for (Step& step : steps) {
        for (const Parameter& parameter : findOperation(step.operation).parametersFor(step.values)) {
            if (parameter.kind == Parameter::Kind::Image && earlierResultsOf(step).empty()) {
                step.values[parameter.name] = NamedImage{"sample:noise", makeNoise(input, seed++)};
            }
        }
        input = resultShape(step, input);
    }
    return steps;
}

} // namespace gridlens
