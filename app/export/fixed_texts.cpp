#include "app/export/fixed_texts.hpp"

namespace gridlens::exported {

const std::string_view cmakeLists = R"text(cmake_minimum_required(VERSION 3.16)
project(@PROGRAM@ CXX)

find_package(OpenCL REQUIRED)

add_executable(@PROGRAM@ main.cpp)
target_compile_features(@PROGRAM@ PRIVATE cxx_std_17)
target_link_libraries(@PROGRAM@ PRIVATE OpenCL::OpenCL)
)text";

const std::string_view mainFile = R"text(// @TITLE@, as a plain OpenCL 1.2 program.
// Exported by Gridlens. Its sizes and arguments are those for an image of @IMAGE@,
// on @DEVICE@. In this folder:
//
//   cmake -S . -B build && cmake --build build
//   build/@PROGRAM@ [INPUT [OUTPUT]]

#include "files.hpp"

#define CL_TARGET_OPENCL_VERSION 120
#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif

#include <array>

using Sizes = std::array<size_t, 3>;
@STRUCTS@
// Every OpenCL call gives a status. CL/cl.h has the names of the numbers.
#define CHECK(call) check(call, __LINE__)
void check(cl_int status, int line) {
    if (status != CL_SUCCESS) {
        fail("OpenCL error " + std::to_string(status) + " on line " + std::to_string(line) + " of main.cpp");
    }
}

// A platform is one driver. Takes the first GPU of any platform, or else any device.
cl_device_id findDevice() {
    cl_platform_id platforms[16];
    cl_uint count = 0;
    clGetPlatformIDs(16, platforms, &count); // fails if there is no driver, and the count stays 0
    const cl_device_type types[] = {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL};
    for (const cl_device_type type : types) {
        for (cl_uint i = 0; i < count && i < 16; ++i) {
            cl_device_id device;
            if (clGetDeviceIDs(platforms[i], type, 1, &device, nullptr) == CL_SUCCESS) {
                return device;
            }
        }
    }
    fail("There is no OpenCL device. Install a driver, or PoCL for the CPU.");
}

// A device or a build is asked twice for a text: for its length, and then for the text.
std::string deviceText(cl_device_id device, cl_device_info what) {
    size_t length = 0;
    CHECK(clGetDeviceInfo(device, what, 0, nullptr, &length));
    std::string text(length, '\0');
    CHECK(clGetDeviceInfo(device, what, length, text.data(), nullptr));
    return text;
}

// The driver compiles the kernel's text now, for whatever device this is.
cl_kernel buildKernel(cl_context context, cl_device_id device, const std::string& name, std::string options) {
    cl_device_fp_config floats = 0;
    CHECK(clGetDeviceInfo(device, CL_DEVICE_SINGLE_FP_CONFIG, sizeof floats, &floats, nullptr));
    if (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) {
        options += " -cl-fp32-correctly-rounded-divide-sqrt";
    }
    if (deviceText(device, CL_DEVICE_EXTENSIONS).find("cl_nv_compiler_options") != std::string::npos) {
        options += " -cl-nv-maxrregcount=64"; // or a group of 1,024 may not have enough registers
    }
    const std::string source = readFile(name + ".cl");
    const char* text = source.c_str();
    cl_int status;
    cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, &status);
    CHECK(status);
    if (clBuildProgram(program, 1, &device, options.c_str(), nullptr, nullptr) != CL_SUCCESS) {
        size_t length = 0;
        CHECK(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &length));
        std::string log(length, '\0');
        CHECK(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, length, log.data(), nullptr));
        fail(name + ".cl does not build:\n" + log);
    }
    cl_kernel kernel = clCreateKernel(program, name.c_str(), &status);
    CHECK(status);
    CHECK(clReleaseProgram(program)); // the kernel keeps it alive
    return kernel;
}

// An argument is given by its position, its size and its address.
template <typename Value>
cl_int setArgument(cl_kernel kernel, cl_uint position, const Value& value) {
    return clSetKernelArg(kernel, position, sizeof value, &value);
}

// Enqueueing returns at once. The event tells when the device was done, by the device's own clock.
void waitAndPrintTime(cl_event event, const char* name, int run) {
    CHECK(clWaitForEvents(1, &event));
    cl_ulong start = 0, end = 0;
    CHECK(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr));
    CHECK(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr));
    CHECK(clReleaseEvent(event));
    std::printf("Run %d: %s took %.3f ms\n", run, name, static_cast<double>(end - start) / 1e6);
}

