#include "gpu/operations/user_kernel/cuda.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/c_tokens.hpp"
#include "kernels/embedded_kernels.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gridlens {
namespace {

/// kernels/common/cuda.cl defines this prefix plus each of CUDA's names that OpenCL lacks or uses otherwise.
constexpr std::string_view cudaPrefix = "cuda_";

std::string cudaPrelude() {
    return std::string(embeddedKernelFile("common/cuda.cl"));
}

/// The names that get the prefix: those of the prelude, and OpenCL's keywords, which CUDA leaves free.
const std::set<std::string>& prefixedNames() {
    static const std::set<std::string> names = [] {
        std::set<std::string> all{"global",     "local", "constant", "kernel", "read_only",
                                  "write_only", "half",  "pipe",     "generic"};
        for (const Token& token : tokensOf(cudaPrelude())) {
            if (token.text.starts_with(cudaPrefix)) {
                all.insert(token.text.substr(cudaPrefix.size()));
            }
        }
        return all;
    }();
    return names;
}

/// What a word belongs to, if that is outside the subset.
Message featureOf(const Token& token) {
    const std::string& word = token.text;
    if (token.isAny(
            {"template", "typename", "class", "namespace", "auto", "operator", "new", "delete", "this"})) {
        return Message(GRIDLENS_TEXT("C++ beyond C and its casts"));
    }
    if (word.starts_with("__shfl") || word.starts_with("__ballot") || word.starts_with("__reduce_") ||
        word.starts_with("__match_") ||
        token.isAny(
            {"__any_sync", "__all_sync", "__activemask", "__syncwarp", "cooperative_groups", "wmma"})) {
        return Message(GRIDLENS_TEXT("a warp's own functions"));
    }
    if (token.isAny({"texture", "cudaTextureObject_t", "cudaSurfaceObject_t", "tex1D", "tex2D", "tex3D",
                     "tex1Dfetch"})) {
        return Message(GRIDLENS_TEXT("textures and surfaces"));
    }
    if (token.isAny({"__half", "__half2", "__nv_bfloat16", "asm", "malloc", "curandState"})) {
        return Message(GRIDLENS_TEXT("half floats, assembler and CUDA's libraries"));
    }
    return {};
}

bool isTypeWord(const Token& token) {
    return NumberType::named(token.text) ||
           token.isAny({"void", "bool", "signed", "size_t", "SAMPLE", "const", "volatile"}) ||
           (token.text.ends_with("_t") && token.text.find("int") <= 1);
}

class CudaTranslator {
public:
    CudaTranslator(const std::string& text, const KernelScript& script, const std::string& file)
        : text_(text), script_(script), file_(file), code_(codeTokensOf(text)) {
        std::vector<Definition> definitions = definitionsIn(code_);
        for (const Definition& definition : definitions) {
            sort(definition);
        }
        // A function's pointers get their address spaces from its callers, so those come first.
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows
        for (std::size_t next = 0; next < pending_.size(); ++next) {
            translateFunction(*pending_[next]);
        }
        for (const Definition& definition : definitions) {
            if (functions_.contains(definition.name) &&
                (definition.body.empty() || !spacesGiven_.contains(definition.name))) {
                finishUnreached(definition);
            }
        }
    }

    std::string result() const {
        std::string result = "#line 1 \"cuda.cl\"\n" + cudaPrelude() + "\n#line 1 \"kernel\"\n";
        std::size_t done = 0;
        for (const Token& token : tokensOf(text_)) {
            const std::string between = text_.substr(done, token.offset - done);
            const auto edit = edits_.find(token.offset);
            const Edit change = edit != edits_.end() ? edit->second : Edit();
            result += (change.dropsLiteralBefore ? withoutComments(between) : between) + change.before +
                      change.text.value_or(renamed(token.text)) + change.after;
            done = token.offset + token.text.size();
        }
        return result + text_.substr(done);
    }

private:
    struct Edit {
        std::string before;
        std::optional<std::string> text;
        std::string after;
        bool dropsLiteralBefore = false;
    };
    /// The address space of each pointer and array, by name: "global", "local", "constant" or "private".
    using Spaces = std::map<std::string, std::string>;

    Edit& editOf(const Token& token) { return edits_[token.offset]; }

    std::string renamed(const std::string& word) const {
        return (prefixedNames().contains(word) && !kernels_.contains(word)) || functions_.contains(word)
                   ? std::string(functions_.contains(word) ? "cuda_own_" : cudaPrefix) + word
                   : word;
    }

    void remove(Tokens tokens) {
        for (const Token& token : tokens) {
            editOf(token) = {.text = "", .dropsLiteralBefore = true};
        }
    }

