#include "gpu/remote/server.hpp"

#include "gpu/helper/replies.hpp"
#include "gpu/measure/repeats.hpp"
#include "gpu/remote/sketch.hpp"
#include "gpu/samples/samples.hpp"

namespace gridlens::remote {

void Server::take(const Frame& frame) {
    if (frame.topic == Topic::Stop) {
        worker_.request_stop();
        return;
    }
    worker_ = {}; // stops the call before, and waits for it
    if (frame.topic == Topic::Call || frame.topic == Topic::Sample || frame.topic == Topic::Idle) {
        const std::scoped_lock lock(progressing_);
        call_ = frame.call;
        share_ = 0;
        partial_.reset();
        worker_ = std::jthread([this, frame](const std::stop_token& stop) { answer(frame, stop); });
        return;
    }
    try {
        prepare(frame);
    } catch (...) {
        unreported_ = unreported_.value_or(currentError());
    }
}

bool Server::tick() {
    std::unique_lock lock(progressing_);
    const std::uint64_t call = call_;
    const std::unique_lock line(sending_, std::try_to_lock); // a result that is being sent says enough
    if (call != 0 && line) {
        const double share = share_;
        const std::optional<RunnerReply> partial = std::exchange(partial_, {});
        lock.unlock();
        send_(Frame::of(Topic::Tick, call, share));
        if (partial) {
            send_(Frame::of(Topic::Partial, call, *partial));
        }
    }
    return call != 0;
}

void Server::send(const Frame& frame) {
    const std::scoped_lock lock(sending_);
    send_(frame);
}

void Server::prepare(const Frame& frame) {
    if (frame.topic == Topic::Pixels) {
        PixelPiece piece;
        frame.read(piece);
        ArrivingImage& image = images_[piece.image];
        image.add(std::move(piece), memory());
    } else if (frame.topic == Topic::Forget) {
        std::vector<std::uint64_t> numbers;
        frame.read(numbers);
        for (const std::uint64_t number : numbers) {
            runners_.erase(number);
            images_.erase(number);
        }
    } else {
        std::uint64_t number = 0;
        DeviceInfo device;
        RunnerUse use{};
        TransferMode transfer{};
        frame.read(number, device, use, transfer);
        runners_[number] = makeRunner(device, winners_, use);
        if (std::shared_ptr<HostAllocator> pinned = runners_[number]->open(transfer)) {
            pinned_ = std::move(pinned);
        }
    }
}

void Server::answer(const Frame& frame, const std::stop_token& stop) {
    const Progress progress{stop, [this](double share) {
                                const std::scoped_lock lock(progressing_);
                                share_ = share;
                            }};
    try {
        if (const std::optional<Error> error = std::exchange(unreported_, {})) {
            throw Error(ErrorKind::Link, error->message()); // the two ends no longer agree on what is here
        }
        if (frame.topic == Topic::Idle) {
            const auto hasDeferredWork = [](const auto& runner) { return runner.second->idle(); };
            send(Frame::of(Topic::Done, frame.call, std::ranges::any_of(runners_, hasDeferredWork)));
        } else {
            send(frame.topic == Topic::Sample ? makeSampleImage(frame, progress) : perform(frame, progress));
        }
    } catch (...) {
        const Error error = currentError();
        send(Frame::of(Topic::Failed, frame.call,
                       helper::Failure{error.kind(), error.message(), error.status(), error.buildLog()}));
    }
    const std::scoped_lock lock(progressing_);
    call_ = 0;
}

Frame Server::makeSampleImage(const Frame& frame, const Progress& progress) {
    std::uint64_t number = 0;
    std::string name;
    std::uint64_t fingerprint = 0;
    frame.read(number, name, fingerprint);
    const HostImage image = makeSample(name, memory(), progress);
    const bool isSame = fingerprintOf(image) == fingerprint; // two computers may round differently
    if (isSame) {
        images_[number] = {image, image.shape().imageBytes()};
    }
    return Frame::of(Topic::Done, frame.call, isSame);
}

Frame Server::perform(const Frame& frame, const Progress& progress) {
    const Stopwatch watch;
    std::uint64_t runnerNumber = 0;
    std::vector<std::pair<std::uint64_t, StackLayout>> used;
    std::uint64_t resultNumber = 0;
    helper::Packet body;
    frame.read(runnerNumber, used, resultNumber, body.bytes);
    for (const auto& [number, stack] : used) {
        body.images.emplace_back(images_.at(number).pixels).setStack(stack);
    }
    WinnerRecords winners;
    RunnerCall call;
    helper::Reader reader(body);
    reader(winners, call);
    if (std::exchange(toldWinners_, winners) != winners) { // else winners set aside stay so
        winners_->setRecords(winners);
    }
    if (call.kind == RunnerCall::Kind::Tune) {
        toldWinners_ = {WinnerRecord()}; // so the next call restores the caller's winners
    }
    const SketchWish wish = std::exchange(call.request.options.sketch, {});
    Runner& runner = *runners_.at(runnerNumber);
    RunnerReply reply = runner.perform(call, {progress, [this](const RunnerReply& soFar) {
                                                  const std::scoped_lock lock(progressing_);
                                                  partial_ = soFar;
                                              }});
    const helper::Choices choices = helper::takeChoices(reply, call, runner, progress);
    const double workNs = watch.elapsedNs();

    std::optional<Sketch> sketch;
    if (auto* report = std::get_if<Report>(&reply); report != nullptr && !report->output.isNull()) {
        if (resultNumber != 0) {
            images_[resultNumber] = {report->output, report->output.shape().imageBytes()};
        }
        sketch = Sketch::of(report->output, wish);
        report->output = sketch ? HostImage() : report->output;
    }
    const helper::Packet done = helper::pack(helper::Topic::Done, reply, choices);
    for (std::size_t i = 0; i < done.images.size(); ++i) {
        for (std::uint64_t offset = 0; offset < done.images[i].shape().imageBytes();) {
            progress.throwIfStopped();
            const PixelPiece piece = pieceOf(done.images[i], i, offset);
            send(Frame::of(Topic::Pixels, frame.call, piece));
            offset = piece.end();
        }
    }
    return Frame::of(Topic::Done, frame.call, workNs, sketch, done.bytes);
}

} // namespace gridlens::remote
