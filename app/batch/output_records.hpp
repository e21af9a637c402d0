#pragma once

#include "app/batch/batch_settings.hpp"
#include "app/batch/folder_plan.hpp"

#include <QString>

#include <filesystem>

namespace gridlens {

/// What made each output of a folder. Every output has a small file of its own in the hidden folder
/// `.gridlens`, so that shards need no lock and memory does not grow with the folder. Thread-safe.
class OutputRecords {
public:
    /// The input and output folders must exist.
    explicit OutputRecords(const BatchSettings& settings);

    /// True if these steps made the output from the input as it is now. False if there is no output, or the
    /// input has changed since. Throws a file error for an output that this batch must not replace.
    bool isUpToDate(const FolderPlan::File& file) const;

    /// Records what made an output. Call it before the output gets its name: the record keeps the earlier
    /// entries too, so it stays true whenever the program is killed.
    void add(const FolderPlan::File& file, const std::string& inputChecksum,
             const std::string& outputChecksum) const;

private:
    struct Entry {
        std::string steps;
        std::string inputPath; ///< a checksum, so that the record shows none of the user's folders
        std::string input;
        std::string output;
    };

    QString recordOf(const FolderPlan::File& file) const;
    /// The entries of an output's record, newest first; none if the record cannot be read.
    std::vector<Entry> entriesOf(const FolderPlan::File& file) const;

    std::filesystem::path inputFolder_;
    std::filesystem::path outputFolder_;
    std::string steps_;
};

} // namespace gridlens
