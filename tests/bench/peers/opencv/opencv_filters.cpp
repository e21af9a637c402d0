// OpenCV's calls for the operations on geometry, ranks, edges and histograms.
#include "gpu/operations/gaussian/gaussian.hpp"
#include "tests/bench/peers/opencv/opencv_calls.hpp"

#include <opencv2/imgproc.hpp>

namespace gridlens::bench::filters {
namespace {

using In = cv::InputArray;
using Out = cv::OutputArray;
using Calls = std::vector<OpenCvCall>;

constexpr int repeatEdges = cv::BORDER_REPLICATE | cv::BORDER_ISOLATED;

/// Matrices for a call's intermediate results, of the host's kind or of OpenCL's, as its input is.
class Spares {
public:
    cv::_InputOutputArray at(std::size_t index, In like) const {
        return like.isUMat() ? cv::_InputOutputArray(onDevice_->at(index))
                             : cv::_InputOutputArray(onHost_->at(index));
    }

private:
    std::shared_ptr<std::array<cv::Mat, 3>> onHost_ = std::make_shared<std::array<cv::Mat, 3>>();
    std::shared_ptr<std::array<cv::UMat, 3>> onDevice_ = std::make_shared<std::array<cv::UMat, 3>>();
};

/// The result's size. It is lower while only a strip of the input is timed.
cv::Size sizeFor(const PeerTask& task, In from) {
    return {task.output.width,
            std::max(static_cast<int>(1LL * task.output.height * from.rows() / task.input.height), 1)};
}

Calls extremeCalls(const PeerTask& task) {
    const int side = 2 * task.integer("radius") + 1;
    const int kind = task.operation == "erode" ? cv::MORPH_ERODE : cv::MORPH_DILATE;
    return {{task.operation, [kind, square = cv::Mat(cv::Mat::ones(side, side, CV_8U))](In from, Out to) {
                 cv::morphologyEx(from, to, kind, square, {-1, -1}, 1, repeatEdges);
             }}};
}

Calls medianCalls(const PeerTask& task) {
    return {{"medianBlur",
             [side = 2 * task.integer("radius") + 1](In from, Out to) { cv::medianBlur(from, to, side); }}};
}

Calls sobelCalls(const PeerTask& task) {
    return {{"Sobel, magnitude", [spares = Spares(), type = openCvType(task.output.format)](In from, Out to) {
                 cv::Sobel(from, spares.at(0, from), CV_32F, 1, 0, 3, 1, 0, repeatEdges);
                 cv::Sobel(from, spares.at(1, from), CV_32F, 0, 1, 3, 1, 0, repeatEdges);
                 cv::magnitude(spares.at(0, from), spares.at(1, from), spares.at(2, from));
                 cv::add(spares.at(2, from), cv::Scalar::all(0), to, cv::noArray(), type);
             }}};
}

Calls unsharpCalls(const PeerTask& task) {
    const double sigma = task.number("sigma");
    const int side = 2 * gaussian::radiusOfSigma(sigma) + 1;
    return {{"GaussianBlur, addWeighted",
             [=, spares = Spares(), amount = task.number("amount")](In from, Out to) {
                 cv::GaussianBlur(from, spares.at(0, from), {side, side}, sigma, sigma, repeatEdges);
                 cv::addWeighted(from, 1 + amount, spares.at(0, from), -amount, 0, to);
             }}};
}

Calls bilateralCalls(const PeerTask& task) {
    const double sigma = task.number("sigma");
    return {
        {"bilateralFilter", [=, colour = task.number("range") * task.input.format.white()](In from, Out to) {
             cv::bilateralFilter(from, to, 2 * static_cast<int>(std::ceil(2 * sigma)) + 1, colour, sigma,
                                 repeatEdges);
         }}};
}

Calls resizeCalls(const PeerTask& task) {
    const std::map<std::string, int> kinds{{"lanczos", cv::INTER_LANCZOS4},
                                           {"area", cv::INTER_AREA},
                                           {"bilinear", cv::INTER_LINEAR},
                                           {"nearest", cv::INTER_NEAREST_EXACT}};
    return {{"resize", [task, kind = kinds.at(task.choice("filter"))](In from, Out to) {
                 cv::resize(from, to, sizeFor(task, from), 0, 0, kind);
             }}};
}

Calls rotateCalls(const PeerTask& task) {
    const double angle = task.number("angle");
    if (angle == 90) {
        return {{"rotate", [](In from, Out to) { cv::rotate(from, to, cv::ROTATE_90_CLOCKWISE); }}};
    }
    const auto middleOf = [](const ImageShape& shape) {
        return cv::Point2d(shape.width - 1, shape.height - 1) / 2;
    };
    cv::Matx23d turn = cv::getRotationMatrix2D(middleOf(task.input), -angle, 1);
    turn(0, 2) += middleOf(task.output).x - middleOf(task.input).x;
    turn(1, 2) += middleOf(task.output).y - middleOf(task.input).y;
    return {{"warpAffine",
             [task, turn](In from, Out to) { cv::warpAffine(from, to, turn, sizeFor(task, from)); }}};
}

Calls thresholdCalls(const PeerTask& task) {
    const double level = task.numberOr("level", NAN);
    return {{"threshold", [level, white = task.input.format.white()](In from, Out to) {
                 cv::threshold(from, to, std::isnan(level) ? 0 : level, white,
                               std::isnan(level) ? cv::THRESH_OTSU : cv::THRESH_BINARY);
             }}};
}

Calls equalizeCalls(const PeerTask& /*task*/) {
    return {{"equalizeHist", [](In from, Out to) { cv::equalizeHist(from, to); }}};
}

Calls levelsCalls(const PeerTask& task) {
    const double low = task.number("low");
    cv::Mat table(1, 256, CV_8U);
    for (int value = 0; value < 256; ++value) {
        const double share = std::clamp((value - low) / (task.numberOr("high", 255) - low), 0.0, 1.0);
        table.at<uchar>(value) = cv::saturate_cast<uchar>(255 * std::pow(share, 1 / task.number("gamma")));
    }
    return {{"LUT", [table](In from, Out to) { cv::LUT(from, table, to); }}};
}

} // namespace
} // namespace gridlens::bench::filters

