#include "gpu/explain/device_words.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <map>

namespace gridlens {
namespace {

/// An empty value leaves the fact out.
void add(DeviceSection& section, const char* name, const Message& value, const char* meaning = "") {
    if (!value.empty()) {
        section.facts.push_back({Message(name), value, Message(meaning)});
    }
}

Message text(const std::string& value) {
    return Message::verbatim(value);
}

Message bytes(std::uint64_t count) {
    return count > 0 ? text(formatBytes(count)) : Message();
}

Message kindOf(DeviceType type) {
    if (type == DeviceType::Other) {
        return Message(GRIDLENS_TEXT("Accelerator or simulator"));
    }
    return Message(type == DeviceType::Gpu ? GRIDLENS_TEXT("Graphics processor (GPU)")
                                           : GRIDLENS_TEXT("Main processor (CPU)"));
}

DeviceSection platformOf(const DeviceInfo& device) {
    DeviceSection section{Message(GRIDLENS_TEXT("Platform"))};
    add(section, GRIDLENS_TEXT("Device"), text(device.name));
    add(section, GRIDLENS_TEXT("Kind"), kindOf(device.type));
    add(section, GRIDLENS_TEXT("Maker"), text(device.vendor));
    add(section, GRIDLENS_TEXT("Platform"), text(device.platform),
        GRIDLENS_TEXT("The software that brings OpenCL to this device."));
    add(section, GRIDLENS_TEXT("Platform version"), text(device.platformVersion));
    add(section, GRIDLENS_TEXT("Driver"), text(device.driverVersion));
    add(section, GRIDLENS_TEXT("OpenCL version"), text(device.openClVersion),
        GRIDLENS_TEXT("Gridlens needs 1.2 or later."));
    add(section, GRIDLENS_TEXT("Kernel language"), text(device.languageVersion));
    return section;
}

DeviceSection limitsOf(const DeviceInfo& device) {
    DeviceSection section{Message(GRIDLENS_TEXT("Limits"))};
    add(section, GRIDLENS_TEXT("Compute units"), text(formatCount(device.computeUnits)),
        GRIDLENS_TEXT("Each runs whole work-groups, beside the others."));
    if (device.clockMegahertz > 0) {
        add(section, GRIDLENS_TEXT("Top clock speed"), text(formatCount(device.clockMegahertz) + " MHz"));
    }
    add(section, GRIDLENS_TEXT("Largest work-group"),
        Message(GRIDLENS_TEXT("%1 work-items"), formatCount(device.maxWorkGroup)),
        GRIDLENS_TEXT("A group's width, height and depth, multiplied, may not be more."));
    if (product(device.maxWorkItems) > 1) {
        add(section, GRIDLENS_TEXT("Longest sides of a group"), text(groupSizeText(device.maxWorkItems)));
    }
    if (const Size3& image = device.maxImageObject; image[0] > 0) {
        add(section, GRIDLENS_TEXT("Largest image object"), text(groupSizeText({image[0], image[1], 1})),
            GRIDLENS_TEXT("Pixels that a kernel reads through a sampler."));
    }
    if (device.timerResolutionNs > 0) {
        add(section, GRIDLENS_TEXT("Timer resolution"),
            text(formatDuration(static_cast<double>(device.timerResolutionNs))),
            GRIDLENS_TEXT("The smallest step of the device's clock."));
    }
    return section;
}

DeviceSection memoryOf(const DeviceInfo& device) {
    DeviceSection section{Message(GRIDLENS_TEXT("Memory"))};
    add(section, GRIDLENS_TEXT("Global memory"), bytes(device.memoryBytes),
        device.sharesHostMemory
            ? GRIDLENS_TEXT("Shared with the host, so transfers cross no bus.")
            : GRIDLENS_TEXT("The device's own, so images must be uploaded and downloaded."));
    add(section, GRIDLENS_TEXT("Largest buffer"), bytes(device.maxBufferBytes),
        GRIDLENS_TEXT("A larger image runs in bands."));
    add(section, GRIDLENS_TEXT("Cache"), bytes(device.cacheBytes),
        GRIDLENS_TEXT("As the driver gives it. Some leave out their largest cache."));
    add(section, GRIDLENS_TEXT("Cache line"), bytes(device.cacheLineBytes),
        GRIDLENS_TEXT("Memory is read in pieces of this size, so neighbours should read neighbours."));
    add(section, GRIDLENS_TEXT("Local memory"), bytes(device.localMemoryBytes),
        device.hasOwnLocalMemory
            ? GRIDLENS_TEXT("Fast memory on the chip, which the work-items of one group share.")
            : GRIDLENS_TEXT("Shared by the work-items of one group. Here it is only ordinary memory."));
    add(section, GRIDLENS_TEXT("Constant memory"), bytes(device.constantMemoryBytes),
        GRIDLENS_TEXT("For small tables that every work-item reads."));
    if (device.correctsErrors) {
        add(section, GRIDLENS_TEXT("Error correction"), Message(GRIDLENS_TEXT("On")),
            GRIDLENS_TEXT("A flipped bit in memory is repaired."));
    }
    return section;
}

const std::map<std::string_view, const char*>& extensionPhrases() {
    static const std::map<std::string_view, const char*> phrases{
        {"cl_khr_fp16", GRIDLENS_TEXT("16-bit floating point")},
        {"cl_khr_fp64", GRIDLENS_TEXT("64-bit floating point")},
        {"cl_khr_byte_addressable_store", GRIDLENS_TEXT("Writing single bytes")},
        {"cl_khr_global_int32_base_atomics", GRIDLENS_TEXT("Atomic sums and swaps in global memory")},
        {"cl_khr_global_int32_extended_atomics",
         GRIDLENS_TEXT("Atomic minima, maxima and bits in global memory")},
        {"cl_khr_local_int32_base_atomics", GRIDLENS_TEXT("Atomic sums and swaps in local memory")},
        {"cl_khr_local_int32_extended_atomics",
         GRIDLENS_TEXT("Atomic minima, maxima and bits in local memory")},
        {"cl_khr_int64_base_atomics", GRIDLENS_TEXT("Atomic sums and swaps of 64-bit integers")},
        {"cl_khr_int64_extended_atomics", GRIDLENS_TEXT("Atomic minima, maxima and bits of 64-bit integers")},
        {"cl_khr_3d_image_writes", GRIDLENS_TEXT("Writing to 3D image objects")},
        {"cl_khr_image2d_from_buffer", GRIDLENS_TEXT("Reading a buffer as an image object, without a copy")},
        {"cl_khr_depth_images", GRIDLENS_TEXT("Image objects that hold depth")},
        {"cl_khr_mipmap_image", GRIDLENS_TEXT("Image objects with smaller copies of themselves")},
        {"cl_khr_gl_sharing", GRIDLENS_TEXT("Sharing buffers and textures with OpenGL")},
        {"cl_khr_gl_event", GRIDLENS_TEXT("Waiting for OpenGL's work")},
        {"cl_khr_icd", GRIDLENS_TEXT("Installing beside other makers' drivers")},
        {"cl_khr_il_program", GRIDLENS_TEXT("Kernels compiled ahead to SPIR-V")},
        {"cl_khr_spir", GRIDLENS_TEXT("Kernels compiled ahead to SPIR")},
        {"cl_khr_subgroups", GRIDLENS_TEXT("Exchanging values between work-items that run in step")},
        {"cl_khr_command_buffer", GRIDLENS_TEXT("Recording commands to replay them")},
        {"cl_khr_device_uuid", GRIDLENS_TEXT("An identifier that other APIs know too")},
        {"cl_khr_pci_bus_info", GRIDLENS_TEXT("Telling the device's place on the PCI bus")},
        {"cl_khr_external_memory", GRIDLENS_TEXT("Using memory from another API, such as Vulkan")},
        {"cl_khr_external_memory_opaque_fd", GRIDLENS_TEXT("Taking such memory as a file descriptor")},
        {"cl_khr_semaphore", GRIDLENS_TEXT("Reusable signals between queues")},
        {"cl_khr_external_semaphore", GRIDLENS_TEXT("Signals shared with another API")},
        {"cl_khr_external_semaphore_opaque_fd", GRIDLENS_TEXT("Taking such signals as file descriptors")},
        {"cl_khr_integer_dot_product", GRIDLENS_TEXT("Fast dot products of small integers")},
        {"cl_nv_compiler_options", GRIDLENS_TEXT("NVIDIA's compiler options, such as a register limit")},
        {"cl_nv_device_attribute_query", GRIDLENS_TEXT("Telling the warp size and compute capability")},
        {"cl_nv_pragma_unroll", GRIDLENS_TEXT("Unrolling loops on request")},
        {"cl_nv_copy_opts", GRIDLENS_TEXT("NVIDIA's options for copies")},
        {"cl_nv_create_buffer", GRIDLENS_TEXT("Choosing where a buffer lives")},
        {"cl_amd_device_attribute_query", GRIDLENS_TEXT("Telling the wavefront size and the board's name")},
        {"cl_amd_media_ops", GRIDLENS_TEXT("AMD's instructions for packed pixels")},
        {"cl_intel_subgroups", GRIDLENS_TEXT("Intel's exchanges and block reads within a subgroup")},
        {"cl_intel_unified_shared_memory", GRIDLENS_TEXT("Pointers that host and device share")},
    };
    return phrases;
}

DeviceSection extensionsOf(const DeviceInfo& device) {
    DeviceSection section{Message(GRIDLENS_TEXT("Extensions"))};
    std::vector<std::string> others;
    for (const std::string& name : device.extensions) {
        if (const auto known = extensionPhrases().find(name); known != extensionPhrases().end()) {
            section.facts.push_back({text(name), Message(known->second)});
        } else {
            others.push_back(name);
        }
    }
    add(section, GRIDLENS_TEXT("Others"), text(join(others, ", ")));
    return section;
}

} // namespace

std::vector<DeviceSection> describeDevice(const DeviceInfo& device) {
    std::vector sections{platformOf(device), limitsOf(device), memoryOf(device), extensionsOf(device)};
    std::erase_if(sections, [](const DeviceSection& section) { return section.facts.empty(); });
    return sections;
}

DeviceSection describeSpeeds(const DeviceProfile& profile) {
    const auto speed = [&](const Timing& time, double passes) {
        if (time.repeats == 0) {
            return Message();
        }
        // Where memory is shared, a transfer may only hand over a pointer.
        return time.median > 0
                   ? text(formatBandwidth(passes * static_cast<double>(profile.bytes), time.median))
                   : Message(GRIDLENS_TEXT("Takes no time"));
    };
    const auto transferSpeed = [&](const Timing& time) {
        const Conditions& conditions = profile.conditions;
        const bool inPlace =
            conditions.device.sharesHostMemory && conditions.transfer == TransferMode::HostPointer;
        return inPlace && time.repeats > 0 ? Message(GRIDLENS_TEXT("Nothing is copied")) : speed(time, 1);
    };
    DeviceSection section{Message(GRIDLENS_TEXT("Measured speeds"))};
    add(section, GRIDLENS_TEXT("Copy"), speed(profile.copy, 2),
        GRIDLENS_TEXT("Bytes read and written within the device. No filter is faster."));
    add(section, GRIDLENS_TEXT("Upload"), transferSpeed(profile.upload),
        GRIDLENS_TEXT("From the host to the device."));
    add(section, GRIDLENS_TEXT("Download"), transferSpeed(profile.download),
        GRIDLENS_TEXT("From the device to the host."));
    if (profile.launch.repeats > 0) {
        add(section, GRIDLENS_TEXT("Launch"), text(formatDuration(profile.launch.median)),
            GRIDLENS_TEXT("A kernel with one work-item. No run is shorter."));
    }
    return section;
}

} // namespace gridlens
