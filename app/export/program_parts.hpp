#pragma once

#include "app/export/host_program.hpp"
#include "gpu/core/plan.hpp"

namespace gridlens {

/// The lines of main.cpp that differ from plan to plan, by the names of their gaps in exported::mainFile.
/// Adds the kernels' and the tables' files to `program`.
std::map<std::string, std::string> programParts(const Plan& plan, HostProgram& program,
                                                const Progress& progress);

} // namespace gridlens