    [[noreturn]] void refuse(const Token& token, const Message& feature) const {
        throw SourceProblem{
            token.line, 1,
            Message(
                GRIDLENS_TEXT("'%1' is outside the CUDA C that Gridlens translates, which leaves out %2."),
                token.text, feature)}
            .inFile(file_);
    }

    /// Keeps a definition if the device needs it. The host's functions and variables are removed.
    void sort(const Definition& definition) {
        const Tokens all = definition.all;
        const bool isType = !definition.isFunction() && all[0].isAny({"typedef", "struct", "enum", "union"});
        const Tokens start(all.begin(), std::ranges::find_if(
                                            all, [](const Token& token) { return token.isAny({"=", "["}); }));
        const bool isConstant = !definition.isFunction() &&
                                hasAny(start, {"const", "constexpr", "__constant__"}) &&
                                !hasAny(start, {"*", ":", "string"});
        if (!isType && !isConstant && !hasAny(all, {"__global__", "__device__"})) {
            remove(all);
            return;
        }
        for (const Token& token : all) {
            if (const Message feature = featureOf(token); !feature.empty()) {
                refuse(token, feature);
            }
        }
        if (isType && hasAny(all, {"__device__"})) { // a struct with methods
            refuse(all[0], Message(GRIDLENS_TEXT("C++ beyond C and its casts")));
        }
        translateWords(all);
        if (definition.isFunction()) {
            sortFunction(definition);
        } else if (isType) {
            nameType(all);
        } else if (isConstant) {
            translateConstant(all);
        } else {
            refuse(all[0], Message(GRIDLENS_TEXT(
                               "variables in global memory, for which a '//@ buffer' line serves")));
        }
    }

    void sortFunction(const Definition& function) {
        if (const auto found = std::ranges::find(function.parameters, "&", &Token::text);
            found != function.parameters.end()) {
            refuse(*found, Message(GRIDLENS_TEXT("C++ beyond C and its casts")));
        }
        for (std::size_t i = 0; i < function.head.size(); ++i) {
            if (function.head[i].isAny({"extern", "static", "inline", "constexpr"})) {
                editOf(function.all[i]).text = "";
                editOf(function.all[i + 1]).dropsLiteralBefore = true;
            }
        }
        if (function.isKernel()) {
            kernels_.insert(function.name);
            pending_.push_back(&function);
        } else if (hasAny(function.head, {"__global__"})) {
            remove(function.all);
        } else if (!function.body.empty()) {
            if (!functions_.emplace(function.name, &function).second) {
                refuse(function.all[function.head.size()],
                       Message(GRIDLENS_TEXT("two functions of one name")));
            }
        }
    }

    /// Gives a prototype the address spaces of its function. Removes a function that no kernel reaches,
    /// unless a macro may call it.
    void finishUnreached(const Definition& function) {
        if (spacesGiven_.contains(function.name)) {
            qualifyParameters(function);
        } else if (hasAny(function.parameters, {"*", "["})) {
            remove(function.all);
        }
    }

    /// C needs a typedef before a struct's name can stand alone.
    void nameType(Tokens all) {
        if (all.size() > 3 && all[0].text != "typedef" && all[1].isName()) {
            editOf(all.back()).after =
                " typedef " + all[0].text + " " + renamed(all[1].text) + " " + renamed(all[1].text) + ";";
            types_.insert(all[1].text);
        } else if (all.size() > 2) {
            types_.insert(all[all.size() - 2].text);
        }
    }

    /// Whole numbers become enumerators, so that they can be an array's size. Returns whether these did.
    bool makeEnumerators(Tokens declaration) {
        const auto equals = std::ranges::find(declaration, "=", &Token::text);
        const Tokens start(declaration.begin(), equals);
        if (equals == declaration.end() || !hasAny(start, {"int", "unsigned", "uint", "size_t"}) ||
            hasAny(start, {"[", "*", "__constant__"})) {
            return false;
        }
        remove(start.first(start.size() - 1));
        editOf(declaration[0]).text = "enum {";
        editOf(declaration.back()).before = "}";
        return true;
    }

