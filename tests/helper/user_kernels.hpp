#pragma once

#include "gpu/helper/kernel_check.hpp"
#include "tests/support/engine_checks.hpp"

namespace gridlens::check {

inline constexpr const char* head =
    "kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int pitch";

enum Fault { None, Unguarded, Before, Beyond, Crash, Endless, PrintsOnce, PrintsMuch };

/// It inverts a gray image, and does what `fault` picks. One text, so that it is built once.
std::string faultyText();

Step fromText(const std::string& text);
Step faultyKernel(Fault fault);

/// What the example of this name should make of `input`.
Samples expectedOf(const QString& name, const HostImage& input);

QList<int> linesOf(const std::vector<SourceProblem>& problems);
bool hasOclgrind();

} // namespace gridlens::check
