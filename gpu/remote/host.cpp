#include "gpu/remote/host.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/replies.hpp"
#include "gpu/measure/repeats.hpp"
#include "gpu/remote/arriving_reply.hpp"

#include <iostream>
#include <ranges>

namespace gridlens {

/// One caller's use of the link, which no other has meanwhile.
class Host::Turn {
    using Frame = remote::Frame;
    using Topic = remote::Topic;

public:
    /// Calls `work(turn)`. A damaged answer ends the link, since nothing after it can be trusted.
    template <typename Work>
    static auto take(Host& host, const Progress& progress, const Work& work) {
        std::unique_lock lock(host.turn_, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
            progress.throwIfStopped();
        }
        Turn turn(host, progress);
        try {
            turn.greet();
            return work(turn);
        } catch (...) {
            const Error error = remote::blamingLink(currentError(), host.address_.host);
            if (error.kind() == ErrorKind::Link) {
                turn.connection().abandon(error.message());
            }
            throw Error(error);
        }
    }

    const Offer& offer() const { return offer_; }

    void open(std::uint64_t runner, DeviceInfo device, RunnerUse use, TransferMode transfer) {
        device.index = device.far.index;
        if (device.index >= std::ssize(offer_.devices) ||
            printable(offer_.devices[device.index].name) != device.name) {
            throw Error(ErrorKind::NoDevice,
                        Message(GRIDLENS_TEXT(
                                    "%1 now offers other devices. Pick Another computer, and connect again."),
                                host_.address_.host));
        }
        if (link_->runners.insert(runner).second) {
            connection().send(Frame::of(Topic::Open, 0, runner, device, use, transfer));
        }
    }

    RunnerReply perform(std::uint64_t runner, const DeviceInfo& device, const WinnerRecords& winners,
                        const RunnerCall& call, const CallContext& context) {
        const Stopwatch watch;
        const helper::Packet body = helper::pack(helper::Topic::Call, winners, call);
        std::vector<std::pair<std::uint64_t, StackLayout>> used;
        used.reserve(body.images.size());
        for (const HostImage& image : body.images) {
            used.emplace_back(bringOver(image), image.shape().stack);
        }
        forget(link_->images.trim(used.size()));
        const std::uint64_t result = call.request.options.sketch.standsIn ? ++host_.numbers_ : 0;
        remote::ArrivingReply arriving(call, context, device);
        std::optional<RunnerReply> reply;
        try {
            exchange(Frame::of(Topic::Call, ++host_.numbers_, runner, used, result, body.bytes),
                     [&](const Frame& frame) { return (reply = arriving.take(frame)).has_value(); });
        } catch (const Error&) {
            host_.forgetSoon(result);
            throw;
        }
        if (auto* report = std::get_if<Report>(&reply.value())) {
            report->linkNs = std::max(watch.elapsedNs() - arriving.workNs(), 0.0);
            if (result != 0 && !report->output.isNull()) {
                link_->images.add(report->output, result).sent = report->output.shape().imageBytes();
                host_.standIns_.insert(report->reduction > 0 ? report->output.contentKey() : "");
            }
        }
        return std::move(reply.value());
    }

    /// Sends a frame whose answer is yes or no.
    template <typename... Items>
    bool ask(Topic topic, const Items&... items) {
        bool yes = false;
        exchange(Frame::of(topic, ++host_.numbers_, items...), [&](const Frame& frame) {
            remote::throwIfFailed(frame);
            if (frame.topic == Topic::Done) {
                frame.read(yes);
            }
            return frame.topic == Topic::Done;
        });
        return yes;
    }

private:
    Turn(Host& host, const Progress& progress) : host_(host), progress_(progress), link_(host.openLink()) {}

    remote::Connection& connection() const { return link_->connection; }

    void greet() {
        connection().hello(progress_).read(offer_.devices, offer_.advice);
        helper::requireSound(offer_.devices.size() <= 256);
        std::unique_lock lock(host_.mutex_);
        const std::vector<std::uint64_t> numbers = std::exchange(host_.forgotten_, {});
        lock.unlock();
        forget(numbers);
    }

    void forget(const std::vector<std::uint64_t>& numbers) {
        if (!numbers.empty()) {
            connection().send(Frame::of(Topic::Forget, 0, numbers));
        }
    }

    /// Sends a frame, and gives its answers to `isLast`. A stopped call is not waited for.
    void exchange(const Frame& question, const std::function<bool(const Frame&)>& isLast) {
        connection().send(question);
        try {
            for (;;) {
                if (const Frame frame = connection().receive(progress_);
                    frame.call == question.call && isLast(frame)) {
                    return;
                }
            }
        } catch (const Error&) {
            if (progress_.stop.stop_requested()) {
                connection().send({Topic::Stop});
            }
            throw;
        }
    }

    /// Sees to it that the server holds the image, and returns its number there. A transfer that was stopped
    /// goes on where it was.
    std::uint64_t bringOver(const HostImage& image) {
        remote::HeldImages::Held* held = link_->images.find(image);
        if (held == nullptr) {
            if (host_.standIns_.contains(image.contentKey())) {
                throw Error(ErrorKind::Unavailable,
                            Message(GRIDLENS_TEXT("%1 no longer holds the step's input. Please try again."),
                                    host_.address_.host));
            }
            const std::uint64_t number = ++host_.numbers_;
            const bool isMade = !image.sampleName().empty() && makeThere(image, number);
            held = &link_->images.add(image, number);
            held->sent = isMade ? held->bytes : 0;
        }
        while (held->sent < held->bytes) {
            progress_.advance(held->sent, held->bytes);
            const remote::PixelPiece piece = remote::pieceOf(image, held->number, held->sent);
            connection().send(Frame::of(Topic::Pixels, 0, piece));
            held->sent = piece.end();
        }
        return held->number;
    }