std::vector<gridlens::bench::OpenCvCall> gridlens::bench::openCvFilterCalls(const PeerTask& task) {
    using namespace filters;
    const PixelFormat format = task.input.format;
    const bool isBytes = format.type == SampleType::U8;
    const bool isOpaque = !format.hasAlpha();
    const bool isOtsu = task.operation == "threshold" && std::isnan(task.numberOr("level", NAN));
    // Each with whether OpenCV has it for this format.
    const std::map<std::string, std::pair<filters::Calls (*)(const PeerTask&), bool>> all{
        {"erode", {extremeCalls, true}},
        {"dilate", {extremeCalls, true}},
        {"median", {medianCalls, isBytes || (task.operation == "median" && task.integer("radius") <= 2)}},
        {"sobel", {sobelCalls, isOpaque}},
        {"unsharp", {unsharpCalls, isOpaque}},
        {"bilateral", {bilateralCalls, isOpaque && format.type != SampleType::U16}},
        {"resize", {resizeCalls, isOpaque}},
        {"rotate", {rotateCalls, isOpaque}},
        {"threshold", {thresholdCalls, isOtsu ? format.channels == 1 && !format.isFloat() : isOpaque}},
        {"equalize", {equalizeCalls, isBytes && format.channels == 1}},
        {"levels", {levelsCalls, isBytes && isOpaque}}};
    const auto found = all.find(task.operation);
    return found != all.end() && found->second.second ? found->second.first(task) : filters::Calls();
}
