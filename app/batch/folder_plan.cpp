#include "app/batch/folder_plan.hpp"

#include "app/batch/output_names.hpp"
#include "app/io/causes.hpp"
#include "gpu/platform/atomic_file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

struct Listing {
    std::vector<std::string> images; ///< sorted
    std::vector<std::string> unsupported;
    std::vector<std::pair<std::string, Message>> others;
    std::set<fs::path> linked; ///< the targets of the images that are symbolic links
};

Error folderError(const char* sentence, const std::string& folder, int number) {
    const Message cause = number == ENOTDIR || number == EEXIST
                              ? Message(GRIDLENS_TEXT("it is not a folder."))
                              : systemError(number).message();
    return {ErrorKind::File, Message(sentence, folder, cause)};
}

Listing listFolder(const BatchSettings& settings) {
    Listing listing;
    std::error_code failed;
    for (fs::directory_iterator entry(settings.inputFolder, failed), end; !failed && entry != end;
         entry.increment(failed)) {
        const std::string name = entry->path().filename();
        std::error_code ignored;
        if (name.starts_with('.')) {
            continue;
        }
        if (entry->is_directory(ignored)) {
            if (!fs::equivalent(*entry, settings.outputFolder, ignored)) {
                listing.others.emplace_back(name, Message(GRIDLENS_TEXT("Folders are left out.")));
            }
        } else if (isUnsupportedImageName(name)) {
            listing.unsupported.push_back(name);
        } else if (!isImageName(name)) {
            listing.others.emplace_back(
                name, Message(GRIDLENS_TEXT("Files without an image's ending are left out.")));
        } else {
            listing.images.push_back(name);
            if (entry->is_symlink(ignored)) {
                listing.linked.insert(fs::canonical(*entry, ignored));
            }
        }
    }
    if (failed) {
        throw folderError(GRIDLENS_TEXT("Cannot read the folder “%1”: %2"), settings.inputFolder,
                          failed.value());
    }
    if (listing.images.empty() && listing.unsupported.empty()) {
        throw Error(
            ErrorKind::File,
            Message(GRIDLENS_TEXT("The folder “%1” holds no images. Folders inside it are not searched."),
                    settings.inputFolder));
    }
    std::ranges::sort(listing.images);
    std::ranges::sort(listing.others, {}, &std::pair<std::string, Message>::first);
    return listing;
}

/// Creates the output folder and checks that it can be written. Returns its path without links.
fs::path prepareOutputFolder(const BatchSettings& settings) {
    const std::string& folder = settings.outputFolder;
    std::error_code failed;
    fs::create_directories(folder, failed);
    std::error_code ignored;
    if (fs::equivalent(settings.inputFolder, folder, ignored)) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("The output folder must not be the input folder: results would replace "
                                  "the originals, or be taken for them. A folder inside it will do.")));
    }
    if (const int number = failed ? failed.value() : folderWriteError(folder); number != 0) {
        throw folderError(GRIDLENS_TEXT("Cannot write to the folder “%1”: %2"), folder, number);
    }
    AtomicFile::removeLeftovers(folder);
    return fs::canonical(folder);
}

} // namespace

FolderPlan planFolder(const BatchSettings& settings) {
    const std::string format = checkedFormat(settings.format);
    const Listing listing = listFolder(settings);
    const fs::path outputFolder = prepareOutputFolder(settings);
    FolderPlan plan;
    std::ranges::copy_if(listing.others, std::back_inserter(plan.notes),
                         [&](const auto& other) { return settings.shard.holds(other.first); });

    std::ranges::copy_if(listing.unsupported, std::back_inserter(plan.unsupported),
                         [&](const std::string& name) { return settings.shard.holds(name); });

    // Outputs are named before the folder is split into shards, so that all shards agree.
    const std::vector<std::string> outputs = outputNames(listing.images, format);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::string& input = listing.images[i];
        if (!settings.shard.holds(input)) {
            continue;
        }
        const fs::path output = outputFolder / outputs[i];
        std::error_code ignored;
        plan.files.push_back(
            {input, outputs[i], fs::is_symlink(output, ignored) || listing.linked.contains(output)});
        if (outputs[i] != plainOutputName(input, format)) {
            plan.notes.emplace_back(input, Message(GRIDLENS_TEXT("An output whose name would clash or be too "
                                                                 "long gets another, such as “%1”."),
                                                   outputs[i]));
        }
    }
    return plan;
}

} // namespace gridlens
