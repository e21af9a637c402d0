#pragma once

#include "gpu/platform/files.hpp"

#include <map>
#include <vector>

namespace gridlens {

struct SpawnOrder {
    std::vector<std::string> command;   ///< it starts with the program's path
    std::map<int, int> files;           ///< by their numbers in the child; each must be outOfTheWay()
    std::vector<int> muted;             ///< numbers that stand for /dev/null in the child
    std::vector<std::string> variables; ///< NAME=value, in place of what this process has
    std::string hiddenVariables;        ///< variables with this prefix are kept from the child
    bool hasOwnGroup = false;           ///< Ctrl+C does not reach the child, and it cannot read the terminal
};

/// Starts a program. Returns its process id, or 0 with errno set.
int spawn(SpawnOrder order);

/// A copy of a descriptor with a number above those that a child is given, so that no dup2 can close it.
FileDescriptor outOfTheWay(const FileDescriptor& file);

} // namespace gridlens
