#include "tests/bench/peers/opencv/opencv_calls.hpp"

#include "gpu/operations/convolve/weight_matrix.hpp"
#include "gpu/operations/gaussian/gaussian.hpp"

#include <opencv2/imgproc.hpp>

namespace gridlens::bench {
namespace {

using In = cv::InputArray;
using Out = cv::OutputArray;

/// Unless it is isolated, a part of a padded matrix takes the padding for its border.
constexpr int repeatEdges = cv::BORDER_REPLICATE | cv::BORDER_ISOLATED;

std::vector<OpenCvCall> addCalls(const PeerTask& task, const Upload& upload) {
    const HostImage& second = task.image("image");
    if (upload) {
        return {{"add", [other = upload(second)](In from, Out to) { cv::add(from, other, to); }}};
    }
    return {
        {"add", [second](In from, Out to) { cv::add(from, asMat(second).rowRange(0, from.rows()), to); }}};
}

/// Those conversions that one function makes.
std::vector<OpenCvCall> convertCalls(const PeerTask& task) {
    const PixelFormat input = task.input.format;
    const PixelFormat output = task.output.format;
    if (input.channels == output.channels) {
        return {{"convertTo",
                 [type = openCvType(output), factor = output.white() / input.white()](In from, Out to) {
                     if (from.isUMat()) {
                         from.getUMat().convertTo(to, type, factor);
                     } else {
                         from.getMat().convertTo(to, type, factor);
                     }
                 }}};
    }
    if (input.type != output.type) {
        return {};
    }
    const std::map<std::pair<int, int>, int> codes{
        {{1, 3}, cv::COLOR_GRAY2RGB}, {{1, 4}, cv::COLOR_GRAY2RGBA}, {{3, 1}, cv::COLOR_RGB2GRAY},
        {{3, 4}, cv::COLOR_RGB2RGBA}, {{4, 1}, cv::COLOR_RGBA2GRAY}, {{4, 3}, cv::COLOR_RGBA2RGB}};
    return {{"cvtColor", [code = codes.at({input.channels, output.channels})](In from, Out to) {
                 cv::cvtColor(from, to, code);
             }}};
}

std::vector<OpenCvCall> gaussianCalls(const PeerTask& task) {
    const double sigma = task.number("sigma");
    const int side = static_cast<int>(gaussian::gaussianWeights(sigma).size());
    // GaussianBlur computes integers in fixed point, and sepFilter2D in floats.
    return {{"GaussianBlur",
             [=](In from, Out to) { cv::GaussianBlur(from, to, {side, side}, sigma, sigma, repeatEdges); }},
            {"sepFilter2D", [bell = cv::getGaussianKernel(side, sigma, CV_32F)](In from, Out to) {
                 cv::sepFilter2D(from, to, -1, bell, bell, {-1, -1}, 0, repeatEdges);
             }}};
}

std::vector<OpenCvCall> convolveCalls(const PeerTask& task) {
    const WeightMatrix matrix = WeightMatrix::of(task.values);
    cv::Mat weights;
    cv::Mat(matrix.weights).reshape(1, matrix.height).convertTo(weights, CV_32F);
    return {{"filter2D", [weights, offset = task.number("offset")](In from, Out to) {
                 cv::filter2D(from, to, -1, weights, {-1, -1}, offset, repeatEdges);
             }}};
}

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

std::vector<OpenCvCall> openCvCalls(const PeerTask& task, const Upload& upload) {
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
    if (isPlain(task, "linear")) {
        const int side = 2 * static_cast<int>(task.number("radius")) + 1;
        return {
            {"blur", [side](In from, Out to) { cv::blur(from, to, {side, side}, {-1, -1}, repeatEdges); }}};
    }
    if (isPlain(task, "add")) {
        return addCalls(task, upload);
    }
    if (isPlain(task, "gaussian")) {
        return gaussianCalls(task);
    }
    if (isPlain(task, "convolve")) {
        return convolveCalls(task);
    }
    if (task.operation == "convert") {
        return convertCalls(task);
    }
    return task.operation == "gain" ? gainCalls(task, upload != nullptr) : openCvFilterCalls(task);
}

int openCvType(const PixelFormat& format) {
    return withSampleType(format.type, [&]<typename Sample>(Sample) {
        return CV_MAKETYPE(cv::traits::Depth<Sample>::value, format.channels);
    });
}

cv::Mat asMat(const HostImage& image) {
    const ImageShape& shape = image.shape();
    return {shape.height, shape.width, openCvType(shape.format), const_cast<std::byte*>(image.row(0)),
            shape.pitchBytes()};
}

} // namespace gridlens::bench