int main(int argc, char** argv) {
    // 1. The images on the host: the file's header, the rows, bytes in a row, the pitch, bytes in a sample.
    Image input(@INPUT_LAYOUT@);
    Image output(@OUTPUT_LAYOUT@);
    input.read(argc > 1 ? argv[1] : "@INPUT_FILE@");

    // 2. A device, a context that owns all else, and a queue for the commands.
    cl_int status;
    cl_device_id device = findDevice();
    std::printf("Device: %s\n", deviceText(device, CL_DEVICE_NAME).c_str());
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
    CHECK(status);
    cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, &status);
    CHECK(status);

    // 3. Memory on the device.
    cl_mem inputBuffer = clCreateBuffer(context, CL_MEM_READ_ONLY, input.size(), nullptr, &status);
    CHECK(status);
    cl_mem outputBuffer = clCreateBuffer(context, CL_MEM_READ_WRITE, output.size(), nullptr, &status);
    CHECK(status);
@MEMORY@
    // 4. Build each kernel, and set its arguments.
@KERNELS@
    // 5. Upload the image. CL_TRUE waits until that is done.
    CHECK(clEnqueueWriteBuffer(queue, inputBuffer, CL_TRUE, 0, input.size(), input.data(), 0, nullptr, nullptr));

    // 6. Launch. The first run may include work that the driver does only once, so there is a second.
    for (int run = 1; run <= 2; ++run) {
        cl_event event;
@LAUNCHES@    }

    // 7. Download the result, and save it.
    CHECK(clEnqueueReadBuffer(queue, outputBuffer, CL_TRUE, 0, output.size(), output.data(), 0, nullptr, nullptr));
    output.write(argc > 2 ? argv[2] : "@OUTPUT_FILE@");

    // 8. Give everything back.
@RELEASES@    CHECK(clReleaseMemObject(outputBuffer));
    CHECK(clReleaseMemObject(inputBuffer));
    CHECK(clReleaseCommandQueue(queue));
    CHECK(clReleaseContext(context));
}
)text";

const std::string_view filesHeader = R"text(// Reads and writes files. There is no OpenCL here.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

[[noreturn]] inline void fail(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    std::exit(1);
}

inline std::string readFile(const std::string& name) {
    std::FILE* file = std::fopen(name.c_str(), "rb");
    if (file == nullptr) {
        fail("Cannot open " + name + ". Run the program in the folder of main.cpp.");
    }
    std::string bytes;
    char block[65536];
    while (const size_t count = std::fread(block, 1, sizeof block, file)) {
        bytes.append(block, count);
    }
    std::fclose(file);
    return bytes;
}

// A Netpbm image (PGM, PPM, PAM or PFM) of one size and format. In memory each row is padded to `pitch`
// bytes, so that it starts at an address that suits the device.
class Image {
public:
    Image(const char* header, size_t rows, size_t rowBytes, size_t pitch, size_t sampleBytes)
        : header_(header), rows_(rows), rowBytes_(rowBytes), pitch_(pitch), sampleBytes_(sampleBytes),
          bytes_(rows * pitch, '\0') {}

    char* data() { return bytes_.data(); }
    size_t size() const { return bytes_.size(); }

    void read(const std::string& name) {
        std::string file = readFile(name);
        const size_t start = file.size() - rows_ * rowBytes_;
        if (file.size() < rows_ * rowBytes_ || wordsOf(file.substr(0, start)) != wordsOf(header_)) {
            fail(name + " is not of the size and format that this program was made for, which is:\n" + header_);
        }
        for (size_t i = 0; i < rows_; ++i) {
            copyRow(&file[start + i * rowBytes_], row(i));
        }
    }

    void write(const std::string& name) {
        std::string file = header_ + std::string(rows_ * rowBytes_, '\0');
        for (size_t i = 0; i < rows_; ++i) {
            copyRow(row(i), &file[header_.size() + i * rowBytes_]);
        }
        std::FILE* out = std::fopen(name.c_str(), "wb");
        if (out == nullptr || std::fwrite(file.data(), 1, file.size(), out) != file.size() || std::fclose(out) != 0) {
            fail("Cannot write " + name);
        }
        std::printf("Wrote %s\n", name.c_str());
    }

private:
    // A file of floats starts with the bottom row.
    char* row(size_t i) { return &bytes_[(sampleBytes_ == 4 ? rows_ - 1 - i : i) * pitch_]; }

    // A file of 16-bit samples has the high byte first, and this computer the low one.
    void copyRow(const char* from, char* to) const {
        std::memcpy(to, from, rowBytes_);
        for (size_t i = 0; sampleBytes_ == 2 && i < rowBytes_; i += 2) {
            std::swap(to[i], to[i + 1]);
        }
    }

    // A header without its comments and the fraction of PFM's scale, and with one space after each word.
    static std::string wordsOf(const std::string& header) {
        std::string words;
        for (size_t i = 0; i < header.size(); ++i) {
            if (header[i] == '#' || header[i] == '.') {
                while (i + 1 < header.size() && header[i + 1] != '\n') {
                    ++i;
                }
            } else if (header[i] > ' ') {
                words += header[i];
            } else if (!words.empty() && words.back() != ' ') {
                words += ' ';
            }
        }
        return words;
    }

    std::string header_;
    size_t rows_, rowBytes_, pitch_, sampleBytes_;
    std::string bytes_;
};
)text";

} // namespace gridlens::exported
