#include "gpu/runtime/programs.hpp"

#include "gpu/base/text.hpp"
#include "gpu/runtime/compiler_folder.hpp"
#include "gpu/runtime/program_text.hpp"

#include <algorithm>
#include <random>

namespace gridlens {
namespace {

bool isNvidia(const DeviceInfo& device) {
    return std::ranges::count(device.extensions, "cl_nv_compiler_options") > 0;
}

/// 90 for NVIDIA's compute capability 9.0.
int computeCapabilityOf(DeviceContext& device) {
    constexpr cl_device_info capabilityMajor = 0x4000; // the minor version follows it
    int capability = 0;
    for (const cl_device_info part : {capabilityMajor, capabilityMajor + 1}) {
        cl_uint digit = 0;
        device.calls.attempt({"clGetDeviceInfo", "the compute capability"},
                             [&] { return device.device.getInfo(part, &digit); });
        capability = 10 * capability + static_cast<int>(digit);
    }
    return capability;
}

std::string optionsFor(DeviceContext& device) {
    // Without -w, PoCL writes a count of warnings to standard error.
    std::string options = "-cl-std=CL1.2 -w";
    const auto floats =
        device.calls.create({"clGetDeviceInfo", "CL_DEVICE_SINGLE_FP_CONFIG"}, [&](cl_int* status) {
            return device.device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>(status);
        });
    if ((floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0) {
        // With exact division, the mean of a flat float area is exactly its value.
        options += " -cl-fp32-correctly-rounded-divide-sqrt";
    }
    if (isNvidia(device.info)) {
        // A group has 65,536 registers, so a kernel that takes more than 64 cannot run in groups of 1,024.
        options +=
            " -cl-nv-maxrregcount=64 -D NVIDIA_CAPABILITY=" + std::to_string(computeCapabilityOf(device));
    }
    return options;
}

} // namespace

Programs::Programs(DeviceContext& device, DiskCache cache)
    : device_(device), cache_(std::move(cache)), deviceOptions_(optionsFor(device)) {}

std::string Programs::cacheKeyOf(const KernelSource& source) const {
    const DeviceInfo& info = device_.info;
    return join({info.platform, info.name, info.driverVersion, optionsOf(source), programText(source)}, "\n");
}

KernelReadiness Programs::readiness(const KernelSource& source) {
    if (const auto found = building_.find(source.key()); found != building_.end()) {
        return found->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready
                   ? KernelReadiness::Ready
                   : KernelReadiness::Building;
    }
    return kernels_.contains(source.key()) || cache_.load(cacheKeyOf(source)) ? KernelReadiness::Ready
                                                                              : KernelReadiness::Absent;
}

void Programs::buildInBackground(const KernelSource& source) {
    requireCompilerFolder(device_.info);
    const auto build = [context = device_.context, text = programText(source), options = optionsOf(source)] {
        const cl::Program program(context, text);
        return program.build(options.c_str()) == CL_SUCCESS ? std::optional(program) : std::nullopt;
    };
    building_.emplace(source.key(), std::async(std::launch::async, build));
}

Programs::Built& Programs::built(const KernelSource& source) {
    const std::string key = source.key();
    if (const auto found = kernels_.find(key); found != kernels_.end()) {
        return found->second;
    }
    const CallLog::Stage stage(CallStage::Build);
    const std::string text = programText(source);
    const std::string options = optionsOf(source);
    const std::string cacheKey = cacheKeyOf(source);

    requireCompilerFolder(device_.info);
    // A program that is loaded from a binary does not tell its kernels' parameters.
    std::optional<cl::Program> program = source.text.empty() ? load(cacheKey, options) : std::nullopt;
    if (!program && latest_.cacheKey == cacheKey) {
        program = latest_.program;
    }
    if (!program) {
        auto early = building_.extract(key);
        program = early ? early.mapped().get() : std::nullopt;
        program = program ? *program : compile(source, text, options); // which throws why a build fails
        if (!source.text.empty()) {
            latest_ = {cacheKey, *program};
        } else if (cache_.enabled()) {
            unsaved_.push_back({cacheKey, *program});
        }
    }
    cl::Kernel made;
    const cl_int status = device_.calls.attempt({"clCreateKernel", source.name}, [&] {
        cl_int result = CL_SUCCESS;
        made = cl::Kernel(*program, source.name.c_str(), &result);
        return result;
    });
    if (status == CL_INVALID_KERNEL_NAME) {
        throw Error(ErrorKind::Build,
                    Message(GRIDLENS_TEXT("%1 has no kernel '%2'."), source.file, source.name));
    }
    if (status != CL_SUCCESS) {
        throw callError("clCreateKernel", status);
    }
    KernelLimits limits = askLimits(made);
    limits.parameters = source.text.empty() ? std::vector<KernelParameter>() : askParameters(made);
    return kernels_.emplace(key, Built{made, limits}).first->second;
}

std::vector<KernelParameter> Programs::askParameters(const cl::Kernel& kernel) {
    using Kind = KernelParameter::Kind;
    static const std::map<cl_kernel_arg_address_qualifier, Kind> kinds{
        {CL_KERNEL_ARG_ADDRESS_GLOBAL, Kind::Global},
        {CL_KERNEL_ARG_ADDRESS_CONSTANT, Kind::Constant},
        {CL_KERNEL_ARG_ADDRESS_LOCAL, Kind::Local}};
    return device_.calls.create({"clGetKernelArgInfo", "each parameter"}, [&](cl_int* status) {
        std::vector<KernelParameter> parameters(kernel.getInfo<CL_KERNEL_NUM_ARGS>(status));
        for (cl_uint i = 0; i < parameters.size() && *status == CL_SUCCESS; ++i) {
            const std::string type = kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(i, status);
            const auto kind = kinds.find(kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(i));
            KernelParameter& parameter = parameters[i];
            parameter = {kernel.getArgInfo<CL_KERNEL_ARG_NAME>(i), trimmed(type.substr(0, type.find('*'))),
                         kind != kinds.end() ? kind->second : Kind::ByValue};
            parameter.writes =
                parameter.kind == Kind::Global &&
                (kernel.getArgInfo<CL_KERNEL_ARG_TYPE_QUALIFIER>(i) & CL_KERNEL_ARG_TYPE_CONST) == 0;
            if (type == "sampler_t") {
                parameter.kind = Kind::Sampler;
            } else if (const auto access = kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(i);
                       type.starts_with("image") && access != CL_KERNEL_ARG_ACCESS_NONE) {
                parameter.kind = Kind::Image;
                parameter.writes = access != CL_KERNEL_ARG_ACCESS_READ_ONLY;
            }
        }
        return parameters;
    });
}

void Programs::askNvidia(const KernelSource& source, KernelResources& resources) {
    resources.computeCapability = computeCapabilityOf(device_);
    // The report is empty for a text that NVIDIA's own cache holds, so this text is a new one.
    const std::string text =
        programText(source) + "\ntypedef int build_" + std::to_string(std::random_device()()) + ";\n";
    const cl::Program program = compile(source, text, optionsOf(source) + " -cl-nv-verbose");
    std::string log;
    device_.calls.attempt({"clGetProgramBuildInfo", "CL_PROGRAM_BUILD_LOG"},
                          [&] { return program.getBuildInfo(device_.device, CL_PROGRAM_BUILD_LOG, &log); });
    // As in: Compiling entry function 'name' … 16 bytes spill stores … Used 40 registers
    const auto numberBefore = [&, start = log.find("entry function '" + source.name + "'")](
                                  std::string_view words) -> std::optional<std::size_t> {
        const std::size_t end = log.find(words, start);
        if (end == std::string::npos) {
            return std::nullopt;
        }
        const std::size_t first = log.rfind(' ', end - 1) + 1;
        return parseInteger(log.substr(first, end - first));
    };
    resources.registers = numberBefore(" registers");
    resources.spillBytes = numberBefore(" bytes spill stores");
}

KernelResources Programs::resources(const KernelSource& source) {
    Built& kept = built(source);
    if (kept.resources) {
        return *kept.resources;
    }
    KernelResources resources{.localBytes = kept.limits.localBytes};
    if (isNvidia(device_.info)) {
        askNvidia(source, resources);
    } else if (std::ranges::count(device_.info.extensions, "cl_intel_required_subgroup_size") > 0) {
        constexpr cl_kernel_work_group_info spillSize = 0x4109;
        cl_ulong bytes = 0;
        const auto ask = [&] { return kept.kernel.getWorkGroupInfo(device_.device, spillSize, &bytes); };
        if (device_.calls.attempt({"clGetKernelWorkGroupInfo", "CL_KERNEL_SPILL_MEM_SIZE_INTEL"}, ask) ==
            CL_SUCCESS) {
            resources.spillBytes = bytes;
        }
    }
    return *(kept.resources = resources);
}

/// Call it before any argument is set, or the driver counts local-memory arguments in the kernel's own.
KernelLimits Programs::askLimits(const cl::Kernel& kernel) {
    const auto ask = [&](cl_kernel_work_group_info which, const char* name, auto& answer) {
        device_.calls.attempt({"clGetKernelWorkGroupInfo", name}, [&] {
            return clGetKernelWorkGroupInfo(kernel(), device_.device(), which, sizeof answer, &answer,
                                            nullptr);
        });
    };
    Size3 required{};
    std::size_t largest = device_.info.maxWorkGroup;
    cl_ulong localBytes = 0;
    ask(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, "CL_KERNEL_COMPILE_WORK_GROUP_SIZE", required);
    ask(CL_KERNEL_LOCAL_MEM_SIZE, "CL_KERNEL_LOCAL_MEM_SIZE", localBytes);
    if (!isNvidia(device_.info)) { // NVIDIA reports 256 for every kernel, yet runs 1,024
        ask(CL_KERNEL_WORK_GROUP_SIZE, "CL_KERNEL_WORK_GROUP_SIZE", largest);
    }
    return {product(required) > 0 ? std::optional(required) : std::nullopt, std::max<std::size_t>(largest, 1),
            static_cast<std::size_t>(localBytes)};
}

ProgramBinary Programs::binary(const KernelSource& source) {
    const CallLog::Stage stage(CallStage::Build);
    const cl::Kernel& made = kernel(source);
    const cl::Program program =
        device_.calls.create({"clGetKernelInfo", "CL_KERNEL_PROGRAM"},
                             [&](cl_int* status) { return made.getInfo<CL_KERNEL_PROGRAM>(status); });
    return {source.name, optionsOf(source), fetchBinary(program)};
}

std::string Programs::optionsOf(const KernelSource& source) const {
    std::string options = deviceOptions_;
    if (device_.info.isPocl() &&
        (source.file.starts_with("linear/image") || source.text.find("_image") != std::string::npos)) {
        options += " -D __opencl_c_images=1"; // PoCL 7 hides the image functions of OpenCL C 1.2 without it
    }
    options += source.text.empty() ? "" : " -cl-kernel-arg-info";
    for (const std::string& define : source.defines) {
        options.append(" -D ").append(define);
    }
    return options;
}

std::string Programs::fetchBinary(const cl::Program& program) {
    cl::Program::Binaries binaries;
    const auto fetch = [&] { return program.getInfo(CL_PROGRAM_BINARIES, &binaries); };
    if (device_.calls.attempt({"clGetProgramInfo", "CL_PROGRAM_BINARIES"}, fetch) != CL_SUCCESS ||
        binaries.empty()) {
        return {};
    }
    return {binaries[0].begin(), binaries[0].end()};
}

std::optional<cl::Program> Programs::load(const std::string& cacheKey, const std::string& options) {
    const std::optional<std::string> binary = cache_.load(cacheKey);
    if (!binary) {
        return std::nullopt;
    }
    cl::Program program;
    const auto create = [&] {
        cl_int status = CL_SUCCESS;
        const cl::Program::Binaries binaries(1, {binary->begin(), binary->end()});
        program = cl::Program(device_.context, {device_.device}, binaries, nullptr, &status);
        return status;
    };
    const auto build = [&] { return program.build(options.c_str()); };
    if (device_.calls.attempt({"clCreateProgramWithBinary", bytesArgument(binary->size())}, create) !=
            CL_SUCCESS ||
        device_.calls.attempt({"clBuildProgram", options}, build) != CL_SUCCESS) {
        return std::nullopt;
    }
    return program;
}

cl::Program Programs::compile(const KernelSource& source, const std::string& text,
                              const std::string& options) {
    CallLog& calls = device_.calls;
    cl::Program program =
        calls.create({"clCreateProgramWithSource", source.file + ", " + bytesArgument(text.size())},
                     [&](cl_int* status) { return cl::Program(device_.context, text, false, status); });
    const cl_int status =
        calls.attempt({"clBuildProgram", options}, [&] { return program.build(options.c_str()); });
    if (status != CL_SUCCESS) {
        std::string log;
        calls.attempt({"clGetProgramBuildInfo", "CL_PROGRAM_BUILD_LOG"},
                      [&] { return program.getBuildInfo(device_.device, CL_PROGRAM_BUILD_LOG, &log); });
        throw Error(ErrorKind::Build,
                    Message(GRIDLENS_TEXT("The device's compiler could not build the kernel %1 (%2)."),
                            source.text.empty() ? source.name : source.file, statusName(status)),
                    statusName(status), trimmed(log));
    }
    return program;
}

bool Programs::saveOne() {
    if (unsaved_.empty() || (device_.info.isPocl() && !compilerFolderProblem().empty())) {
        return false;
    }
    const CallLog::Stage stage(CallStage::Build);
    const Unsaved next = std::move(unsaved_.back());
    unsaved_.pop_back();
    if (const std::string binary = fetchBinary(next.program); !binary.empty()) {
        cache_.store(next.cacheKey, binary);
    }
    return true;
}

} // namespace gridlens
