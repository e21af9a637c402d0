#pragma once

#include "app/cli/chart_module.hpp"
#include "app/io/images/image_file.hpp"
#include "gpu/core/step.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gridlens::cli {

struct Arguments {
    std::string command;
    std::vector<std::string> operands;
    std::string device;
    std::optional<std::string> host;
    std::string launcher;
    RunOptions options;
    int repeats = 0; ///< 0 leaves the count to the measurement
    std::vector<WorkGroup> addedGroups;
    std::optional<std::string> csv;
    std::optional<std::string> chart;
    ChartChoice chartChoice;
    std::optional<std::string> trace;
    std::optional<std::string> pipeline;
    std::optional<std::string> savePipeline;
    std::string format;
    std::string shard = "1/1";
    int jobs = 0; ///< 0 leaves the count to the batch

    std::optional<Size3> item;
    int launch = 1;
    double tolerance = 0;
    Metadata metadata = Metadata::Keep;
    int quality = 0; ///< as in SaveOptions
    bool lossy = false;
    bool overwrite = false;
    bool trustKernels = false;

    bool recorded = false;
    bool json = false;
    bool verify = false;
    bool forget = false;
    bool starter = false;
    bool cuda = false;
    bool help = false;
    bool version = false;

    /// Options may stand anywhere. Throws a usage error.
    static Arguments parse(const std::vector<std::string>& words);
    /// The options' part of the help.
    static std::string optionsText();

    OnLoss onLoss() const { return lossy ? OnLoss::Allow : OnLoss::Refuse; }
    SaveOptions saveOptions() const { return {metadata, onLoss(), quality}; }

    /// Throws a usage error if the command was given any operand.
    void refuseOperands() const;
};

} // namespace gridlens::cli