    void translateConstant(Tokens all) {
        if (makeEnumerators(all)) {
            return;
        }
        const std::string name = declaredBy({all.begin(), std::ranges::find(all, "=", &Token::text)}).name;
        if (!hasAny(all, {"__constant__"})) {
            editOf(all[0]).before = "constant ";
        }
        if (hasAny(all, {"["})) {
            constants_[name] = "constant";
        }
        if (hasAny(all, {"="})) {
            return;
        }
        const BufferLine* buffer = script_.buffer(name);
        if (buffer == nullptr || buffer->values.empty()) {
            throw SourceProblem{
                all[0].line, 1,
                Message(GRIDLENS_TEXT(
                            "'%1' has no values. Give them in a line such as '//@ buffer %1 float = 1 2 1'."),
                        name)}
                .inFile(file_);
        }
        std::vector<std::string> values(buffer->values.size());
        std::ranges::transform(buffer->values, values.begin(), formatNumber);
        editOf(all.back()).before = " = {" + join(values, ", ") + "}";
    }

    /// Translates what needs no context: C++ casts, std::, launch bounds and long long.
    void translateWords(Tokens all) {
        for (std::size_t i = 1; i + 2 < all.size(); ++i) {
            const Token& token = all[i];
            const bool isScoped = all[i + 1].text == ":" && all[i + 2].text == ":";
            if (token.isAny({"static_cast", "reinterpret_cast", "const_cast"})) {
                remove(all.subspan(i, 1));
                editOf(all[i + 1]).text = "(";
                if (const auto close = std::ranges::find(all.subspan(i), ">", &Token::text);
                    close != all.end()) {
                    editOf(*close).text = ")";
                }
            } else if (token.isAny({"int", "float", "double", "unsigned", "uint"}) &&
                       all[i + 1].text == "(" && all[i + 2].text != "*") {
                editOf(token) = {.before = "(", .after = ")"};
            } else if (token.text == "std" && isScoped) {
                remove(all.subspan(i, 3));
            } else if ((token.isName() && isScoped) || (token.text == "return" && all[i + 1].text == "{")) {
                refuse(token, Message(GRIDLENS_TEXT("C++ beyond C and its casts")));
            } else if (token.text == "__launch_bounds__") { // NVIDIA's OpenCL has no variadic macros
                remove(all.subspan(i, std::min(closingOf(all, i + 1) + 1, all.size()) - i));
            } else if (token.text == "long" && all[i + 1].text == "long") {
                editOf(token).text = "";
            } else if (token.text == "<" && all[i + 1].text == "<" && all[i + 2].text == "<") {
                refuse(token, Message(GRIDLENS_TEXT("launches from a kernel")));
            }
        }
    }

    /// The address space that an expression points into: that of the first pointer or array that it names.
    static std::string spaceOf(Tokens expression, const Spaces& spaces) {
        for (std::size_t i = 0; i < expression.size() && !expression[i].isAny({";", ",", "}"}); ++i) {
            if (const auto found = spaces.find(expression[i].text); found != spaces.end()) {
                return found->second;
            }
            if (expression[i].text == "&" && i + 1 < expression.size() && expression[i + 1].isName() &&
                !spaces.contains(expression[i + 1].text)) {
                break;
            }
        }
        return "private";
    }

    Spaces qualifyParameters(const Definition& function) {
        Spaces spaces = constants_;
        const std::vector<Tokens> parameters = partsOf(function.parameters, ",");
        const std::vector<std::string>& given = spacesGiven_[function.name];
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Tokens parameter = parameters[i];
            if (!hasAny(parameter, {"*", "["})) {
                continue;
            }
            const std::string space = i < given.size() ? given[i] : "global";
            spaces[declaredBy(parameter).name] = space;
            editOf(parameter[0]).before = space + " ";
            if (function.isKernel() && parameter.size() > 3 &&
                parameter[parameter.size() - 2].text == "[") { // a[] is *a
                editOf(parameter[parameter.size() - 3]).before = "*";
                remove(parameter.last(2));
            }
        }
        return spaces;
    }

    /// Where the type starts that ends at `last`; after `last` if no type ends there.
    std::size_t typeStart(Tokens body, std::size_t last) const {
        std::size_t start = last + 1;
        while (start > 0 && (isTypeWord(body[start - 1]) || types_.contains(body[start - 1].text))) {
            --start;
        }
        return start;
    }

    /// Gives an address space to the pointer type whose star is at `star`, in a declaration or a cast.
    void qualifyPointer(Tokens body, std::size_t star, Spaces& spaces) {
        const std::size_t start = typeStart(body, star - 1);
        std::size_t next = star + 1;
        while (next + 1 < body.size() && body[next].isAny({"const", "volatile", "__restrict__"})) {
            ++next;
        }
        if (start == star || next + 2 >= body.size()) {
            return;
        }
        if (body[next].text == "*") {
            refuse(body[next], Message(GRIDLENS_TEXT("pointers to pointers")));
        }
        const bool isDeclaration = body[next].isName();
        std::size_t value = next + 1;
        // A pointer that is declared without a value gets that of its first assignment.
        while (isDeclaration && value + 1 < body.size() &&
               (body[value].text != "=" || body[value - 1].text != body[next].text)) {
            ++value;
        }
        const std::string space = spaceOf(body.subspan(value), spaces);
        editOf(body[start]).before = space + " ";
        if (isDeclaration) {
            spaces[body[next].text] = space;
        }
    }

