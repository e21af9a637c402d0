#include "app/export/program_parts.hpp"

#include "gpu/base/text.hpp"
#include "gpu/platform/free_memory.hpp"
#include "gpu/runtime/program_text.hpp"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

using Words = std::map<std::string, std::string>;

/// One file with all that it includes. Errors are to name that file's own lines.
std::string standaloneKernel(const KernelSource& source) {
    if (!source.text.empty()) {
        return source.text;
    }
    std::string text;
    std::string written = source.file;
    std::string current = source.file;
    for (const std::string& line : split(programText(source), '\n')) {
        if (line.starts_with("#line ")) {
            current = split(line, '"').at(1);
        } else if (!line.empty() && std::exchange(written, current) != current) {
            text.append(text.ends_with("\n\n") ? "" : "\n")
                .append("// ---- From ")
                .append(current)
                .append(" ----\n\n")
                .append(line) += '\n';
        } else if (!line.empty() || !text.ends_with("\n\n")) {
            text.append(line) += '\n';
        }
    }
    return text;
}

class ProgramWriter {
public:
    ProgramWriter(const Plan& plan, HostProgram& program, const Progress& progress) : program_(program) {
        for (const char* part : {"STRUCTS", "MEMORY", "KERNELS", "LAUNCHES", "RELEASES"}) {
            parts_[part] = "";
        }
        for (const BufferKind kind : {BufferKind::Scratch, BufferKind::Counts}) {
            for (const Buffer& scratch : plan.buffers(kind)) {
                add("MEMORY", "// One kernel leaves its result here for the next.");
                addBuffer(scratch, scratch.name);
                addCopies(scratch.isZeroed ? std::vector<BufferCopy>{{.to = scratch}}
                                           : std::vector<BufferCopy>());
            }
        }
        for (const Buffer& own : plan.buffers(BufferKind::Own)) {
            add("MEMORY", "// What the kernel's file calls " + own.label + ".");
            addBuffer(own, "own_" + own.label);
        }
        for (const Buffer& object : plan.buffers(BufferKind::ImageObject)) {
            addImageObject(object);
        }
        for (const Buffer& table : plan.buffers(BufferKind::Table)) {
            addTable(table, progress);
        }
        if (plan.startsAsCopy) {
            add("LAUNCHES", "    // The kernel works in place, on a copy of the input.");
            add("LAUNCHES", "    CHECK(clEnqueueCopyBuffer(queue, inputBuffer, outputBuffer, 0, 0, "
                            "input.size(), 0, nullptr, nullptr));");
        }
        if (plan.byUser()) {
            add("LAUNCHES",
                "    // A buffer holds whatever was there before, so each run first resets them all.");
        }
        addCopies(plan.before);
        for (std::size_t i = 0; i < plan.launches.size(); ++i) {
            const std::string number = plan.launches.size() > 1 ? std::to_string(i + 1) : "";
            const auto starting = std::ranges::find(plan.repeats, i, &Repeat::first);
            const auto ending = std::ranges::find(plan.repeats, i + 1, &Repeat::end);
            if (starting != plan.repeats.end()) {
                startRepeat(*starting);
            }
            addCopies(plan.launches[i].before);
            addKernel(plan.launches[i], "kernel" + number, plan.repeats.empty() ? "KERNELS" : "LAUNCHES");
            addLaunch(plan.launches[i], number);
            addCopies(plan.launches[i].after);
            if (ending != plan.repeats.end()) {
                endRepeat(*ending);
            }
        }
        addCopies(plan.after);
    }

    const Words& parts() const { return parts_; }

private:
    void add(const std::string& part, const std::string& line) {
        parts_[part] += std::string(part == "LAUNCHES" && inRepeat_ ? 8 : 4, ' ') + line + "\n";
    }

    void addBuffer(const Buffer& buffer, std::string name) {
        std::ranges::replace(name, ' ', '_');
        addMemory(buffer, name,
                  "clCreateBuffer(context, CL_MEM_READ_WRITE, " + std::to_string(buffer.bytes) +
                      ", nullptr, &status)");
    }

    void startRepeat(const Repeat& repeat) {
        add("LAUNCHES", "    for (int pass = 0; pass < " + std::to_string(repeat.count) + "; ++pass) {");
        inRepeat_ = true;
        if (const std::optional<BufferCopy>& copy = repeat.newestToOlder) {
            add("LAUNCHES", "    if (pass > 0) std::swap(" + variables_.at(copy->from->name) + ", " +
                                variables_.at(copy->to.name) + ");");
        }
    }

    void endRepeat(const Repeat& repeat) {
        inRepeat_ = false;
        add("LAUNCHES", "    }");
        if (repeat.newestToOlder) {
            addCopies({*repeat.newestToOlder});
        }
    }

