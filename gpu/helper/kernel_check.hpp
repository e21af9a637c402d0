#pragma once

#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/run/runner.hpp"

namespace gridlens {

/// Runs each user's kernel of a request under Oclgrind, on small crops of its step's input, and returns the
/// stray accesses and races of each step. `runner` runs the steps before a kernel. It takes a few seconds.
/// Throws a build error as a run does, and ErrorKind::Unavailable if Oclgrind is missing.
std::vector<std::vector<SourceProblem>> checkKernels(Runner& runner, const Request& request,
                                                     const Progress& progress = {});

/// Like checkKernels(), for small requests of one kernel step each, which run whole.
std::vector<SourceProblem> checkUncropped(std::vector<Request> requests, const Progress& progress);

/// The start of a command that runs a program under Oclgrind, with further options that blanks part. Throws
/// ErrorKind::Unavailable if Oclgrind is missing.
std::vector<std::string> oclgrindCommand(const std::string& options);

/// Throws ErrorKind::Unavailable if Oclgrind's output says that it gave up.
void throwIfOclgrindFailed(const std::string& log);

/// The findings in Oclgrind's output, each once, sorted by source line. Findings without a place, and the
/// notice that the output was cut short, come last, with line 0.
std::vector<SourceProblem> findingsIn(const std::string& log);

} // namespace gridlens
