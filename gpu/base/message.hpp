#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// <concepts> comes last, because Qt 6.4's moc cannot parse it as the first standard header.
#include <concepts>

// Marks an English template for lupdate (-tr-function-alias QT_TR_NOOP+=GRIDLENS_TEXT).
#define GRIDLENS_TEXT(text) text

namespace gridlens {

/// Text for people: an English template with %1 to %9, and the arguments that fill them.
class Message {
public:
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;

    /// An argument is a UTF-8 string, an integer or another Message.
    template <typename... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : text_(pattern), translatable_(true), arguments_{argument(arguments)...} {}

    /// Text that is never translated or expanded, such as a file's name.
    static Message verbatim(std::string_view text);

    std::string english() const;
    std::string render(const Translator& translate) const;
    bool empty() const { return text_.empty(); }
    bool operator==(const Message& other) const { return english() == other.english(); }
    /// The members, for sending a message to another process in a form that can still be translated.
    auto fields() { return std::tie(text_, translatable_, arguments_); }

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text) { return verbatim(text); }
    static Message argument(std::integral auto number) { return verbatim(std::to_string(number)); }

    std::string text_;
    bool translatable_ = false;
    std::vector<Message> arguments_;
};

} // namespace gridlens