    void noteCall(const Definition& callee, Tokens call, const Spaces& spaces) {
        const std::vector<Tokens> parameters = partsOf(callee.parameters, ",");
        const std::vector<Tokens> arguments =
            partsOf(call.subspan(2, std::max<std::size_t>(closingOf(call, 1), 2) - 2), ",");
        std::vector<std::string> given;
        for (std::size_t i = 0; i < std::min(arguments.size(), parameters.size()); ++i) {
            given.push_back(hasAny(parameters[i], {"*", "["}) ? spaceOf(arguments[i], spaces) : "");
        }
        if (const auto [known, isNew] = spacesGiven_.emplace(callee.name, given); isNew) {
            pending_.push_back(&callee);
        } else if (known->second != given && given.size() == parameters.size()) {
            refuse(call[0],
                   Message(GRIDLENS_TEXT("one function for pointers into different kinds of memory")));
        }
    }

    void translateDeclaration(const Definition& function, Tokens statement, Spaces& spaces) {
        if (hasAny(statement, {"constexpr"})) {
            makeEnumerators(statement);
        }
        if (!hasAny(statement, {"__shared__"})) {
            return;
        }
        for (std::size_t i = 1; i < statement.size(); ++i) {
            if (statement[i].isAny({"[", ",", ";"}) && statement[i - 1].isName()) {
                spaces[statement[i - 1].text] = "local";
            }
            i = closingOf(statement, i);
        }
        if (hasAny(statement, {"extern"})) { // its size comes from the launch, as a last argument
            const KernelParameter array = declaredBy(statement.subspan(2));
            std::vector<std::string> words = split(array.type, ' ');
            std::ranges::transform(words, words.begin(),
                                   [this](const std::string& word) { return renamed(word); });
            editOf(function.all[function.head.size() + 2 + function.parameters.size()]).before =
                ", local " + join(words, " ") + "* " + renamed(array.name);
            remove(statement);
        }
    }

    void translateFunction(const Definition& function) {
        Spaces spaces = qualifyParameters(function);
        const Tokens body = function.body;
        for (std::size_t i = 1; i + 1 < body.size(); ++i) {
            const Token& token = body[i];
            if (body[i - 1].isAny({";", "{", "}"}) &&
                token.isAny({"extern", "volatile", "static", "constexpr", "__shared__"})) {
                const auto end = std::ranges::find(body.subspan(i), ";", &Token::text);
                translateDeclaration(
                    function, {body.begin() + static_cast<std::ptrdiff_t>(i), std::min(end + 1, body.end())},
                    spaces);
            }
            if (token.text == "*") {
                qualifyPointer(body, i, spaces);
            } else if (token.text == "[" && i > 2 && isTypeWord(body[i - 2])) {
                spaces.try_emplace(body[i - 1].text, "private");
            } else if (const auto callee = functions_.find(token.text);
                       callee != functions_.end() && body[i + 1].text == "(") {
                noteCall(*callee->second, body.subspan(i), spaces);
            }
        }
    }

    const std::string& text_;
    const KernelScript& script_;
    const std::string& file_;
    std::vector<Token> code_;
    std::map<std::size_t, Edit> edits_; ///< by the token's offset
    std::set<std::string> kernels_;
    std::map<std::string, const Definition*> functions_; ///< the __device__ ones; valid while constructing
    std::set<std::string> types_;
    Spaces constants_;
    std::map<std::string, std::vector<std::string>> spacesGiven_; ///< to each function that is called
    std::vector<const Definition*> pending_;
};

} // namespace

bool isCuda(const std::string& text) {
    return text.find("__global__") != std::string::npos && hasAny(codeTokensOf(text), {"__global__"});
}

std::string translateCuda(const std::string& text, const KernelScript& script, const std::string& file) {
    return CudaTranslator(text, script, file).result();
}

std::string withCudaNames(std::string message) {
    for (const std::string_view prefix : {std::string_view("cuda_own_"), cudaPrefix}) {
        for (std::size_t at = message.find(prefix); at != std::string::npos; at = message.find(prefix, at)) {
            message.erase(at, prefix.size());
        }
    }
    return message;
}

} // namespace gridlens
