#pragma once

#include "app/batch/batch_settings.hpp"
#include "gpu/base/message.hpp"

namespace gridlens {

/// The entries of the input folder that belong to a batch's shard.
struct FolderPlan {
    struct File {
        std::string input; ///< names within the folders
        std::string output;
        bool isLinked = false; ///< the output is a symbolic link, or an input links to it
    };

    std::vector<File> files;
    std::vector<std::string> unsupported;               ///< images of a kind that does not open
    std::vector<std::pair<std::string, Message>> notes; ///< each with its entry's name
};

/// Lists the input folder, and makes the output folder ready. Throws if either is of no use.
FolderPlan planFolder(const BatchSettings& settings);

} // namespace gridlens
