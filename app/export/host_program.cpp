#include "app/export/host_program.hpp"

#include "app/export/fixed_texts.hpp"
#include "app/export/netpbm.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/runtime/kernel_signature.hpp"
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
        if (plan.scratchBytes > 0) {
            add("MEMORY", "// One kernel leaves its result here for the next.");
            addMemory("scratch", "clCreateBuffer(context, CL_MEM_READ_WRITE, " +
                                     std::to_string(plan.scratchBytes) + ", nullptr, &status)");
        }
        if (plan.imageObject) {
            addImageObject(*plan.imageObject);
        }
        for (const Table& table : tablesOf({plan})) {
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

    void addMemory(const std::string& name, const std::string& creation) {
        add("MEMORY", "cl_mem " + name + " = " + creation + ";");
        add("MEMORY", "CHECK(status);");
        add("RELEASES", "CHECK(clReleaseMemObject(" + name + "));");
    }

    void addImageObject(const ImageShape& shape) {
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
        addMemory("imageObject",
                  "clCreateImage(context, CL_MEM_READ_WRITE, &format, &description, nullptr, &status)");
    }

    void addTable(const Table& table, const Progress& progress) {
        const std::string name = "table" + std::to_string(tables_.size() + 1);
        tables_[table.key] = name;
        requireHostMemory(table.bytes);
        std::string& bytes = program_.files[name + ".bin"];
        bytes.resize(table.bytes);
        table.fill(reinterpret_cast<std::byte*>(bytes.data()), progress);
        add("MEMORY", "// Data that was worked out beforehand, and that the kernels only read.");
        add("MEMORY", "std::string " + name + "Bytes = readFile(\"" + name + ".bin\");");
        addMemory(name, "clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, " + name +
                            "Bytes.size(),\n" + std::string(35, ' ') + name + "Bytes.data(), &status)");
    }

    /// The host's name for a kernel's type. A struct is declared at its first use.
    std::string hostType(const std::string& type, const KernelSignature& signature) {
        const auto* fields = signature.fieldsOf(type);
        if (fields == nullptr) {
            return "cl_" + type;
        }
        if (structs_.insert(type).second) {
            std::string text = "struct " + type + " {";
            std::string last;
            for (const KernelSignature::Variable& field : *fields) {
                text += field.type == last
                            ? ", "
                            : (last.empty() ? "\n    " : ";\n    ") + hostType(field.type, signature) + " ";
                text += field.name;
                last = field.type;
            }
            std::string& all = parts_["STRUCTS"];
            all += (all.empty() ? "\n// Arguments, laid out as the kernel declares them.\n" : "\n") + text +
                   ";\n};\n";
        }
        return type;
    }

    std::string valueOf(const Argument& argument, std::size_t position, const KernelSignature& signature) {
        if (const auto* role = std::get_if<BufferRole>(&argument)) {
            constexpr std::array names{"inputBuffer", "outputBuffer", "scratch", "imageObject"};
            return names.at(static_cast<std::size_t>(*role));
        }
        if (const auto* table = std::get_if<Table>(&argument)) {
            return tables_.at(table->key);
        }
        const auto& bytes = std::get<std::vector<std::byte>>(argument);
        const auto [type, literal] = signature.valueOf(position, bytes);
        if (type.empty()) {
            const std::string name = "Bytes" + std::to_string(bytes.size());
            if (structs_.insert(name).second) {
                parts_["STRUCTS"] +=
                    "\nusing " + name + " = cl_uchar[" + std::to_string(bytes.size()) + "];\n";
            }
            return name + literal;
        }
        return hostType(type, signature) + (literal.starts_with('{') ? literal : "{" + literal + "}");
    }

    std::string settingOf(const Argument& argument, std::size_t position, const KernelSignature& signature,
                          const std::string& kernel) {
        const std::string place = kernel + ", " + std::to_string(position) + ", ";
        const std::string name = signature.nameOf(position);
        if (const auto* local = std::get_if<LocalMemory>(&argument)) {
            return "CHECK(clSetKernelArg(" + place + std::to_string(local->bytes) + ", nullptr)); // " +
                   name + ": bytes of local memory for each work-group";
        }
        return "CHECK(setArgument(" + place + valueOf(argument, position, signature) + "));" +
               (name.empty() ? "" : " // " + name);
    }

    void addKernel(const Launch& launch, const std::string& kernel) {
        const KernelSource& source = launch.kernel;
        const std::string text = standaloneKernel(source);
        program_.files[source.name + ".cl"] = text;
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
        const KernelSignature signature(text, source.name);
        for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
            add("KERNELS", settingOf(launch.arguments[i], i, signature, kernel));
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
    Words tables_; ///< their names, by their keys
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
