#include "gpu/base/message.hpp"

namespace gridlens {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

std::string Message::english() const {
    return render([](const std::string& text) { return text; });
}

std::string Message::render(const Translator& translate) const {
    if (!translatable_) {
        return text_;
    }
    const std::string pattern = translate(text_);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(arguments_)) {
            result += arguments_[index].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace gridlens
