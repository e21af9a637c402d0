#pragma once

#include "app/cli/arguments.hpp"

// Each command returns the exit status, or throws Error.
namespace gridlens::cli {

int batchCommand(const Arguments& arguments);
int checkCommand(const Arguments& arguments);
int compareCommand(const Arguments& arguments);
int devicesCommand(const Arguments& arguments);
int exercisesCommand(const Arguments& arguments);
int exportCommand(const Arguments& arguments);
int gradeCommand(const Arguments& arguments);
int opsCommand(const Arguments& arguments);
int runCommand(const Arguments& arguments);
int showCommand(const Arguments& arguments);
int statsCommand(const Arguments& arguments);
int surveyCommand(const Arguments& arguments);
int sweepCommand(const Arguments& arguments);
int traceCommand(const Arguments& arguments);
int tuneCommand(const Arguments& arguments);
int verifyCommand(const Arguments& arguments);

} // namespace gridlens::cli