    void addCopies(const std::vector<BufferCopy>& copies) {
        for (const BufferCopy& copy : copies) {
            if (copy.way() == BufferCopy::Way::Channels) {
                const std::string number = "Repack" + std::to_string(++repacks_);
                addKernel(repackLaunch(copy), "kernel" + number, "LAUNCHES");
                addLaunch(repackLaunch(copy), number);
            } else {
                add("LAUNCHES", "    CHECK(" + callFor(copy) + ", 0, nullptr, nullptr));");
            }
        }
    }

    /// The start of the call that does a copy, up to its events.
    std::string callFor(const BufferCopy& copy) const {
        const ImageShape& shape = copy.to.shape;
        const std::string to = variables_.at(copy.to.name);
        const std::string both =
            "(queue, " + (copy.from ? variables_.at(copy.from->name) + ", " : "") + to + ", ";
        const auto sizes = [](auto x, auto y, auto z) {
            return "Sizes{" + std::to_string(x) + ", " + std::to_string(y) + ", " + std::to_string(z) +
                   "}.data()";
        };
        const std::string pixels = "Sizes{}.data(), " + sizes(shape.width, shape.height, shape.depth);
        switch (copy.way()) {
        case BufferCopy::Way::Zeros:
            return "clEnqueueFillBuffer" + both + R"("\0", 1, 0, )" + std::to_string(copy.to.bytes);
        case BufferCopy::Way::Bytes:
            return "clEnqueueCopyBuffer" + both + "0, 0, " + std::to_string(copy.to.bytes);
        case BufferCopy::Way::ToImage:
            return "clEnqueueCopyBufferToImage" + both + "0, " + pixels;
        case BufferCopy::Way::FromImage:
            return "clEnqueueCopyImageToBuffer" + both + pixels + ", 0";
        default:
            return "clEnqueueCopyBufferRect" + both + "Sizes{}.data(), Sizes{}.data(),\n" +
                   std::string(38, ' ') + sizes(shape.rowBytes(), shape.height * shape.depth, 1) + ", " +
                   std::to_string(copy.from->pitch) + ", 0, " + std::to_string(copy.to.pitch) + ", 0";
        }
    }

    void addMemory(const Buffer& buffer, const std::string& name, const std::string& creation) {
        variables_[buffer.name] = name;
        add("MEMORY", "cl_mem " + name + " = " + creation + ";");
        add("MEMORY", "CHECK(status);");
        add("RELEASES", "CHECK(clReleaseMemObject(" + name + "));");
    }

    void addImageObject(const Buffer& object) {
        const ImageShape& shape = object.shape;
        constexpr std::array integers{"CL_UNSIGNED_INT8", "CL_UNSIGNED_INT16", "CL_FLOAT"};
        constexpr std::array normalised{"CL_UNORM_INT8", "CL_UNORM_INT16", "CL_FLOAT"};
        constexpr std::array types{"2D_ARRAY", "2D", "3D"};
        const std::string order = shape.format.hasAlpha() ? "CL_RGBA" : "CL_R";
        const std::string number = ++images_ > 1 ? std::to_string(images_) : "";
        const std::string description = "description" + number;
        add("MEMORY", "// An image object, which a kernel reads through a sampler.");
        add("MEMORY",
            "const cl_image_format format" + number + " = {" + order + ", " +
                (object.normalised ? normalised : integers).at(static_cast<std::size_t>(shape.format.type)) +
                "};");
        add("MEMORY", "cl_image_desc " + description + " = {};");
        add("MEMORY", description + ".image_type = CL_MEM_OBJECT_IMAGE" +
                          types.at(static_cast<std::size_t>(object.imageType)) + ";");
        add("MEMORY", description + ".image_width = " + std::to_string(shape.width) + ";");
        add("MEMORY", description + ".image_height = " + std::to_string(shape.height) + ";");
        add("MEMORY",
            description +
                (object.imageType == ImageType::Array ? ".image_array_size = " : ".image_depth = ") +
                std::to_string(shape.depth) + ";");
        addMemory(object, "imageObject" + number,
                  "clCreateImage(context, CL_MEM_READ_WRITE, &format" + number + ", &" + description +
                      ", nullptr, &status)");
    }

    /// Makes a sampler, and returns its variable.
    std::string addSampler(const Sampler& sampler) {
        std::string name = "sampler" + std::to_string(++samplers_);
        add("MEMORY",
            "cl_sampler " + name + " = clCreateSampler(context, " +
                (sampler.repeats ? "CL_TRUE, CL_ADDRESS_REPEAT, " : "CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, ") +
                (sampler.linear ? "CL_FILTER_LINEAR" : "CL_FILTER_NEAREST") + ", &status);");
        add("MEMORY", "CHECK(status);");
        add("RELEASES", "CHECK(clReleaseSampler(" + name + "));");
        return name;
    }

