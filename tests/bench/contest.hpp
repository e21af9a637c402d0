#pragma once

#include "gpu/runtime/engine.hpp"
#include "tests/bench/options.hpp"
#include "tests/bench/peer.hpp"
#include "tests/bench/results.hpp"

namespace gridlens::bench {

/// Times and checks the variants and the peers on one image. It plans with the built-in defaults, whatever
/// "Find fastest" has remembered.
class Contest {
public:
    Contest(Engine& engine, const Peers& peers, const Options& options, const HostImage& input);

    bool isCold() const { return request_.options.coldCache; }
    double emptyLaunchNs() const { return emptyLaunchNs_; }

    /// The steps of the options. One that does not say how to treat this image's alpha comes in both ways.
    std::vector<Step> steps() const;
    StepResult run(const Step& step);
    /// Builds the kernels, and times nothing. Only the entries that were left out or failed have a remark.
    std::vector<Entry> build(const Step& step);

private:
    struct Participant;

    std::vector<Participant> enter(const Step& step);
    Participant enterVariant(const Step& step);
    void enterPeer(Peer& peer, const Step& step, std::vector<Participant>& field);
    /// The floor of a step that reads and writes so many bytes in all.
    Timing copyMoving(std::uint64_t bytes);
    void check(Participant& participant, const Step& step, const HostImage& expected);

    Engine& engine_;
    const Peers& peers_;
    const Options& options_;
    Request request_;
    HostImage spare_; ///< takes each result in turn, since pinned memory is slow to allocate
    std::map<const Peer*, std::string> loadFailures_;
    double emptyLaunchNs_ = 0;
};

} // namespace gridlens::bench
