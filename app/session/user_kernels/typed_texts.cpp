#include "app/session/user_kernels/typed_texts.hpp"

#include "gpu/operations/user_kernel/user_kernel.hpp"

#include <utility>

namespace gridlens {
namespace {

std::string kernelIdentityOf(const Step& step) {
    std::string identity = step.operation;
    for (const std::string key : {"file", sourceKey}) {
        const auto value = step.values.find(key);
        identity += value != step.values.end() ? '\0' + valueText(value->second) : "";
    }
    return identity;
}

} // namespace

bool TypedTexts::areSameKernel(const Step& one, const Step& other) {
    return kernelIdentityOf(one) == kernelIdentityOf(other);
}

std::optional<std::string> TypedTexts::of(const Step& step) const {
    const auto found = texts_.find(kernelIdentityOf(step));
    return found != texts_.end() ? std::optional(found->second) : std::nullopt;
}

void TypedTexts::put(const Step& step, const std::string& text) {
    texts_[kernelIdentityOf(step)] = text;
}

std::optional<std::string> TypedTexts::take(const Step& step) {
    const auto entry = texts_.extract(kernelIdentityOf(step));
    return entry ? std::optional(entry.mapped()) : std::nullopt;
}

bool TypedTexts::setLent(bool lent) {
    if (lent && !own_) {
        own_ = std::exchange(texts_, {});
        return true;
    }
    if (!lent && own_) {
        texts_ = *own_;
        own_.reset();
    }
    return false;
}

} // namespace gridlens
