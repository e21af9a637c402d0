#pragma once

#include "gpu/base/error.hpp"
#include "gpu/core/parameter.hpp"

#include <optional>

namespace gridlens {

inline constexpr const char* userKernelName = "filter";

/// OpenCL C with spaces in place of its comments and string literals.
std::string withoutComments(std::string text);

/// What Gridlens must know of a user's kernel before the compiler sees it.
class UserKernelText {
public:
    /// Reads as much as it can, and leaves errors to check(). `name` is the file's, for messages.
    UserKernelText(std::string text, std::string name);

    /// The parameters that the valid `// param` lines declare.
    const std::vector<Parameter>& parameters() const { return parameters_; }
    /// The kernel's own names for its arguments, once it has passed check().
    const std::vector<std::string>& argumentNames() const { return argumentNames_; }
    /// Throws a build error for the first wrong `// param` line, or for a wrong signature.
    void check() const;
    /// The text, made to take its slice from the launch's third dimension. Every line and column keeps its
    /// number. It must have passed check().
    std::string forStack(int slices) const;

private:
    void readParameter(const std::vector<std::string>& words, int line);
    void readSignature();
    void checkArguments(const std::vector<std::string>& arguments, std::size_t position);
    void complain(int line, const Message& problem);
    int lineAt(std::size_t position) const;

    std::string text_;
    std::string name_;
    std::string code_; ///< the text, with spaces for its comments
    std::vector<Parameter> parameters_;
    std::vector<std::string> argumentNames_;
    std::size_t body_ = 0; ///< just behind the kernel's opening brace
    std::optional<Error> problem_;
};

} // namespace gridlens
