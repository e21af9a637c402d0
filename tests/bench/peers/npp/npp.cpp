#include "gpu/runtime/engine.hpp"
#include "tests/bench/peers/npp/npp_calls.hpp"

#include <cuda_runtime_api.h>
#include <nppcore.h>

namespace gridlens::bench {
namespace {

void check(cudaError_t status, const char* call) {
    if (status != cudaSuccess) {
        cudaGetLastError(); // or NPP would report it as its own
        throw Error(ErrorKind::Device, Message("%1: %2.", call, cudaGetErrorString(status)));
    }
}

/// Rows of zeros on the device, at the pitch that CUDA likes best.
struct DeviceRows {
    DeviceRows() = default;
    DeviceRows(std::size_t rowBytes, std::size_t rows) {
        void* start = nullptr;
        check(cudaMallocPitch(&start, &pitch, rowBytes, rows), "cudaMallocPitch");
        memory = {start, cudaFree};
        bytes = pitch * rows;
        check(cudaMemset(start, 0, bytes), "cudaMemset");
    }

    std::shared_ptr<void> memory;
    std::size_t pitch = 0;
    std::size_t bytes = 0;
};

DeviceRows allocateBytes(std::size_t bytes) {
    constexpr std::size_t rowBytes = 1 << 16;
    return bytes == 0 ? DeviceRows() : DeviceRows(rowBytes, divideUp(bytes, rowBytes));
}

DeviceRows uploadRows(const HostImage& image) {
    if (image.isNull()) {
        return {};
    }
    const ImageShape& shape = image.shape();
    DeviceRows rows(shape.rowBytes(), shape.height);
    check(cudaMemcpy2D(rows.memory.get(), rows.pitch, image.row(0), shape.pitchBytes(), shape.rowBytes(),
                       shape.height, cudaMemcpyHostToDevice),
          "cudaMemcpy2D");
    return rows;
}

std::shared_ptr<CUevent_st> makeEvent() {
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event), "cudaEventCreate");
    return {event, cudaEventDestroy};
}

/// Selects the CUDA device of the OpenCL device's name. All work goes to its default stream.
NppStreamContext selectDevice(const DeviceInfo& device) {
    int count = 0;
    check(cudaGetDeviceCount(&count), "cudaGetDeviceCount");
    for (int id = 0; id < count; ++id) {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, id), "cudaGetDeviceProperties");
        if (device.name == properties.name) {
            check(cudaSetDevice(id), "cudaSetDevice");
            return {.hStream = nullptr,
                    .nCudaDeviceId = id,
                    .nMultiProcessorCount = properties.multiProcessorCount,
                    .nMaxThreadsPerMultiProcessor = properties.maxThreadsPerMultiProcessor,
                    .nMaxThreadsPerBlock = properties.maxThreadsPerBlock,
                    .nSharedMemPerBlock = properties.sharedMemPerBlock,
                    .nCudaDevAttrComputeCapabilityMajor = properties.major,
                    .nCudaDevAttrComputeCapabilityMinor = properties.minor,
                    .nStreamFlags = cudaStreamDefault};
        }
    }
    throw Error(ErrorKind::Unavailable, Message("CUDA has no device named %1.", device.name));
}

class NppPeer : public Peer {
public:
    explicit NppPeer(const DeviceInfo& device) : context_(selectDevice(device)) {}

    std::string title() const override { return "NPP"; }
    std::string description() const override {
        const NppLibraryVersion& version = *nppGetLibVersion();
        return Message("version %1.%2.%3, by CUDA events.", version.major, version.minor, version.build)
            .english();
    }

    void load(const HostImage& input, bool coldCache) override {
        shape_ = input.shape();
        coldCache_ = coldCache;
        input_ = {};
        input_ = uploadRows(input);
    }

    std::vector<Contender> contenders(const PeerTask& task) override {
        std::vector<Contender> contenders;
        for (const NppCall& call : nppCalls(task)) {
            const Bound bound{call, DeviceRows(task.output.rowBytes(), task.output.height),
                              allocateBytes(call.scratchBytes), uploadRows(call.extra)};
            contenders.push_back({.how = call.name,
                                  .estimateNs = [this, bound] { return estimate(bound); },
                                  .run = [this, bound] { return time(bound, shape_.height); },
                                  .result = std::bind_front(download, bound.output)});
        }
        return contenders;
    }

private:
    struct Bound {
        NppCall call;
        DeviceRows output;
        DeviceRows scratch;
        DeviceRows extra;
    };

    static HostImage download(const DeviceRows& from, HostImage to) {
        const ImageShape shape = to.shape();
        check(cudaMemcpy2D(to.writableRow(0), shape.pitchBytes(), from.memory.get(), from.pitch,
                           shape.rowBytes(), shape.height, cudaMemcpyDeviceToHost),
              "cudaMemcpy2D");
        return to;
    }

    static void copy(const DeviceRows& from, const DeviceRows& to) {
        check(cudaMemcpyAsync(to.memory.get(), from.memory.get(), std::min(from.bytes, to.bytes),
                              cudaMemcpyDeviceToDevice),
              "cudaMemcpyAsync");
    }

    double estimate(const Bound& bound) {
        const int rows = stripRows(shape_);
        time(bound, rows); // CUDA loads a kernel at its first launch
        const double stripNs = time(bound, rows);
        // A short strip is mostly launch time, and scales badly; the whole is then short enough to try.
        constexpr double shortStripNs = 2e6;
        return stripNs < shortStripNs ? time(bound, shape_.height) : stripNs * shape_.height / rows;
    }

    double time(const Bound& bound, int rows) {
        // These copies empty the caches, and keep the device busy while the host enqueues the rest.
        for (int i = 0; i < 3; ++i) {
            copy(eviction_[0], eviction_[1]);
        }
        if (!coldCache_) {
            copy(input_, bound.output); // leaves the caches as an earlier run would
        }
        check(cudaEventRecord(start_.get()), "cudaEventRecord");
        const NppStatus status = bound.call.run({input_.memory.get(),
                                                 static_cast<int>(input_.pitch),
                                                 bound.output.memory.get(),
                                                 static_cast<int>(bound.output.pitch),
                                                 {shape_.width, rows},
                                                 bound.scratch.memory.get(),
                                                 context_,
                                                 bound.extra.memory.get(),
                                                 static_cast<int>(bound.extra.pitch)});
        check(cudaEventRecord(end_.get()), "cudaEventRecord");
        check(cudaEventSynchronize(end_.get()), "cudaEventSynchronize");
        check(cudaGetLastError(), "The launch");
        if (status < NPP_SUCCESS) { // above it are warnings
            throw Error(ErrorKind::Device, Message("NPP's status is %1.", static_cast<int>(status)));
        }
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, start_.get(), end_.get()), "cudaEventElapsedTime");
        return milliseconds * 1e6;
    }

    NppStreamContext context_;
    std::shared_ptr<CUevent_st> start_ = makeEvent();
    std::shared_ptr<CUevent_st> end_ = makeEvent();
    std::array<DeviceRows, 2> eviction_{allocateBytes(evictionBytes), allocateBytes(evictionBytes)};
    ImageShape shape_;
    DeviceRows input_;
    bool coldCache_ = false;
};

} // namespace

std::unique_ptr<Peer> openNpp(const DeviceInfo& device) {
    return std::make_unique<NppPeer>(device);
}

} // namespace gridlens::bench
