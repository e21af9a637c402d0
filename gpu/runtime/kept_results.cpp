#include "gpu/runtime/kept_results.hpp"

#include <algorithm>
#include <span>

namespace gridlens {

void KeptResults::Kept::clear() {
    buffer = {}; // released before the host image that it may wrap
    *this = {};
}

std::vector<std::string> KeptResults::keysOf(const HostImage& input, const std::vector<Plan>& plans) {
    std::vector<std::string> keys;
    keys.reserve(plans.size());
    for (const Plan& plan : plans) {
        keys.push_back((keys.empty() ? input.contentKey() : keys.back()) + "\n\n" + plan.key());
    }
    return keys;
}

std::size_t KeptResults::stepsDone(const std::vector<std::string>& keys, const std::vector<Plan>& plans,
                                   std::size_t most) const {
    const auto isEnough = [&](std::size_t done) {
        return !plans[done - 1].isFusedAway() &&
               std::ranges::all_of(std::span(plans).subspan(done), [&](const Plan& plan) {
                   return std::ranges::all_of(plan.buffers(BufferKind::EarlierResult),
                                              [&](const Buffer& earlier) { return earlier.steps >= done; });
               });
    };
    for (std::size_t done = std::min({most, keys.size(), kept_.size()}); done > 0; --done) {
        const Kept& kept = kept_[done - 1];
        if (kept.key == keys[done - 1] && (kept.host.isNull() || kept.host.revision() == kept.revision) &&
            isEnough(done)) {
            return done;
        }
    }
    return 0;
}

KeptResults::Counts KeptResults::counts(std::size_t step, const std::string& key) const {
    return kept_.at(step).key == key ? kept_[step].counts : Counts();
}

KeptResults::Kept& KeptResults::emptied(std::size_t step) {
    kept_.resize(std::max(kept_.size(), step + 1));
    kept_[step].key.clear();
    return kept_[step];
}

void KeptResults::reserve(std::size_t step, std::size_t bytes) {
    Kept& kept = emptied(step);
    if (!kept.host.isNull() || kept.bytes != bytes) {
        kept.clear();
        kept.buffer = buffers_.allocate(bytes).buffer;
        kept.bytes = bytes;
    }
}

void KeptResults::adopt(std::size_t step, const cl::Buffer& buffer, const HostImage& image) {
    Kept& kept = emptied(step);
    kept.clear();
    kept = {.host = image, .buffer = buffer, .bytes = image.shape().storageBytes()};
}

void KeptResults::confirm(std::size_t step, const std::string& key, Counts counts) {
    Kept& kept = kept_.at(step);
    kept.counts = std::move(counts);
    kept.key = key;
    kept.revision = kept.host.isNull() ? 0 : kept.host.revision();
}

void KeptResults::release(const HostImage& image) {
    for (Kept& kept : kept_) {
        if (!image.isNull() && kept.host.sharesStorage(image)) {
            kept.clear();
        }
    }
}

std::size_t KeptResults::bytesFrom(std::size_t step) const {
    std::size_t bytes = 0;
    for (; step < kept_.size(); ++step) {
        bytes += kept_[step].bytes;
    }
    return bytes;
}

} // namespace gridlens