    void addTable(const Buffer& table, const Progress& progress) {
        const std::string name = "table" + std::to_string(++tables_);
        requireHostMemory(table.bytes);
        std::string& bytes = program_.files[name + ".bin"];
        bytes.resize(table.bytes);
        table.fill(reinterpret_cast<std::byte*>(bytes.data()), progress);
        add("MEMORY", "// Data that was worked out beforehand, and that the kernels only read.");
        add("MEMORY", "std::string " + name + "Bytes = readFile(\"" + name + ".bin\");");
        addMemory(table, name,
                  "clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, " + name +
                      "Bytes.size(),\n" + std::string(35, ' ') + name + "Bytes.data(), &status)");
    }

    /// The host's name for a kernel's type. A struct is declared at its first use.
    std::string hostType(const Argument& argument) {
        std::string type = argument.typeName();
        const auto* whole = std::get_if<Struct>(&argument.value);
        if (whole == nullptr) {
            return "cl_" + type;
        }
        if (structs_.insert(type).second) {
            std::string text = "struct " + type + " {";
            std::string last;
            for (const Argument& field : whole->fields) {
                text += field.typeName() == last
                            ? ", "
                            : (last.empty() ? "\n    " : ";\n    ") + hostType(field) + " ";
                text += field.name;
                last = field.typeName();
            }
            std::string& all = parts_["STRUCTS"];
            all += (all.empty() ? "\n// Arguments, laid out as the kernel declares them.\n" : "\n") + text +
                   ";\n};\n";
        }
        return type;
    }

    std::string valueOf(const Argument& argument) {
        if (const Buffer* buffer = argument.buffer()) {
            return variables_.at(buffer->name);
        }
        if (const Sampler* sampler = argument.sampler()) {
            return addSampler(*sampler);
        }
        const std::string literal = argument.literal();
        return hostType(argument) + (literal.starts_with('{') ? literal : "{" + literal + "}");
    }

    std::string settingOf(const Argument& argument, std::size_t position, const std::string& kernel) {
        const std::string place = kernel + ", " + std::to_string(position) + ", ";
        if (const LocalMemory* local = argument.localMemory()) {
            return "CHECK(clSetKernelArg(" + place + std::to_string(local->bytes) + ", nullptr)); // " +
                   argument.name + ": bytes of local memory for each work-group";
        }
        return "CHECK(setArgument(" + place + valueOf(argument) + ")); // " + argument.name;
    }

    /// `settingPart` gets the lines that set the arguments: the launches, if buffers change places meanwhile.
    void addKernel(const Launch& launch, const std::string& kernel, const std::string& settingPart) {
        const KernelSource& source = launch.kernel;
        program_.files[source.name + ".cl"] = standaloneKernel(source);
        if (!parts_["KERNELS"].empty()) {
            parts_["KERNELS"] += "\n";
        }
        add("KERNELS", "cl_kernel " + kernel + " = buildKernel(context, device, \"" + source.name + "\",");
        constexpr std::size_t longestLine = 80;
        std::string options = "-cl-std=CL1.2";
        for (const std::string& define : source.defines) {
            if (options.size() + define.size() > longestLine) {
                add("KERNELS", "    \"" + std::exchange(options, {}) + '"');
            }
            options.append(" -D ").append(define);
        }
        add("KERNELS", "    \"" + options + "\");");

        for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
            add(settingPart,
                (settingPart == "LAUNCHES" ? "    " : "") + settingOf(launch.arguments[i], i, kernel));
        }
        add("RELEASES", "CHECK(clReleaseKernel(" + kernel + "));");
    }

    void addLaunch(const Launch& launch, const std::string& number) {
        const std::string global = "global" + number;
        const std::string local = launch.local ? "local" + number : "nullptr";
        add("LAUNCHES",
            "    const size_t " + global + "[] = " + sizeLiteral(launch.global(), launch.dimensions) +
                "; // work-items in all" +
                (launch.local ? ": a whole number of work-groups" : "; the driver chooses the work-groups"));
        if (launch.local) {
            add("LAUNCHES", "    const size_t " + local +
                                "[] = " + sizeLiteral(*launch.local, launch.dimensions) +
                                "; // work-items in a work-group");
        }
        add("LAUNCHES", "    CHECK(clEnqueueNDRangeKernel(queue, kernel" + number + ", " +
                            std::to_string(launch.dimensions) + ", nullptr, " + global + ", " + local +
                            ", 0, nullptr, &event));");
        add("LAUNCHES", "    waitAndPrintTime(event, \"" + launch.kernel.name + "\", run);");
    }

    HostProgram& program_;
    Words parts_;
    /// The program's variable for each buffer, by the buffer's name.
    Words variables_{{inputBuffer().name, "inputBuffer"}, {outputBuffer().name, "outputBuffer"}};
    int tables_ = 0;
    int images_ = 0;
    int samplers_ = 0;
    int repacks_ = 0;
    bool inRepeat_ = false;
    std::set<std::string> structs_;
};

} // namespace

std::map<std::string, std::string> programParts(const Plan& plan, HostProgram& program,
                                                const Progress& progress) {
    return ProgramWriter(plan, program, progress).parts();
}

} // namespace gridlens
