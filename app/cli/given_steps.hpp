#pragma once

#include "app/cli/arguments.hpp"
#include "app/io/side_outputs.hpp"
#include "gpu/core/pipeline.hpp"

namespace gridlens::cli {

/// The steps of --pipeline, and then those of the operands from `first` on.
Pipeline givenPipeline(const Arguments& arguments, std::size_t first);
/// The steps of givenPipeline that are switched on. Their second images are not opened yet.
std::vector<Step> givenSteps(const Arguments& arguments, std::size_t first);

/// Throws unless `outputs`, and the files of --csv, --trace, --chart and --save-pipeline, can be saved
/// without harm to `files` or to those that the steps come from or name.
void protectUsersFiles(const Arguments& arguments, std::vector<std::string> files,
                       std::vector<Step> steps = {}, std::vector<SideOutput> outputs = {});

} // namespace gridlens::cli
