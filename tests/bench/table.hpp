#pragma once

#include "tests/bench/targets.hpp"

// The detailed table of one image: a row for the floor and for each candidate of each step.
namespace gridlens::bench {

void printTableHeader();
void printTableRows(const StepResult& result, const Verdict& verdict);

} // namespace gridlens::bench