    bool makeThere(const HostImage& sample, std::uint64_t number) {
        try {
            return ask(Topic::Sample, number, sample.sampleName(), remote::fingerprintOf(sample));
        } catch (const Error&) {
            host_.forgetSoon(number);
            throw;
        }
    }

    Host& host_;
    const Progress& progress_;
    std::shared_ptr<Link> link_;
    Offer offer_;
};

class Host::FarRunner : public Runner {
public:
    FarRunner(std::shared_ptr<Host> host, DeviceInfo device, std::shared_ptr<Winners> winners, RunnerUse use)
        : host_(std::move(host)), device_(std::move(device)), winners_(std::move(winners)), use_(use),
          number_(++host_->numbers_) {}
    FarRunner(const FarRunner&) = delete;
    FarRunner& operator=(const FarRunner&) = delete;
    ~FarRunner() override { host_->forgetSoon(number_); }

    const DeviceInfo& device() const override { return device_; }
    std::unique_ptr<Runner> sibling() override { return host_->makeRunner(device_, winners_, use_); }

    RunnerReply perform(const RunnerCall& call, const CallContext& context) override {
        RunnerReply reply = Turn::take(*host_, context.progress, [&](Turn& turn) {
            turn.open(number_, device_, use_, call.request.options.transfer);
            return turn.perform(number_, device_, winners_ ? winners_->records() : WinnerRecords(), call,
                                context);
        });
        if (const auto* report = std::get_if<Report>(&reply);
            report != nullptr && use_ != RunnerUse::Isolated &&
            std::exchange(printed_, report->printed) != report->printed) {
            std::cerr << printable(printed_, true);
        }
        return helper::withWinnerRemembered(std::move(reply), call, device_, winners_.get());
    }

    bool idle() override {
        try {
            return host_->status().state == LinkStatus::State::Ready &&
                   Turn::take(*host_, {}, [](Turn& turn) { return turn.ask(remote::Topic::Idle); });
        } catch (const Error&) {
            return false; // the next call reports it
        }
    }

private:
    std::shared_ptr<Host> host_;
    DeviceInfo device_;
    std::shared_ptr<Winners> winners_;
    RunnerUse use_;
    std::uint64_t number_;
    std::string printed_; ///< by the kernels of the latest report
};

Host::Host(HostAddress address, remote::Connection::Listener listener)
    : address_(std::move(address)), listener_(std::move(listener)) {
    address_.check();
}

Host::Offer Host::offer(const Progress& progress) {
    return Turn::take(*this, progress, [this](const Turn& turn) {
        Offer found = turn.offer();
        if (found.devices.empty()) {
            Message problem(GRIDLENS_TEXT("%1 has no OpenCL device."), address_.host);
            for (const DriverAdvice& advice : found.advice | std::views::take(8)) {
                problem = Message("%1 %2", problem, advice.problem);
            }
            throw Error(ErrorKind::Link, problem);
        }
        int index = 0;
        for (DeviceInfo& device : found.devices) {
            device.index = index++;
            for (std::string* text : {&device.name, &device.platform, &device.driverVersion}) {
                *text = printable(*text);
            }
            device.far = {address_.host, address_.launcher, device.index, weak_from_this()};
        }
        return found;
    });
}

std::shared_ptr<Host::Link> Host::link() const {
    const std::scoped_lock lock(mutex_);
    return link_;
}

std::shared_ptr<Host::Link> Host::openLink() {
    using enum LinkStatus::State;
    const LinkStatus::State state = status().state;
    std::shared_ptr<Link> old; // it ends after the lock does, since its thread may ask for the status
    const std::scoped_lock lock(mutex_);
    if (std::exchange(mayReconnect_, false) ? state == Closed || state == Lost : state == Closed) {
        old = std::exchange(link_, std::make_shared<Link>(address_, listener_));
    }
    return link_;
}

LinkStatus Host::status() const {
    const std::shared_ptr<Link> held = link();
    return held ? held->connection.status() : LinkStatus();
}

void Host::answer(const std::optional<std::string>& text) {
    if (const std::shared_ptr<Link> held = link()) {
        held->connection.answer(text);
    }
}

void Host::disconnect() {
    if (const std::shared_ptr<Link> held = link()) {
        held->connection.close();
    }
}

void Host::allowReconnecting() {
    const std::scoped_lock lock(mutex_);
    mayReconnect_ = true;
}

void Host::setIdleSeconds(int seconds) {
    const std::scoped_lock lock(mutex_);
    address_.idleSeconds = seconds;
}

void Host::forgetSoon(std::uint64_t number) {
    const std::scoped_lock lock(mutex_);
    if (number != 0) {
        forgotten_.push_back(number);
    }
}

std::unique_ptr<Runner> Host::makeRunner(const DeviceInfo& device, const std::shared_ptr<Winners>& winners,
                                         RunnerUse use) {
    return std::make_unique<FarRunner>(shared_from_this(), device, winners, use);
}

} // namespace gridlens
