#include "gpu/measure/repeats.hpp"
#include "gpu/runtime/engine.hpp"
#include "tests/bench/peers/opencv/opencv_calls.hpp"

#include <cstring>

namespace gridlens::bench {
namespace {

class OpenCvPeer : public Peer {
public:
    std::string title() const override { return "OpenCV"; }
    std::string description() const override {
        return "version " + cv::getVersionString() + " on the CPU, with up to " +
               std::to_string(cv::getNumThreads()) + " threads, by the host clock.";
    }
    bool runsOnHost() const override { return true; }

    void load(const HostImage& input, bool coldCache) override {
        input_ = input;
        eviction_.resize(coldCache ? 2 * evictionBytes : 0);
    }

    std::vector<Contender> contenders(const PeerTask& task) override {
        std::vector<Contender> contenders;
        for (const OpenCvCall& call : openCvCalls(task)) {
            HostImage output(task.output);
            // The first touch of a page must not be timed.
            std::memset(output.writableRow(0), 0, task.output.storageBytes());
            contenders.push_back({.how = "cv::" + call.name,
                                  .estimateNs = [this, call] { return estimate(call); },
                                  .run = [this, call, output] { return time(call, output); },
                                  .result = [output](const HostImage&) { return output; }});
        }
        return contenders;
    }

private:
    double estimate(const OpenCvCall& call) const {
        const int rows = stripRows(input_.shape());
        const cv::Mat strip = asMat(input_).rowRange(0, rows);
        cv::Mat result;
        call.run(strip, result);
        const Stopwatch watch;
        call.run(strip, result);
        return watch.elapsedNs() * input_.shape().height / rows;
    }

    double time(const OpenCvCall& call, const HostImage& output) {
        const cv::Mat from = asMat(input_);
        cv::Mat to = asMat(output);
        if (!eviction_.empty()) {
            std::memcpy(eviction_.data() + evictionBytes, eviction_.data(), evictionBytes);
        }
        const Stopwatch watch;
        call.run(from, to);
        return watch.elapsedNs();
    }

    HostImage input_;
    std::vector<std::byte> eviction_;
};

} // namespace

std::unique_ptr<Peer> openOpenCv() {
    return std::make_unique<OpenCvPeer>();
}

} // namespace gridlens::bench
