#pragma once

#include "tests/bench/peer.hpp"

#include <opencv2/core.hpp>

// What OpenCV on the CPU and through OpenCL share: the same functions take a Mat or a UMat.
namespace gridlens::bench {

struct OpenCvCall {
    std::string name;
    std::function<void(cv::InputArray, cv::OutputArray)> run;
};

/// Puts an image on the OpenCL device.
using Upload = std::function<cv::UMat(const HostImage&)>;

/// Without `upload` they are for the CPU.
std::vector<OpenCvCall> openCvCalls(const PeerTask& task, const Upload& upload = {});

std::vector<OpenCvCall> openCvFilterCalls(const PeerTask& task);

int openCvType(const PixelFormat& format);
/// Shares the image's pixels.
cv::Mat asMat(const HostImage& image);

} // namespace gridlens::bench
