#pragma once

#include "gpu/operations/framework/operation.hpp"

#include <memory>

namespace gridlens::bench {

/// One way to compute a step, bound to its input and to an output of its own. Any of its functions may throw.
struct Contender {
    std::string how; ///< the function that runs, or the work-group size
    /// Roughly what a run takes, found without waiting for a long one. It also builds the kernels.
    std::function<double()> estimateNs;
    /// One timed run, in nanoseconds.
    std::function<double()> run;
    /// The picture, after a run. `spare` has its shape, and may be used for it.
    std::function<HostImage(HostImage spare)> result;
};

struct PeerTask : Task {
    std::string operation;
    ImageShape output;
};

/// Another library that does what Gridlens does.
class Peer {
public:
    virtual ~Peer() = default;

    virtual std::string title() const = 0;
    /// Its version, and how it is timed.
    virtual std::string description() const = 0;
    virtual bool runsOnHost() const { return false; }

    virtual void load(const HostImage& input, bool coldCache) = 0;
    /// Each function that might be the peer's best on the loaded image. None if it lacks the case.
    virtual std::vector<Contender> contenders(const PeerTask& task) = 0;
};

using Peers = std::vector<std::unique_ptr<Peer>>;

std::vector<std::string> peerNames();
/// Throws if the peer is not built in, or cannot use the device.
std::unique_ptr<Peer> openPeer(const std::string& name, const DeviceInfo& device);

/// Whether a task is `operation` with all channels treated alike, which is all that the peers compute.
bool isPlain(const PeerTask& task, std::string_view operation);
/// Whether a task turns colour into gray of the same sample type.
bool makesGray(const PeerTask& task);
/// The rows of a strip that is enough to estimate the whole image by.
int stripRows(const ImageShape& shape);

// Each is defined in the peer's own file.
std::unique_ptr<Peer> openNpp(const DeviceInfo& device);
std::unique_ptr<Peer> openOpenCv();
std::unique_ptr<Peer> openOpenCvCl(const DeviceInfo& device);

} // namespace gridlens::bench
