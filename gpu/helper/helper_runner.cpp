#include "gpu/helper/helper_runner.hpp"

#include "gpu/helper/replies.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/operations/step_text.hpp"

namespace gridlens {

/// A kernel prints only in its trial, so the text is kept for later runs of the same steps.
std::string HelperRunner::printedFor(const Request& request, const std::string& justNow) {
    constexpr std::size_t mostKept = 64;
    std::string key = request.input.contentKey();
    for (const Step& step : request.steps) {
        key += stepText(step) + sourceHash(step.values);
    }
    if (!justNow.empty()) {
        if (printed_.size() == mostKept) {
            printed_.clear();
        }
        printed_[key] = justNow;
    }
    const auto found = printed_.find(key);
    return found != printed_.end() ? found->second : std::string();
}

RunnerReply HelperRunner::perform(const RunnerCall& call, const CallContext& context) {
    using namespace helper;
    const Request& request = call.contenders.empty() ? call.request : call.contenders.front().request;
    std::string printed;
    const Packet done = helper_.ask(
        {pack(Topic::Call, Setting{device_, winners_ ? winners_->records() : WinnerRecords()}, call),
         request.options.timeLimit,
         [&](const Packet& soFar) { context.partial(Reader(soFar).take<RunnerReply>()); },
         context.resultMemory != nullptr ? context.resultMemory : &heapAllocator(), &printed},
        context.progress);
    Reader reader(done);
    auto reply = reader.take<RunnerReply>();
    reply = completedReply(std::move(reply), reader.take<Choices>(), call, device_);
    if (auto* report = std::get_if<Report>(&reply)) {
        report->printed = printedFor(request, printed);
    }
    context.progress.throwIfStopped();
    return withWinnerRemembered(std::move(reply), call, device_, winners_.get());
}

} // namespace gridlens
