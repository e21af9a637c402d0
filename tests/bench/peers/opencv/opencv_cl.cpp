#include "gpu/base/text.hpp"
#include "gpu/measure/repeats.hpp"
#include "gpu/runtime/device_context.hpp"
#include "gpu/runtime/engine.hpp"
#include "tests/bench/peers/opencv/opencv_calls.hpp"

#include <opencv2/core/bufferpool.hpp>
#include <opencv2/core/ocl.hpp>

#include <numeric>

namespace gridlens::bench {
namespace {

void check(cl_int status, const char* call) {
    if (status != CL_SUCCESS) {
        throw callError(call, status);
    }
}

double nanosecondsBetween(const cl::Event& first, cl_profiling_info from, const cl::Event& last,
                          cl_profiling_info to) {
    cl_ulong start = 0;
    cl_ulong end = 0;
    check(first.getProfilingInfo(from, &start), "clGetEventProfilingInfo");
    check(last.getProfilingInfo(to, &end), "clGetEventProfilingInfo");
    return static_cast<double>(static_cast<std::int64_t>(end - start));
}

/// Makes OpenCV use the device, and returns the profiling queue that it then enqueues on.
cl::CommandQueue attachOpenCv(const DeviceContext& device) {
    if (!cv::ocl::haveOpenCL()) {
        throw Error(ErrorKind::Unavailable, Message("This OpenCV cannot use OpenCL."));
    }
    const cv::ocl::Context context = cv::ocl::Context::fromHandle(device.context());
    const auto plain = cv::ocl::OpenCLExecutionContext::create(context, context.device(0));
    plain.cloneWithNewQueue(plain.getQueue().getProfilingQueue()).bind();
    cv::ocl::setUseOpenCL(true);
    return cl::CommandQueue(static_cast<cl_command_queue>(cv::ocl::Queue::getDefault().ptr()), true);
}

/// OpenCV hands out no events, so its commands are timed from the empty kernel before them to the one after.
/// Copies keep the device busy until all is enqueued, which hides the host's share and empties the caches.
class Bracket {
public:
    Bracket(const DeviceContext& device, cl::CommandQueue queue) : queue_(std::move(queue)) {
        const cl::Program program(device.context, std::string("kernel void nothing() {}"));
        check(program.build(), "clBuildProgram");
        nothing_ = cl::Kernel(program, "nothing");
        for (cl::Buffer& buffer : eviction_) {
            buffer = cl::Buffer(device.context, CL_MEM_READ_WRITE, evictionBytes);
            check(queue_.enqueueFillBuffer(buffer, 1U, 0, evictionBytes), "clEnqueueFillBuffer");
        }
        std::vector<double> gaps;
        for (int i = 0; i < 7; ++i) {
            cl::Event inner;
            const double span = enclose([] {}, [&] { inner = launchNothing(); }, usualCopies).spanNs;
            gaps.push_back(span - nanosecondsBetween(inner, CL_PROFILING_COMMAND_START, inner,
                                                     CL_PROFILING_COMMAND_END));
        }
        gapsNs_ = std::max(0.0, Timing::of(gaps).median);
    }

    /// What the bracket adds to a kernel's own event time. It is taken off every time.
    double gapsNs() const { return gapsNs_; }

    /// `prepare` is enqueued after the copies, and is not timed.
    double time(const std::function<void()>& prepare, const std::function<void()>& work) {
        // Work that has left the device for the CPU waits for the queue, however long the copies take.
        constexpr double longerThanAnyLaunchNs = 20e6;
        int misses = 0;
        for (int copies = usualCopies; misses < 2 && copies <= 4096; copies *= 4) {
            const Times times = enclose(prepare, work, copies);
            if (times.hostNs < times.leadNs) {
                return std::max(times.spanNs - gapsNs_, 1.0);
            }
            misses += times.leadNs > longerThanAnyLaunchNs ? 1 : 0;
        }
        throw Error(ErrorKind::Unavailable, Message("falls back to the CPU: the call waits for the device"));
    }

private:
    static constexpr int usualCopies = 3;

    struct Times {
        double hostNs = 0; ///< to enqueue everything
        double leadNs = 0; ///< on the device, before the work
        double spanNs = 0;
    };

    cl::Event launchNothing() {
        cl::Event event;
        check(queue_.enqueueNDRangeKernel(nothing_, cl::NullRange, {1}, cl::NullRange, nullptr, &event),
              "clEnqueueNDRangeKernel");
        return event;
    }

