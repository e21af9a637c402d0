#include "gpu/helper/trace_plugin/program_map.hpp"

#include "gpu/helper/trace_job.hpp"

#include <algorithm>
#include <map>

namespace gridlens::tracing {
namespace {

constexpr unsigned constantSpace = 2;
constexpr unsigned localSpace = 3;

LlvmRef operandOf(LlvmRef node, int index) {
    return node != nullptr && index < LLVMGetNumOperands(node) ? LLVMGetOperand(node, index) : nullptr;
}

std::string stringOf(LlvmRef metadata) {
    unsigned length = 0;
    const char* text = metadata != nullptr ? LLVMGetMDString(metadata, &length) : nullptr;
    return text != nullptr ? std::string(text, length) : std::string();
}

std::string nameOf(LlvmRef value) {
    std::size_t length = 0;
    const char* name = LLVMGetValueName2(value, &length);
    return {name, length};
}

bool isInKernelFile(LlvmRef value) {
    unsigned length = 0;
    const char* name = LLVMGetDebugLocFilename(value, &length);
    return name != nullptr && std::string_view(name, length) == tracedFile;
}

/// The operands of a variable's debug record are its scope, name, file and type. Those of a type are its
/// file, scope and name, and the type that it is made of, if any.
Variable variableOf(LlvmRef record, int line) {
    LlvmRef type = operandOf(record, 3);
    while (operandOf(type, 3) != nullptr) {
        type = operandOf(type, 3);
    }
    const std::string name = stringOf(operandOf(type, 2));
    return {stringOf(operandOf(record, 1)), line,
            NumberType::named(name == "bool" || name == "_Bool" ? "uchar" : name)};
}

template <typename Visit>
void forEachInstruction(LlvmRef function, const Visit& visit) {
    for (LlvmRef block = LLVMGetFirstBasicBlock(function); block != nullptr;
         block = LLVMGetNextBasicBlock(block)) {
        for (LlvmRef each = LLVMGetFirstInstruction(block); each != nullptr;
             each = LLVMGetNextInstruction(each)) {
            visit(block, each);
        }
    }
}

LlvmRef functionOf(LlvmRef instruction) {
    return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

/// The scalars in one row of an array of several dimensions; 0 for any other type.
std::size_t columnsOf(LlvmRef type) {
    std::size_t columns = 0;
    for (int depth = 0; LLVMGetTypeKind(type) == llvmArrayType; ++depth, type = LLVMGetElementType(type)) {
        columns = depth > 0 ? LLVMGetArrayLength(type) : 0;
    }
    const unsigned scalars = LLVMGetTypeKind(type) == llvmVectorType ? LLVMGetVectorSize(type) : 1;
    return columns * (scalars == 3 ? 4 : scalars);
}

} // namespace

bool isPointerInto(LlvmRef value, std::optional<unsigned> addressSpace) {
    const LlvmRef type = LLVMTypeOf(value);
    return LLVMGetTypeKind(type) == llvmPointerType &&
           (!addressSpace || LLVMGetPointerAddressSpace(type) == addressSpace);
}

const Site& ProgramMap::siteOf(LlvmRef instruction) {
    if (const auto found = sites_.find(instruction); found != sites_.end()) {
        return found->second;
    }
    read(functionOf(instruction));
    return sites_.at(instruction);
}

void ProgramMap::read(LlvmRef function) {
    const bool isForeign = !isInKernelFile(function);
    forEachInstruction(function, [&](LlvmRef block, LlvmRef instruction) {
        const auto place = static_cast<std::uint32_t>(sites_.size() + 1);
        Site& site = sites_[instruction] = {place, &blocks_.try_emplace(block, Block{place}).first->second};
        site.isForeign = isForeign;
        const int line = isInKernelFile(instruction) ? static_cast<int>(LLVMGetDebugLocLine(instruction)) : 0;
        if (LLVMIsADbgDeclareInst(instruction) == nullptr) {
            site.line = line;
        } else if (line > 0) {
            variables_[operandOf(operandOf(instruction, 0), 0)] = variableOf(operandOf(instruction, 1), line);
        }
    });
    forEachInstruction(function,
                       [&](LlvmRef, LlvmRef instruction) { describe(instruction, sites_[instruction]); });
    findLoops(function);
}

void ProgramMap::describe(LlvmRef instruction, Site& site) {
    if (LLVMIsAReturnInst(instruction) != nullptr) {
        site.flow = Site::Flow::Return;
    } else if (LLVMIsACallInst(instruction) != nullptr) {
        const LlvmRef called = LLVMIsAFunction(LLVMGetCalledValue(instruction));
        site.flow =
            called != nullptr && LLVMIsDeclaration(called) == 0 ? Site::Flow::Call : Site::Flow::Plain;
        if (called != nullptr && nameOf(called) == "__translate_sampler_initializer") {
            site.line = 0; // the compiler makes a sampler at each use, and gives that the declaration's line
        }
    }
    for (int i = 0; i < LLVMGetNumOperands(instruction); ++i) {
        site.usesConstantMemory =
            site.usesConstantMemory || isPointerInto(operandOf(instruction, i), constantSpace);
    }
    if (LLVMIsAStoreInst(instruction) == nullptr) {
        return;
    }
    LlvmRef target = operandOf(instruction, 1);
    if (LLVMIsAGetElementPtrInst(target) != nullptr && LLVMGetNumOperands(target) == 3) {
        site.index = operandOf(target, 2);
        target = operandOf(target, 0);
    }
    if (const auto found = variables_.find(target); found != variables_.end() && found->second.scalar) {
        site.assigns = &found->second;
    }
}

/// A branch back is the end of a loop, which holds all blocks from the branch's target to its last such end.
void ProgramMap::findLoops(LlvmRef function) {
    std::map<std::uint32_t, std::uint32_t> lastBlockOfLoop;
    for (LlvmRef block = LLVMGetFirstBasicBlock(function); block != nullptr;
         block = LLVMGetNextBasicBlock(block)) {
        const LlvmRef branch = LLVMGetBasicBlockTerminator(block);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); ++i) {
            if (const std::uint32_t target = blocks_[LLVMGetSuccessor(branch, i)].start;
                target <= blocks_[block].start) {
                lastBlockOfLoop[target] = blocks_[block].start;
            }
        }
    }
    for (LlvmRef each = LLVMGetFirstBasicBlock(function); each != nullptr;
         each = LLVMGetNextBasicBlock(each)) {
        Block& block = blocks_[each];
        for (const auto& [first, last] : lastBlockOfLoop) {
            if (first <= block.start && block.start <= last) {
                block.loops.push_back(first);
            }
        }
    }
}

std::vector<LocalVariable> ProgramMap::localVariablesOf(LlvmRef instruction) {
    const LlvmRef kernel = functionOf(instruction);
    const std::string prefix = nameOf(kernel) + ".";
    std::vector<LocalVariable> found;
    for (LlvmRef each = LLVMGetFirstGlobal(LLVMGetGlobalParent(kernel)); each != nullptr;
         each = LLVMGetNextGlobal(each)) {
        std::size_t count = 0;
        const LlvmRef entries = LLVMGlobalCopyAllMetadata(each, &count);
        if (count > 0 && isPointerInto(each, localSpace) && nameOf(each).starts_with(prefix)) {
            const LlvmRef record = LLVMMetadataAsValue(LLVMGetTypeContext(LLVMTypeOf(each)),
                                                       LLVMValueMetadataEntriesGetMetadata(entries, 0));
            found.push_back(
                {each, variableOf(operandOf(record, 0), 0), columnsOf(LLVMGlobalGetValueType(each))});
        }
        LLVMDisposeValueMetadataEntries(entries);
    }
    return found;
}

} // namespace gridlens::tracing
