#pragma once

#include "gpu/operations/framework/operation.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

namespace gridlens {

/// The plan that the `launch` lines of a kernel file ask for. `program` has the text and the defines.
///
/// Only the device's compiler knows the kernels' types. Until the context has their signatures, the plan has
/// its buffers and grids but cannot run. Throws a build error that names the wrong line.
Plan planScript(const KernelScript& script, const PlanContext& context, const KernelSource& program);

/// The work-group size for `auto`: one that divides `needed` if a sensible one does, since many kernels have
/// no guard. `powersOfTwo` is for kernels that halve their group, as a reduction does.
Size3 dividingGroup(const Size3& needed, const DeviceInfo& device, bool powersOfTwo);

} // namespace gridlens
