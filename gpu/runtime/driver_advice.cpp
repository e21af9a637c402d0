#include "gpu/runtime/driver_advice.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/runtime/compiler_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

struct Vendor {
    std::string_view name;
    std::string_view pciId; ///< empty for the CPU's driver
    std::string_view library;
    std::string_view package;
};

constexpr Vendor pocl{"PoCL", "", "libpocl.so.2", "pocl-opencl-icd"};
constexpr std::array gpuVendors{
    Vendor{"NVIDIA", "0x10de", "libnvidia-opencl.so.1", "nvidia-opencl-icd"},
    Vendor{"AMD", "0x1002", "libamdocl64.so", "rocm-opencl-icd"},
    Vendor{"Intel", "0x8086", "libigdrcl.so", "intel-opencl-icd"},
};

std::string firstLine(const fs::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return trimmed(line);
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

std::string installCommand(const Vendor& vendor) {
    return "sudo apt install " + std::string(vendor.package);
}

class Survey {
public:
    explicit Survey(DriverPaths paths) : paths_(std::move(paths)) {
        const fs::path& entries = paths_.loaderEntries;
        for (const fs::path& file : isFile(entries) ? std::vector{entries} : entriesOf(entries)) {
            if (file.extension() == ".icd") {
                entries_.push_back({file, firstLine(file)});
            }
        }
    }

    void adviseOnEntries(std::vector<DriverAdvice>& advice) const {
        if (entries_.empty() && !paths_.namedLibraries.empty()) {
            return;
        }
        if (entries_.empty() && paths_.entriesFromEnvironment) {
            advice.push_back(
                {Message(GRIDLENS_TEXT("OCL_ICD_VENDORS sends the OpenCL loader to %1, which holds no "
                                       "loader entry (.icd file)."),
                         paths_.loaderEntries.string()),
                 "unset OCL_ICD_VENDORS"});
        } else if (entries_.empty()) {
            advice.push_back(
                {Message(GRIDLENS_TEXT("%1 holds no loader entry (.icd file), so no OpenCL driver is "
                                       "registered."),
                         paths_.loaderEntries.string())});
        }
        for (const Entry& entry : entries_) {
            if (locate(entry.library).empty()) {
                advice.push_back({Message(GRIDLENS_TEXT("%1 names the driver %2, which is not installed."),
                                          entry.file.string(), entry.library),
                                  reinstallCommand(entry)});
            }
        }
    }

    /// Returns whether there is any sign of this vendor's GPU.
    bool adviseOnGpu(const Vendor& vendor, std::vector<DriverAdvice>& advice) const {
        const fs::path library = locate(vendor.library);
        if (library.empty()) {
            if (!hasCard(vendor)) {
                return false;
            }
            advice.push_back(
                {Message(GRIDLENS_TEXT("This computer has a GPU from %1, but not its OpenCL driver."),
                         vendor.name),
                 installCommand(vendor)});
            if (vendor.name == "AMD") {
                advice.push_back(
                    {Message(GRIDLENS_TEXT("Debian 12 lacks that package, and its mesa-opencl-icd is too "
                                           "old. Install ROCm from AMD there."))});
            }
        } else if (isRegistered(vendor)) {
            advice.push_back(
                {Message(GRIDLENS_TEXT("The %1 driver is registered, but finds no GPU. Restart after a "
                                       "driver update, check that you are in the groups video and render, "
                                       "and pass the GPU to a container."),
                         vendor.name)});
        } else {
            advice.push_back(unregistered(vendor, library));
        }
        return true;
    }

    void adviseOnCpu(std::vector<DriverAdvice>& advice) const {
        if (const Message problem = compilerFolderProblem(); !problem.empty() && isRegistered(pocl)) {
            advice.push_back({problem});
            return;
        }
        if (const fs::path library = locate(pocl.library); !library.empty() && !isRegistered(pocl)) {
            advice.push_back(unregistered(pocl, library));
            advice.push_back({Message(GRIDLENS_TEXT("If registering it does not help, install it again.")),
                              installCommand(pocl) + " --reinstall"});
            return;
        }
        advice.push_back(
            {Message(GRIDLENS_TEXT("To run on any CPU, install the PoCL driver.")), installCommand(pocl)});
    }

private:
    struct Entry {
        fs::path file;
        std::string library;

        bool names(const Vendor& vendor) const {
            return library.find(vendor.library.substr(0, vendor.library.find('.'))) != std::string::npos;
        }
    };

    static std::string reinstallCommand(const Entry& entry) {
        const auto* vendor =
            std::ranges::find_if(gpuVendors, [&](const Vendor& each) { return entry.names(each); });
        if (vendor != gpuVendors.end()) {
            return installCommand(*vendor);
        }
        return entry.names(pocl) ? installCommand(pocl) : "sudo rm '" + entry.file.string() + "'";
    }

    fs::path locate(const fs::path& library) const {
        if (library.is_absolute()) {
            return isFile(library) ? library : fs::path();
        }
        for (const fs::path& folder : paths_.libraryFolders) {
            if (isFile(folder / library)) {
                return folder / library;
            }
        }
        return {};
    }

    bool isRegistered(const Vendor& vendor) const {
        const auto namesVendor = [&](const std::string& library) { return Entry{{}, library}.names(vendor); };
        return std::ranges::any_of(entries_, namesVendor, &Entry::library) ||
               std::ranges::any_of(paths_.namedLibraries, namesVendor);
    }

    bool hasCard(const Vendor& vendor) const {
        return std::ranges::any_of(entriesOf(paths_.pciDevices), [&](const fs::path& device) {
            return firstLine(device / "class").starts_with("0x03") &&
                   firstLine(device / "vendor") == vendor.pciId;
        });
    }

    DriverAdvice unregistered(const Vendor& vendor, const fs::path& library) const {
        const fs::path folder =
            isFile(paths_.loaderEntries) ? DriverPaths().loaderEntries : paths_.loaderEntries;
        const std::string sudo = folder == DriverPaths().loaderEntries ? "sudo " : "";
        const fs::path entry = folder / (lowerCase(vendor.name) + ".icd");
        return {Message(GRIDLENS_TEXT(
                            "The %1 driver (%2) is installed, but not registered with the OpenCL loader."),
                        vendor.name, vendor.library),
                sudo + "mkdir -p '" + folder.string() + "' && echo '" + library.string() + "' | " + sudo +
                    "tee '" + entry.string() + "'" +
                    (folder == paths_.loaderEntries ? "" : " && unset OCL_ICD_VENDORS")};
    }

    DriverPaths paths_;
    std::vector<Entry> entries_;
};

} // namespace

