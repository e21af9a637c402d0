#include "gpu/platform/confinement.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/files.hpp"
#include "gpu/platform/folders.hpp"
#include "gpu/platform/this_process.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <fstream>

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace gridlens {
namespace {

namespace fs = std::filesystem;

#if defined(__x86_64__)
constexpr std::uint32_t ownArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t ownArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t ownArchitecture = 0;
#endif

constexpr std::uint64_t mayRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t mayWrite = mayRead | LANDLOCK_ACCESS_FS_WRITE_FILE;

long landlockVersion() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

/// The entries of a folder whose names start with one of `starts`.
std::vector<fs::path> entriesOf(const fs::path& folder, std::initializer_list<std::string_view> starts) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (std::ranges::any_of(
                starts, [&](auto start) { return entry.path().filename().string().starts_with(start); })) {
            found.push_back(entry.path());
        }
    }
    return found;
}

/// Where drivers may lie outside /usr, by the .icd files and the places that the dynamic linker searches.
std::vector<fs::path> driverPaths() {
    const fs::path vendors =
        environmentVariable("OCL_ICD_VENDORS")
            .value_or(environmentVariable("OPENCL_VENDOR_PATH").value_or("/etc/OpenCL/vendors"));
    std::vector<fs::path> paths = entriesOf(vendors, {""});
    std::erase_if(paths, [](const fs::path& path) { return path.extension() != ".icd"; });
    std::vector<fs::path> lists = entriesOf("/etc/ld.so.conf.d", {""});
    lists.insert(lists.end(), paths.begin(), paths.end());
    std::vector<std::string> places = split(environmentVariable("LD_LIBRARY_PATH").value_or("") + ":" +
                                                environmentVariable("OCL_ICD_FILENAMES").value_or(""),
                                            ':');
    if (vendors.extension() == ".icd") {
        lists.push_back(vendors);
    }
    for (const fs::path& list : lists) {
        std::ifstream file(list);
        for (std::string line; std::getline(file, line);) {
            places.push_back(trimmed(line));
        }
    }
    places.push_back(vendors.extension() == ".so" ? vendors.string() : "");
    paths.push_back(vendors);
    for (const std::string& place : places) {
        std::error_code failed;
        fs::path folder = fs::path(place).is_absolute() ? fs::canonical(place, failed) : fs::path();
        folder = fs::is_directory(folder, failed) ? folder : folder.parent_path();
        if (!folder.empty()) { // beside its library, a driver may have a linker and a compiler's files
            paths.insert(paths.end(), {folder, folder / "../bin", folder / "../include",
                                       folder / "../share/pocl", folder / "../compiler"});
        }
    }
    return paths;
}

/// A driver runs the code that it finds in its cache, so a confined process must not write to the usual one.
fs::path confinedCache() {
    for (const fs::path& parent : {fs::path(environmentVariable("POCL_CACHE_DIR").value_or("")),
                                   userCacheFolder(), privateTemporaryFolder()}) {
        fs::path folder = parent / "gridlens-helper";
        std::error_code failed;
        if (!parent.empty() && (fs::create_directories(folder, failed), !failed) &&
            folderWriteError(folder) == 0) {
            return fs::absolute(folder);
        }
    }
    return {};
}

void requireConfinement(bool succeeded) {
    if (!succeeded) {
        throw systemError(errno);
    }
}

void confineFiles(const fs::path& cache) {
    const long version = landlockVersion();
    // Later versions of Landlock add to these three, and older headers know only the first.
    const std::uint64_t all = (std::uint64_t{1} << std::min(12 + version, 15L)) - 1;
    constexpr std::uint64_t signalsAndAbstractSockets = 3;
    const std::array<std::uint64_t, 3> handled{all, 0, version >= 6 ? signalsAndAbstractSockets : 0};
    const FileDescriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, handled.data(), sizeof handled, 0)));
    requireConfinement(rules.isOpen());
    const fs::path home = environmentVariable("HOME").value_or("/");
    const auto allow = [&](const std::vector<fs::path>& paths, std::uint64_t access) {
        for (const fs::path& path : paths) {
            std::error_code failed;
            const fs::path real = fs::canonical(path, failed);
            const FileDescriptor file(open(real.c_str(), O_PATH | O_CLOEXEC));
            if (file.isOpen() &&
                std::ranges::mismatch(real, home).in1 != real.end()) { // never all of the home folder
                const landlock_path_beneath_attr rule{
                    fs::is_directory(real, failed) ? access : access & ~LANDLOCK_ACCESS_FS_READ_DIR,
                    file.number()};
                syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
            }
        }
    };
    allow({"/usr", "/bin", "/lib", "/lib64", "/nix/store", "/proc", "/sys", "/etc/ld.so.cache", "/etc/OpenCL",
           "/dev/urandom", "/dev/random"},
          mayRead);
    allow(entriesOf(ownFolder(), {"gridlens-trace.so", "libraries"}), mayRead);
    allow(entriesOf("/opt", {"amdgpu", "cuda", "intel", "rocm"}), mayRead);
    allow(driverPaths(), mayRead);
    allow(entriesOf("/dev", {"nvidia", "dri", "kfd", "dxg", "mali", "null", "zero"}), mayWrite);
    allow({"/proc/self"}, mayWrite); // drivers name their threads there
    allow({cache}, all & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    requireConfinement(syscall(SYS_landlock_restrict_self, rules.number(), 0) == 0);
}

