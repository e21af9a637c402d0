#pragma once

#include "gpu/core/report.hpp"

namespace gridlens {

/// What the OpenCL function of this name does. Empty for one that Gridlens never calls.
Message describeCall(std::string_view name);

Message stageTitle(CallStage stage);
Message describeStage(CallStage stage);

} // namespace gridlens
