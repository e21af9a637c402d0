#include "tests/bench/peer.hpp"

#include "gpu/operations/framework/shared_parameters.hpp"

#include <algorithm>

namespace gridlens::bench {

std::vector<std::string> peerNames() {
    return {"npp", "opencv-cl", "opencv"};
}

std::unique_ptr<Peer> openPeer([[maybe_unused]] const std::string& name,
                               [[maybe_unused]] const DeviceInfo& device) {
#ifdef GRIDLENS_HAS_NPP
    if (name == "npp") {
        return openNpp(device);
    }
#endif
#ifdef GRIDLENS_HAS_OPENCV
    if (name == "opencv") {
        return openOpenCv();
    }
    if (name == "opencv-cl") {
        return openOpenCvCl(device);
    }
#endif
    throw Error(ErrorKind::Unavailable, Message("The benchmark was built without its library."));
}

bool isPlain(const PeerTask& task, std::string_view operation) {
    return task.operation == operation &&
           (task.values.contains("alpha") ? !isWeighted(task) : !task.input.format.hasAlpha());
}

bool makesGray(const PeerTask& task) {
    return task.operation == "convert" && task.input.format.channels > 1 &&
           task.output.format == PixelFormat{1, task.input.format.type};
}

int stripRows(const ImageShape& shape) {
    // Fewer rows would leave a GPU part empty, or be mostly a large window's margin.
    return std::min(shape.height, std::max(256, shape.height / 32));
}

} // namespace gridlens::bench
