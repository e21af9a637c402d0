#pragma once

#include <optional>
#include <string>

// The running process: its environment, signals, standard streams and modules.
namespace gridlens {

std::optional<std::string> environmentVariable(const char* name);
/// Sets an environment variable unless it is set already. Call it before any thread starts.
void setEnvironmentDefault(const char* name, const std::string& value);
void setEnvironment(const char* name, const std::string& value);

/// Makes a write to a closed pipe, or past a limit on file sizes, fail instead of ending the process.
void surviveFailedWrites();
/// While switched on, SIGINT and SIGTERM are only noted, for wasAskedToStop().
void catchStopSignals(bool on);
bool wasAskedToStop();
/// Raises the signal that catchStopSignals() noted, if any, so that a shell sees the process end by it.
void passOnStopSignal();

bool errorOutputIsTerminal();
/// Whether standard output is a pipe whose reader wants no more, as with `| head`.
bool readerHasLeft();
/// Discards standard output, including a driver's, or lets it through again.
void muteStandardOutput(bool mute);

/// Whether the dynamic linker can load a library, which then stays loaded.
bool canLoadLibrary(const char* name);
/// The file that this process has a shared library from; empty if it has not loaded that.
std::string loadedLibraryFile(const char* name);
/// "Linux x86_64", as `uname -sm` prints it.
std::string systemAndProcessor();

/// Returns a symbol of a Gridlens module, which stays loaded. Throws a file error with dlerror's text.
const void* loadFromModule(const std::string& module, const char* symbol);

} // namespace gridlens
