#include "gpu/remote/arriving_reply.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/replies.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/remote/sketch.hpp"

namespace gridlens::remote {

void throwIfFailed(const Frame& frame) {
    if (frame.topic == Topic::Failed) {
        helper::Failure failure;
        frame.read(failure);
        // A status is for the errors of the call. A damaged answer of the far helper is no damage to the
        // link.
        throw Error(failure.kind, failure.message,
                    failure.status == helper::damagedStatus ? "" : failure.status,
                    printable(failure.buildLog, true));
    }
}

std::optional<RunnerReply> ArrivingReply::take(const Frame& frame) {
    throwIfFailed(frame);
    if (frame.topic == Topic::Done) {
        return takeDone(frame);
    }
    if (frame.topic == Topic::Pixels) {
        takePixels(frame);
    } else if (frame.topic == Topic::Partial) {
        RunnerReply soFar;
        frame.read(soFar);
        context_.partial(helper::checkedReply(std::move(soFar), call_, device_));
    } else {
        helper::requireSound(frame.topic == Topic::Tick);
        double share = 0;
        frame.read(share);
        if (share > 0 && share <= 1) {
            context_.progress.advance(share, 1);
        }
    }
    return std::nullopt;
}

std::uint64_t ArrivingReply::mostImageBytes() const {
    using enum RunnerCall::Kind;
    if (call_.kind != Preview && call_.kind != Measure && call_.kind != LaunchState) {
        return 0;
    }
    const ImageShape& input = call_.request.input.shape();
    const std::uint64_t result = resultShape(call_.request.steps, input).storageBytes();
    return call_.kind == LaunchState ? 32 * (input.storageBytes() + result) + (256 << 20) : result;
}

void ArrivingReply::takePixels(const Frame& frame) {
    PixelPiece piece;
    frame.read(piece);
    if (piece.image == images_.size()) {
        imageBytes_ += piece.shape.storageBytes();
        helper::requireSound(imageBytes_ <= mostImageBytes() && images_.size() < 1000);
        images_.emplace_back();
    }
    helper::requireSound(piece.image + 1 == images_.size() && !images_.empty());
    const std::uint64_t bytes = piece.shape.imageBytes();
    images_.back().add(std::move(piece), memory());
    context_.progress.advance(images_.back().filled, bytes);
}

RunnerReply ArrivingReply::takeDone(const Frame& frame) {
    std::optional<Sketch> sketch;
    helper::Packet body;
    frame.read(workNs_, sketch, body.bytes);
    for (const ArrivingImage& image : images_) {
        helper::requireSound(image.isWhole());
        body.images.push_back(image.pixels);
    }
    RunnerReply reply;
    helper::Choices choices;
    helper::Reader reader(body, helper::Reader::Numbers::Times);
    reader(reply, choices);
    auto* report = std::get_if<Report>(&reply);
    if (report != nullptr && mostImageBytes() > 0) {
        const ImageShape shape = resultShape(call_.request.steps, call_.request.input.shape());
        report->reduction = sketch ? sketch->reduction : 0;
        if (sketch) {
            helper::requireSound(call_.request.options.sketch.width > 0);
            report->output = sketch->stretchedTo(shape, memory());
        }
        report->output.setStack(shape.stack);
    }
    return helper::completedReply(std::move(reply), choices, call_, device_);
}

} // namespace gridlens::remote
