#include "gpu/platform/this_process.hpp"

#include "gpu/platform/files.hpp"
#include "gpu/platform/folders.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <poll.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace gridlens {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number) {
    caughtSignal = number;
}

} // namespace

std::optional<std::string> environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

void setEnvironmentDefault(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 0);
}

void setEnvironment(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

void surviveFailedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

void catchStopSignals(bool on) {
    std::signal(SIGINT, on ? noteSignal : SIG_DFL);
    std::signal(SIGTERM, on ? noteSignal : SIG_DFL);
}

bool wasAskedToStop() {
    return caughtSignal != 0;
}

void passOnStopSignal() {
    if (caughtSignal != 0) {
        std::raise(caughtSignal);
    }
}

bool errorOutputIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool readerHasLeft() {
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

void muteStandardOutput(bool mute) {
    static const FileDescriptor real(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    static const FileDescriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    std::fflush(stdout);
    if (const FileDescriptor& target = mute ? nowhere : real; target.isOpen()) {
        dup2(target.number(), STDOUT_FILENO);
    }
}

bool canLoadLibrary(const char* name) {
    return dlopen(name, RTLD_LAZY) != nullptr;
}

std::string loadedLibraryFile(const char* name) {
    void* library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    link_map* map = nullptr;
    return library != nullptr && dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0 ? map->l_name
                                                                                                 : "";
}

std::string systemAndProcessor() {
    utsname names{};
    uname(&names);
    return std::string(names.sysname) + " " + names.machine;
}

const void* loadFromModule(const std::string& module, const char* symbol) {
    void* library = dlopen(ownPart(module).c_str(), RTLD_LAZY);
    const void* found = library != nullptr ? dlsym(library, symbol) : nullptr;
    if (found == nullptr) {
        throw fileError(Message(GRIDLENS_TEXT("a part of Gridlens cannot be loaded (%1)."), dlerror()));
    }
    return found;
}

} // namespace gridlens
