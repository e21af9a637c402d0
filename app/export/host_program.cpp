#include "app/export/host_program.hpp"

#include "app/export/fixed_texts.hpp"
#include "app/export/netpbm.hpp"
#include "gpu/base/text.hpp"
#include "gpu/core/memory_layout.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/program_text.hpp"

#include <algorithm>
#include <set>

namespace gridlens {
namespace {

using Words = std::map<std::string, std::string>;

/// Replaces each @WORD@. What it puts in is not looked at again.
std::string filledIn(std::string_view pattern, const Words& words) {
    std::string text;
    bool isWord = false;
    for (const std::string& part : split(pattern, '@')) {
        text += std::exchange(isWord, !isWord) ? words.at(part) : part;
    }
    return text;
}

/// Fit for a // comment.
std::string firstLineOf(const std::string& text) {
    return {text.begin(), std::ranges::find_if(text, [](unsigned char c) { return c < ' '; })};
}

std::string layoutOf(const ImageShape& shape) {
    return join({'"' + join(split(netpbmHeader(shape), '\n'), "\\n") + '"',
                 std::to_string(shape.height * shape.depth), std::to_string(shape.rowBytes()),
                 std::to_string(shape.pitchBytes()), std::to_string(shape.format.sampleBytes())},
                ", ");
}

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

/// Turns a plan into the lines of main.cpp that differ from step to step.
class ProgramWriter {
public:
    ProgramWriter(const Plan& plan, HostProgram& program, const Progress& progress) : program_(program) {
        for (const char* part : {"STRUCTS", "MEMORY", "KERNELS", "LAUNCHES", "RELEASES"}) {
            parts_[part] = "";
        }
        for (const Buffer& scratch : plan.buffers(BufferKind::Scratch)) {
            add("MEMORY", "// One kernel leaves its result here for the next.");
            addMemory(scratch, scratch.name,
                      "clCreateBuffer(context, CL_MEM_READ_WRITE, " + std::to_string(scratch.bytes) +
                          ", nullptr, &status)");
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
        for (std::size_t i = 0; i < plan.launches.size(); ++i) {
            const std::string number = plan.launches.size() > 1 ? std::to_string(i + 1) : "";
            addKernel(plan.launches[i], "kernel" + number);
            addLaunch(plan.launches[i], number);
        }
    }

    const Words& parts() const { return parts_; }

private:
    void add(const std::string& part, const std::string& line) { parts_[part] += "    " + line + "\n"; }

    void addMemory(const Buffer& buffer, const std::string& name, const std::string& creation) {
        variables_[buffer.name] = name;
        add("MEMORY", "cl_mem " + name + " = " + creation + ";");
        add("MEMORY", "CHECK(status);");
        add("RELEASES", "CHECK(clReleaseMemObject(" + name + "));");
    }

    void addImageObject(const Buffer& object) {
        const ImageShape& shape = object.shape;
        constexpr std::array types{"CL_UNSIGNED_INT8", "CL_UNSIGNED_INT16", "CL_FLOAT"};
        const std::string order = shape.format.hasAlpha() ? "CL_RGBA" : "CL_R";
        add("MEMORY", "// An image object: one kernel fills it, and the next reads it through a sampler.");
        add("MEMORY", "const cl_image_format format = {" + order + ", " +
                          types.at(static_cast<std::size_t>(shape.format.type)) + "};");
        add("MEMORY", "cl_image_desc description = {};");
        add("MEMORY", "description.image_type = CL_MEM_OBJECT_IMAGE2D_ARRAY;");
        add("MEMORY", "description.image_width = " + std::to_string(shape.width) + ";");
        add("MEMORY", "description.image_height = " + std::to_string(shape.height) + ";");
        add("MEMORY", "description.image_array_size = " + std::to_string(shape.depth) + ";");
        addMemory(object, "imageObject",
                  "clCreateImage(context, CL_MEM_READ_WRITE, &format, &description, nullptr, &status)");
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

    void addKernel(const Launch& launch, const std::string& kernel) {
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
            add("KERNELS", settingOf(launch.arguments[i], i, kernel));
        }
        add("RELEASES", "CHECK(clReleaseKernel(" + kernel + "));");
    }

    void addLaunch(const Launch& launch, const std::string& number) {
        if (launch.byUser) {
            add("LAUNCHES", "    // A buffer holds whatever was there before, so each run starts on zeros.");
            add("LAUNCHES", "    const cl_uchar zero = 0;");
            add("LAUNCHES", "    CHECK(clEnqueueFillBuffer(queue, outputBuffer, &zero, 1, 0, output.size(), "
                            "0, nullptr, nullptr));");
        }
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
    std::set<std::string> structs_;
};

std::string programName(const Plan& plan) {
    std::string name = plan.operation + "_" + plan.variant;
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace

HostProgram makeHostProgram(const Step& step, const HostImage& input, const DeviceInfo& device,
                            const Progress& progress) {
    const Plan plan = planStep(step, input.shape(), device);
    if (!fitsDevice({plan}, device)) {
        throw Error(ErrorKind::Memory,
                    Message(GRIDLENS_TEXT("This image does not fit the device whole, and an exported program "
                                          "does not work in bands. Export with a smaller image.")));
    }
    HostProgram program{.name = programName(plan), .output = "output." + netpbmEnding(plan.output.format)};
    const std::string inputFile = "input." + netpbmEnding(plan.input.format);
    Words words = ProgramWriter(plan, program, progress).parts();
    words.insert({{"PROGRAM", program.name},
                  {"TITLE", firstLineOf(stepText({step.operation, withoutFolders(step.values), plan.variant,
                                                  step.workGroup}))},
                  {"IMAGE", plan.input.sizeText() + " " + plan.input.format.name()},
                  {"DEVICE", firstLineOf(device.name)},
                  {"INPUT_LAYOUT", layoutOf(plan.input)},
                  {"OUTPUT_LAYOUT", layoutOf(plan.output)},
                  {"INPUT_FILE", inputFile},
                  {"OUTPUT_FILE", program.output}});
    program.files["main.cpp"] = filledIn(exported::mainFile, words);
    program.files["CMakeLists.txt"] = filledIn(exported::cmakeLists, words);
    program.files["files.hpp"] = exported::filesHeader;
    requireHostMemory(plan.input.imageBytes());
    program.files[inputFile] = netpbmFile(input);
    return program;
}

} // namespace gridlens