    Times enclose(const std::function<void()>& prepare, const std::function<void()>& work, int copies) {
        check(queue_.finish(), "clFinish");
        const Stopwatch watch;
        const cl::Event first = launchNothing();
        for (int i = 0; i < copies; ++i) {
            check(queue_.enqueueCopyBuffer(eviction_[0], eviction_[1], 0, 0, evictionBytes),
                  "clEnqueueCopyBuffer");
        }
        prepare();
        const cl::Event before = launchNothing();
        work();
        const cl::Event after = launchNothing();
        check(queue_.flush(), "clFlush");
        const double hostNs = watch.elapsedNs();
        check(queue_.finish(), "clFinish");
        return {hostNs,
                nanosecondsBetween(first, CL_PROFILING_COMMAND_START, before, CL_PROFILING_COMMAND_END),
                nanosecondsBetween(before, CL_PROFILING_COMMAND_END, after, CL_PROFILING_COMMAND_START)};
    }

    cl::CommandQueue queue_;
    cl::Kernel nothing_;
    std::array<cl::Buffer, 2> eviction_;
    double gapsNs_ = 0;
};

/// A UMat has no pitch of its own, so an image with aligned rows is the left part of a wider one.
struct PaddedImage {
    cv::UMat whole;
    cv::UMat image;

    cl::Buffer buffer() const { return cl::Buffer(static_cast<cl_mem>(whole.handle(cv::ACCESS_RW)), true); }
    std::size_t bytes() const { return whole.total() * whole.elemSize(); }
};

class OpenCvClPeer : public Peer {
public:
    explicit OpenCvClPeer(const DeviceInfo& info)
        : device_(info), queue_(attachOpenCv(device_)), bracket_(device_, queue_) {
        // Without a pool, a separable filter allocates and frees its intermediate image in every call.
        cv::UMat::getStdAllocator()->getBufferPoolController()->setMaxReservedSize(info.memoryBytes / 8);
    }

    std::string title() const override { return "OpenCV-CL"; }
    std::string description() const override {
        return "version " + cv::getVersionString() + " through OpenCL on " +
               cv::ocl::Device::getDefault().name() +
               ", by the events of empty kernels around each call, less the " +
               formatDuration(bracket_.gapsNs()) + " that these add.";
    }

    void load(const HostImage& input, bool coldCache) override {
        coldCache_ = coldCache;
        input_ = {};
        input_ = upload(input);
    }

    std::vector<Contender> contenders(const PeerTask& task) override {
        std::vector<Contender> contenders;
        const auto uploadImage = [this](const HostImage& image) { return upload(image).image; };
        for (const OpenCvCall& call : openCvCalls(task, uploadImage)) {
            const PaddedImage output = allocate(task.output);
            // With its padding, as Gridlens copies it, an image is one run of bytes.
            const auto part = task.operation == "copy" ? &PaddedImage::whole : &PaddedImage::image;
            const auto work = [call, from = input_.*part, to = output.*part] { call.run(from, to); };
            const auto run = [this, work, output] {
                return bracket_.time([&] { warmCaches(output); }, work);
            };
            contenders.push_back(
                {.how = "cv::" + call.name,
                 // A strip would need a kernel of its own, and that costs more than a whole run.
                 .estimateNs =
                     [work, run] {
                         work();
                         return run();
                     },
                 .run = run,
                 .result =
                     [output](HostImage spare) {
                         spare.writableRow(0);
                         output.image.copyTo(asMat(spare));
                         return spare;
                     }});
        }
        return contenders;
    }

private:
    PaddedImage allocate(const ImageShape& shape) {
        const int width = roundUp(shape.width, 128 / std::gcd(128, shape.format.pixelBytes()));
        const cv::UMat whole(shape.height, width, openCvType(shape.format), cv::USAGE_ALLOCATE_DEVICE_MEMORY);
        if (whole.u->handle == nullptr) {
            throw Error(ErrorKind::Memory, Message("OpenCV could not put the image on the device."));
        }
        PaddedImage padded{whole, whole.colRange(0, shape.width)};
        check(queue_.enqueueFillBuffer(padded.buffer(), 0U, 0, padded.bytes()), "clEnqueueFillBuffer");
        return padded;
    }

    PaddedImage upload(const HostImage& image) {
        PaddedImage padded = allocate(image.shape());
        asMat(image).copyTo(padded.image);
        return padded;
    }

    /// Leaves the caches as an earlier run would.
    void warmCaches(const PaddedImage& output) {
        if (!coldCache_) {
            check(queue_.enqueueCopyBuffer(input_.buffer(), output.buffer(), 0, 0,
                                           std::min(input_.bytes(), output.bytes())),
                  "clEnqueueCopyBuffer");
        }
    }

    DeviceContext device_;
    cl::CommandQueue queue_;
    Bracket bracket_;
    PaddedImage input_;
    bool coldCache_ = false;
};

} // namespace

std::unique_ptr<Peer> openOpenCvCl(const DeviceInfo& device) {
    return std::make_unique<OpenCvClPeer>(device);
}

} // namespace gridlens::bench
