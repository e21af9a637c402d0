#include "tests/bench/peers/opencv/opencv_calls.hpp"

#include <opencv2/imgproc.hpp>

namespace gridlens::bench {
namespace {

using In = cv::InputArray;
using Out = cv::OutputArray;

std::vector<OpenCvCall> gainCalls(const PeerTask& task, bool throughOpenCl) {
    const double factor = task.number("factor");
    const double offset = task.number("offset");
    const int type = openCvType(task.output.format);
    if (!task.input.format.hasAlpha() && !throughOpenCl) {
        return {{"convertTo", [=](In from, Out to) { from.getMat().convertTo(to, type, factor, offset); }}};
    }
    if (!task.input.format.hasAlpha()) {
        // The kernel of addWeighted is vectorised, and that of convertTo is not.
        return {{"convertTo", [=](In from, Out to) { from.getUMat().convertTo(to, type, factor, offset); }},
                {"addWeighted",
                 [=](In from, Out to) { cv::addWeighted(from, factor, from, 0, offset, to, type); }}};
    }
    if (offset != 0 || task.output != task.input) {
        return {};
    }
    const cv::Scalar factors(factor, factor, factor, 1);
    std::vector<OpenCvCall> calls{{"multiply", [=](In from, Out to) { cv::multiply(from, factors, to); }}};
    if (!throughOpenCl) { // it has no kernel
        calls.push_back(
            {"transform", [=](In from, Out to) { cv::transform(from, to, cv::Matx44d::diag(factors)); }});
    }
    return calls;
}

} // namespace

std::vector<OpenCvCall> openCvCalls(const PeerTask& task, bool throughOpenCl) {
    const std::map<std::string, int> flipCodes{{"flip-v", 0}, {"flip-h", 1}, {"flip-hv", -1}};
    if (const auto flip = flipCodes.find(task.operation); flip != flipCodes.end()) {
        return {{"flip", [code = flip->second](In from, Out to) { cv::flip(from, to, code); }}};
    }
    if (task.operation == "copy") {
        return {{"copyTo", [](In from, Out to) { from.copyTo(to); }}};
    }
    if (task.operation == "transpose") {
        return {{"transpose", [](In from, Out to) { cv::transpose(from, to); }}};
    }
    if (isBoxFilter(task)) {
        const int side = 2 * static_cast<int>(task.number("radius")) + 1;
        // Unless it is isolated, a part of a padded matrix takes the padding for its border.
        return {{"blur", [side](In from, Out to) {
                     cv::blur(from, to, {side, side}, {-1, -1}, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
                 }}};
    }
    return task.operation == "gain" ? gainCalls(task, throughOpenCl) : std::vector<OpenCvCall>{};
}

int openCvType(const PixelFormat& format) {
    return withSampleType(format.type, [&]<typename Sample>(Sample) {
        return CV_MAKETYPE(cv::traits::Depth<Sample>::value, format.channels);
    });
}

cv::Mat asMat(const HostImage& image) {
    const ImageShape& shape = image.shape();
    return {shape.height, shape.width, openCvType(shape.format), const_cast<std::byte*>(image.row(0)),
            shape.pitch()};
}

} // namespace gridlens::bench
