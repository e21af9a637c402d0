#pragma once

#include "app/batch/batch_settings.hpp"
#include "gpu/base/message.hpp"

namespace gridlens {

/// The entries of the input folder that belong to a batch's shard.
struct FolderPlan {
    struct File {
        std::string input; ///< `input` and `output` are names without their folders
        std::string output;
        bool isLinked = false; ///< the output is a symbolic link, or an input links to it
    };

    std::vector<File> files;
    std::vector<std::string> unsupported;               ///< images of a kind that does not open
    std::vector<std::pair<std::string, Message>> notes; ///< an entry's name, and a note about it
};

/// Lists the input folder, and makes the output folder ready. Throws if either cannot be used.
FolderPlan planFolder(const BatchSettings& settings);

} // namespace gridlens
