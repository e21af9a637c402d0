#pragma once

#include "gpu/core/signature.hpp"
#include "gpu/helper/trace_plugin/llvm_c.hpp"

#include <unordered_map>

namespace gridlens::tracing {

/// A variable of the kernel's own file.
struct Variable {
    std::string name;
    int line = 0;
    std::optional<NumberType> scalar; ///< of the variable, of its elements, or of what it points at
};

struct Block {
    std::uint32_t start = 0;          ///< the place of its first instruction
    std::vector<std::uint32_t> loops; ///< the places where the loops around it start, the outermost first
};

/// What is known of an instruction before it runs.
struct Site {
    enum class Flow { Plain, Call, Return };

    std::uint32_t place = 0; ///< counts the instructions in the order of the source
    const Block* block = nullptr;
    int line = 0;           ///< in the kernel's own file; else 0
    bool isForeign = false; ///< its function is in another file
    Flow flow = Flow::Plain;
    bool usesConstantMemory = false;
    const Variable* assigns = nullptr;
    LlvmRef index = nullptr; ///< if it assigns to an element of an array
};

/// An array or a number that a kernel declares in local memory.
struct LocalVariable {
    LlvmRef pointer = nullptr;
    Variable variable;
    std::size_t columns = 0;
};

/// Reads unoptimised LLVM code, in which blocks follow the source and every variable has its own memory.
class ProgramMap {
public:
    const Site& siteOf(LlvmRef instruction);

    /// The local memory that the kernel with this instruction declares in its body.
    static std::vector<LocalVariable> localVariablesOf(LlvmRef instruction);

private:
    void read(LlvmRef function);
    void findLoops(LlvmRef function);
    void describe(LlvmRef instruction, Site& site);

    std::unordered_map<LlvmRef, Site> sites_;
    std::unordered_map<LlvmRef, Block> blocks_;
    std::unordered_map<LlvmRef, Variable> variables_; ///< by the instruction that makes their memory
};

bool isPointerInto(LlvmRef value, std::optional<unsigned> addressSpace = {});

} // namespace gridlens::tracing
