#pragma once

#include <string>
#include <vector>

namespace gridlens {

/// A file that a command writes beside its main output. It is checked first, so that a forgotten or swapped
/// name overwrites none of the user's files.
struct SideOutput {
    enum class Kind { Table, Trace, Steps, Results, Picture };

    std::string path;
    Kind kind = Kind::Table;
};

/// Throws unless each output can be saved without replacing one of `otherFiles`, another of the outputs, or a
/// file of another kind.
void checkSideOutputs(const std::vector<SideOutput>& outputs, std::vector<std::string> otherFiles);

} // namespace gridlens