DriverPaths DriverPaths::ofThisComputer() {
    DriverPaths paths;
    if (const std::string entries = environmentVariable("OCL_ICD_VENDORS").value_or(""); !entries.empty()) {
        paths.loaderEntries = entries;
        paths.entriesFromEnvironment = true;
    }
    if (const std::string named = environmentVariable("OCL_ICD_FILENAMES").value_or(""); !named.empty()) {
        paths.namedLibraries = split(named, ':');
    }
    std::vector<std::string> folders = split(environmentVariable("LD_LIBRARY_PATH").value_or(""), ':');
    for (const fs::path& list : entriesOf("/etc/ld.so.conf.d")) {
        std::ifstream file(list);
        for (std::string line; std::getline(file, line);) {
            folders.push_back(trimmed(line));
        }
    }
    folders.insert(folders.end(), {"/usr/lib", "/usr/lib64", "/usr/local/nvidia/lib64", "/opt/rocm/lib",
                                   "/usr/lib/x86_64-linux-gnu/intel-opencl"});
    std::ranges::copy_if(folders, std::back_inserter(paths.libraryFolders),
                         [](const std::string& folder) { return folder.starts_with('/'); });
    return paths;
}

std::vector<DriverAdvice> adviseOnDrivers(const std::vector<DeviceInfo>& devices, const DriverPaths& paths) {
    std::vector<DriverAdvice> advice;
    for (const DeviceInfo& device : devices) {
        if (device.isTooOld()) {
            advice.push_back({tooOldText(device)});
        } else if (device.type == DeviceType::Gpu) {
            return {};
        }
    }
    const Survey survey(paths);
    survey.adviseOnEntries(advice);
    bool signOfGpu = false;
    for (const Vendor& vendor : gpuVendors) {
        signOfGpu = survey.adviseOnGpu(vendor, advice) || signOfGpu;
    }
    if (!signOfGpu) {
        advice.push_back(
            {Message(GRIDLENS_TEXT("This computer shows no GPU from NVIDIA, AMD or Intel, and has no OpenCL "
                                   "driver for one."))});
    }
    if (std::ranges::all_of(devices, &DeviceInfo::isTooOld)) {
        survey.adviseOnCpu(advice);
    }
    return advice;
}

} // namespace gridlens
