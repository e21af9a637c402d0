#include "gpu/platform/spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace gridlens {
namespace {

std::vector<char*> environmentFor(SpawnOrder& order) {
    std::vector<char*> variables;
    std::vector<std::string> hidden;
    for (std::string& variable : order.variables) {
        variables.push_back(variable.data());
        hidden.push_back(variable.substr(0, variable.find('=') + 1));
    }
    if (!order.hiddenVariables.empty()) {
        hidden.push_back(order.hiddenVariables);
    }
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (std::ranges::none_of(hidden, [&](const std::string& start) {
                return std::string_view(*variable).starts_with(start);
            })) {
            variables.push_back(*variable);
        }
    }
    variables.push_back(nullptr);
    return variables;
}

} // namespace

int spawn(SpawnOrder order) {
    std::vector<char*> arguments(order.command.size() + 1);
    std::ranges::transform(order.command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int number : order.muted) {
        posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
    }
    for (const auto& [number, file] : order.files) {
        posix_spawn_file_actions_adddup2(&actions, file, number);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, order.hasOwnGroup ? POSIX_SPAWN_SETPGROUP : 0);
    pid_t id = 0;
    const int failure =
        posix_spawn(&id, arguments[0], &actions, &attributes, arguments.data(), environmentFor(order).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    return failure == 0 ? id : 0;
}

FileDescriptor outOfTheWay(const FileDescriptor& file) {
    constexpr int firstFree = 5;
    FileDescriptor copy(fcntl(file.number(), F_DUPFD_CLOEXEC, firstFree));
    if (!copy.isOpen()) {
        throw systemError(errno);
    }
    return copy;
}

} // namespace gridlens