/// Forbids the calls that Landlock does not cover.
void confineCalls() {
    std::vector<sock_filter> filter;
    const auto load = [&](std::size_t offset) {
        filter.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)});
    };
    const auto skip = [&](std::uint16_t test, std::uint32_t value, std::uint8_t ifSo, std::uint8_t ifNot) {
        filter.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), ifSo, ifNot, value});
    };
    const sock_filter refuse{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES};
    const sock_filter permit{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};
    const auto argument = [](std::size_t index) {
        return offsetof(seccomp_data, args) + index * sizeof(std::uint64_t);
    };

    load(offsetof(seccomp_data, arch));
    skip(BPF_JEQ, ownArchitecture, 1, 0);
    filter.push_back(refuse);
    load(offsetof(seccomp_data, nr));
    constexpr std::uint32_t firstX32Call = 0x40000000;
    skip(BPF_JGE, firstX32Call, 0, 1);
    filter.push_back(refuse);
    constexpr int fchmodat2 = 452; // newer than some headers, as are the next two
    constexpr int setxattrat = 463;
    constexpr int removexattrat = 466;
    for (const std::uint32_t call : {SYS_connect,
                                     SYS_accept,
                                     SYS_accept4,
                                     SYS_io_uring_setup,
                                     SYS_ptrace,
                                     SYS_process_vm_readv,
                                     SYS_process_vm_writev,
                                     SYS_kill,
                                     SYS_tkill,
                                     SYS_rt_sigqueueinfo,
                                     SYS_rt_tgsigqueueinfo,
                                     SYS_pidfd_send_signal,
                                     SYS_keyctl,
                                     SYS_add_key,
                                     SYS_request_key,
                                     SYS_truncate,
                                     SYS_fchmod,
                                     SYS_fchmodat,
                                     fchmodat2,
                                     SYS_fchown,
                                     SYS_fchownat,
                                     SYS_utimensat,
                                     SYS_setxattr,
                                     SYS_lsetxattr,
                                     SYS_fsetxattr,
                                     setxattrat,
                                     SYS_removexattr,
                                     SYS_lremovexattr,
                                     SYS_fremovexattr,
                                     removexattrat,
#ifdef SYS_chmod
                                     SYS_chmod,
                                     SYS_chown,
                                     SYS_lchown,
                                     SYS_utime,
                                     SYS_utimes,
                                     SYS_futimesat
#endif
         }) {
        skip(BPF_JEQ, call, 0, 1);
        filter.push_back(refuse);
    }
    // abort() signals a thread of its own process.
    skip(BPF_JEQ, SYS_tgkill, 0, 4);
    load(argument(0));
    skip(BPF_JEQ, getpid(), 1, 0);
    filter.insert(filter.end(), {refuse, permit});
    // Typing into the user's terminal would be a way out.
    skip(BPF_JEQ, SYS_ioctl, 0, 4);
    load(argument(1));
    skip(BPF_JEQ, TIOCSTI, 0, 1);
    filter.insert(filter.end(), {refuse, permit});
    // NVIDIA's driver needs a Unix socket of its own. One that needs connect() to send reaches nobody.
    skip(BPF_JEQ, SYS_socket, 2, 0);
    skip(BPF_JEQ, SYS_socketpair, 1, 0);
    filter.push_back(permit);
    load(argument(0));
    skip(BPF_JEQ, AF_UNIX, 0, 4);
    load(argument(1));
    filter.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, 0xF});
    skip(BPF_JEQ, SOCK_STREAM, 2, 0);
    skip(BPF_JEQ, SOCK_SEQPACKET, 1, 0);
    filter.insert(filter.end(), {refuse, permit});
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    requireConfinement(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

bool canFilterCalls() {
    // Without a filter the call fails: with EFAULT where the system has seccomp, and with EINVAL elsewhere.
    return ownArchitecture != 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 &&
           errno == EFAULT;
}

} // namespace

bool canConfine() {
    return landlockVersion() > 0 && canFilterCalls();
}

Message confinementText() {
    return Message(
        canConfine()
            ? GRIDLENS_TEXT("A kernel runs without the network and without your files, but it can keep the "
                            "device busy.")
            : GRIDLENS_TEXT(
                  "This system cannot confine a kernel, so it can do whatever a program of yours can."));
}

void confineThisProcess() {
    const fs::path cache = confinedCache();
    for (const char* variable : {"XDG_CACHE_HOME", "POCL_CACHE_DIR", "CUDA_CACHE_PATH", "TMPDIR"}) {
        if (!cache.empty()) {
            setenv(variable, cache.c_str(), 1);
        }
    }
    std::ofstream("/proc/self/oom_score_adj") << 1000; // the first to go when memory runs out
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (landlockVersion() > 0) {
        confineFiles(cache);
    }
    if (canFilterCalls()) {
        confineCalls();
    }
}

} // namespace gridlens
