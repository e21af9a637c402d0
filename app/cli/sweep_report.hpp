#pragma once

#include "gpu/core/results.hpp"

namespace gridlens::cli {

void printSweepAsJson(const Sweep& sweep);
void printSweepAsGrid(const Sweep& sweep);

} // namespace gridlens::cli
