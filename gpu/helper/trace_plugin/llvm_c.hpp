#pragma once

// The part of LLVM's C interface that the plug-in uses. Unlike the C++ one it stays the same from release to
// release, so the plug-in works with whichever LLVM Oclgrind has loaded, and builds without LLVM's headers.

#include <cstddef>

using LlvmRef = const void*;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
LlvmRef LLVMGetInstructionParent(LlvmRef instruction);
LlvmRef LLVMGetBasicBlockParent(LlvmRef block);
LlvmRef LLVMGetGlobalParent(LlvmRef global);
LlvmRef LLVMGetFirstBasicBlock(LlvmRef function);
LlvmRef LLVMGetNextBasicBlock(LlvmRef block);
LlvmRef LLVMGetBasicBlockTerminator(LlvmRef block);
LlvmRef LLVMGetFirstInstruction(LlvmRef block);
LlvmRef LLVMGetNextInstruction(LlvmRef instruction);
LlvmRef LLVMGetFirstGlobal(LlvmRef module);
LlvmRef LLVMGetNextGlobal(LlvmRef global);
unsigned LLVMGetNumSuccessors(LlvmRef terminator);
LlvmRef LLVMGetSuccessor(LlvmRef terminator, unsigned index);
int LLVMGetNumOperands(LlvmRef value);
LlvmRef LLVMGetOperand(LlvmRef value, unsigned index);
LlvmRef LLVMGetCalledValue(LlvmRef call);
int LLVMIsDeclaration(LlvmRef global);
const char* LLVMGetValueName2(LlvmRef value, std::size_t* length);

// Each returns its argument if that is of the kind, and else null.
LlvmRef LLVMIsAArgument(LlvmRef value);
LlvmRef LLVMIsACallInst(LlvmRef value);
LlvmRef LLVMIsADbgDeclareInst(LlvmRef value);
LlvmRef LLVMIsAFunction(LlvmRef value);
LlvmRef LLVMIsAGetElementPtrInst(LlvmRef value);

LlvmRef LLVMIsAReturnInst(LlvmRef value);
LlvmRef LLVMIsAStoreInst(LlvmRef value);

LlvmRef LLVMTypeOf(LlvmRef value);
LlvmRef LLVMGlobalGetValueType(LlvmRef global);
int LLVMGetTypeKind(LlvmRef type);
LlvmRef LLVMGetElementType(LlvmRef type);
unsigned LLVMGetArrayLength(LlvmRef type);
unsigned LLVMGetVectorSize(LlvmRef type);
unsigned LLVMGetPointerAddressSpace(LlvmRef type);
LlvmRef LLVMGetTypeContext(LlvmRef type);

unsigned LLVMGetDebugLocLine(LlvmRef value);
const char* LLVMGetDebugLocFilename(LlvmRef value, unsigned* length);
const char* LLVMGetMDString(LlvmRef value, unsigned* length);
LlvmRef LLVMMetadataAsValue(LlvmRef context, LlvmRef metadata);
LlvmRef LLVMGlobalCopyAllMetadata(LlvmRef global, std::size_t* count);
LlvmRef LLVMValueMetadataEntriesGetMetadata(LlvmRef entries, unsigned index);
void LLVMDisposeValueMetadataEntries(LlvmRef entries);
}
// NOLINTEND(readability-identifier-naming)

// Values of LLVMTypeKind.
inline constexpr int llvmArrayType = 11;
inline constexpr int llvmPointerType = 12;
inline constexpr int llvmVectorType = 13;
