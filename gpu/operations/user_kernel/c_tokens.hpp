#pragma once

// Just enough reading of C to find a kernel's declarations. Macros are not expanded.

#include "gpu/core/signature.hpp"

#include <initializer_list>
#include <span>

namespace gridlens {

/// In #line, a header's name is followed by this mark and the kernel's line that brought it in.
inline constexpr std::string_view includedAtMark = "@line";

/// C with spaces in place of its comments and string literals. `keepLineComments` leaves the // ones.
std::string withoutComments(std::string text, bool keepLineComments = false);

/// A name, a number, or one other character.
struct Token {
    std::string text;
    std::size_t offset = 0;
    int line = 1; ///< in the kernel's own file; for a header's token, the line that includes the header
    bool inDirective = false;

    bool isName() const;
    bool isAny(std::initializer_list<std::string_view> words) const;
};
using Tokens = std::span<const Token>;

std::vector<Token> tokensOf(const std::string& text);
/// The tokens outside the preprocessor's lines.
std::vector<Token> codeTokensOf(const std::string& text);

bool hasAny(Tokens tokens, std::initializer_list<std::string_view> words);
/// The index of the bracket that closes the one at `open`; the size of `tokens` if there is none.
std::size_t closingOf(Tokens tokens, std::size_t open);
/// Cuts at each `separator` outside brackets. Empty parts are left out.
std::vector<Tokens> partsOf(Tokens tokens, std::string_view separator);

/// A function or a declaration at the top level of a file.
struct Definition {
    Tokens all;
    Tokens head;       ///< of a function: what comes before its name
    std::string name;  ///< of a function
    Tokens parameters; ///< of a function, without the brackets
    Tokens body;       ///< of a function, with the braces; empty for a prototype

    bool isFunction() const { return !name.empty(); }
    bool isKernel() const { return !body.empty() && hasAny(head, {"kernel", "__kernel", "__global__"}); }
};
std::vector<Definition> definitionsIn(Tokens code);

/// A parameter or a field as it is written. A pointer without an address space counts as global.
KernelParameter declaredBy(Tokens declaration);
/// What a typedef makes `type` stand for; `type` itself if there is none, if it names a struct, or if
/// several disagree, as in the branches of an #if.
std::string withoutTypedefs(Tokens code, std::string type);
/// The fields of the struct `type`; empty if there is no such struct.
std::vector<KernelParameter> fieldsIn(Tokens code, const std::string& type);

} // namespace gridlens
