// The plug-in that Oclgrind tells of every instruction and every access. Oclgrind must run on one thread.

#include "gpu/helper/trace_job.hpp"
#include "gpu/helper/trace_plugin/lockstep.hpp"
#include "gpu/helper/trace_plugin/step_log.hpp"

#include <oclgrind/Context.h>
#include <oclgrind/KernelInvocation.h>
#include <oclgrind/Memory.h>
#include <oclgrind/Plugin.h>
#include <oclgrind/WorkGroup.h>
#include <oclgrind/WorkItem.h>

#include <algorithm>
#include <cmath>

extern "C" {
gridlens::TraceJob* gridlensTraceJob = nullptr;
}

namespace gridlens::tracing {
namespace {

/// A lane runs so many instructions before the next has its turn, so that a long loop holds none up.
constexpr std::uint64_t instructionsInTurn = 4096;
constexpr std::size_t mostWarpAccesses = 200'000;
constexpr std::size_t mostCellsOfArray = 16'384;

const llvm::Value* asValue(LlvmRef value) {
    return static_cast<const llvm::Value*>(value);
}

/// The recording of one launch.
class Recording {
public:
    Recording(TraceJob& job, const oclgrind::KernelInvocation& launch)
        : job_(job), launch_(launch), lockstep_(job.lanes), traffic_{launch.getLocalSize().x} {}

    void access(const oclgrind::Memory& memory, const oclgrind::WorkItem* item, std::size_t address,
                std::size_t bytes, bool writes, bool isAtomic) {
        const unsigned space = memory.getAddressSpace();
        if (space == oclgrind::AddrSpacePrivate || !memory.isAddressValid(address, bytes)) {
            return;
        }
        const std::size_t offset = memory.extractOffset(address);
        if (space == oclgrind::AddrSpaceLocal) {
            if (writes) {
                std::vector<bool>& written = written_[memory.extractBuffer(address)];
                written.resize(memory.getBuffer(address)->size);
                std::fill_n(written.begin() + static_cast<std::ptrdiff_t>(offset), bytes, true);
            }
            if (item != nullptr) {
                pending_.push_back(
                    {{.writes = writes, .offset = offset, .bytes = static_cast<std::uint32_t>(bytes)},
                     PendingAccess::Space::Local,
                     isAtomic});
            }
        } else if (auto located = item != nullptr
                                      ? job_.locate(memory.getBuffer(address)->data, offset, bytes)
                                      : std::nullopt) {
            located->inMemory.writes = located->inImage.writes = writes;
            pending_.push_back(
                {located->inMemory,
                 located->isImageObject ? PendingAccess::Space::Image : PendingAccess::Space::Global,
                 isAtomic});
            if (laneOf(*item) == job_.focus) {
                focusPending_.push_back(located->inImage);
            }
            if (writes && located->isWatched && (!writer_ || laneOf(*item) == job_.focus)) {
                writer_ = item->getGlobalID().x;
            }
        }
    }

    void instruction(const oclgrind::WorkItem& item, LlvmRef instruction) {
        const int lane = laneOf(item);
        count(instruction);
        if (lane >= 0) {
            follow(item, lane, instruction);
        }
        pending_.clear();
        if (++instructions_ % instructionsInTurn != 0) {
            return;
        }
        if (!job_.goesOn([this] { return soFar(); })) {
            isStopped_ = true;
            throw oclgrind::FatalError("The trace was stopped.", "", 0); // Oclgrind ends the launch
        }
        if (lane >= 0 && item.getState() == oclgrind::WorkItem::READY) {
            giveTurnAfter(lane, *item.getWorkGroup());
        }
    }

    void barrier(const oclgrind::WorkGroup& group) {
        if (!log_.wantsLocalMemory()) {
            return;
        }
        std::vector<LocalArray> arrays(localVariables_.size());
        std::ranges::transform(localVariables_, arrays.begin(),
                               [&](const LocalVariable& each) { return contentOf(each, group); });
        log_.setLocalMemory(std::move(arrays));
    }

    Trace soFar() const {
        return {job_.lanes,    lockstep_.lines(), log_.steps, log_.accesses,
                warpAccesses_, writer_,           false,      traffic_};
    }

    void finish() {
        job_.result = soFar();
        job_.result.isComplete = !isStopped_;
    }

private:
    /// -1 for a work-item of another warp.
    int laneOf(const oclgrind::WorkItem& item) const {
        const std::size_t lane = item.getLocalID().x - job_.firstLane;
        return std::cmp_less(lane, job_.lanes) ? static_cast<int>(lane) : -1;
    }

    void count(LlvmRef instruction) {
        for (const PendingAccess& each : pending_) {
            if (each.space != PendingAccess::Space::Local && !each.access.writes &&
                !program_.siteOf(instruction).usesConstantMemory) {
                traffic_.atomics += each.isAtomic ? 1 : 0;
                traffic_.bytesRead += each.isAtomic ? 0 : each.access.bytes;
            }
        }
    }

    void giveTurnAfter(int lane, const oclgrind::WorkGroup& group) {
        for (int step = 1; step < job_.lanes; ++step) {
            const oclgrind::Size3 next(job_.firstLane + (lane + step) % job_.lanes, 0, 0);
            if (group.getWorkItem(next)->getState() == oclgrind::WorkItem::READY) {
                const_cast<oclgrind::KernelInvocation&>(launch_).switchWorkItem(
                    next); // as Oclgrind's debugger does
                return;
            }
        }
    }

    void follow(const oclgrind::WorkItem& item, int lane, LlvmRef instruction) {
        if (LLVMGetInstructionParent(instruction) == nullptr) {
            return; // Oclgrind has made it of a constant
        }
        const Site& site = program_.siteOf(instruction);
        if (site.usesConstantMemory) {
            pending_.clear();
        }
        const int line = lockstep_.take(lane, site, pending_);
        for (const PendingAccess& each : pending_) {
            if (each.space == PendingAccess::Space::Global && warpAccesses_.size() < mostWarpAccesses) {
                warpAccesses_.push_back({lane, each.access});
            }
        }
        if (lane != job_.focus) {
            return;
        }
        if (!std::exchange(hasStarted_, true)) {
            localVariables_ = ProgramMap::localVariablesOf(instruction);
            kernelsFirstBlock_ = site.block;
        }
        log_.reachLine(line);
        for (const Access& access : std::exchange(focusPending_, {})) {
            log_.access(access);
        }
        if (site.assigns != nullptr) {
            assign(item, site, LLVMGetOperand(instruction, 0));
        }
    }

    void assign(const oclgrind::WorkItem& item, const Site& site, LlvmRef stored) {
        const Variable& variable = *site.assigns;
        if (isPointerInto(stored)) {
            if (isPointerInto(stored, oclgrind::AddrSpaceLocal) && LLVMIsAArgument(stored) != nullptr &&
                site.block == kernelsFirstBlock_) {
                localVariables_.push_back({stored, variable});
            }
            return;
        }
        const oclgrind::TypedValue value = item.getOperand(asValue(stored));
        if (value.size != variable.scalar->scalarBytes) {
            return;
        }
        TracedValue traced{variable.name};
        if (site.index != nullptr) {
            traced.name += "[" + std::to_string(item.getOperand(asValue(site.index)).getSInt()) + "]";
        }
        for (std::size_t i = 0; i < value.num; ++i) {
            traced.numbers.push_back(variable.scalar->decode(value.data + i * value.size));
        }
        log_.assign(site.line != 0 ? site.line : variable.line, std::move(traced));
    }

    LocalArray contentOf(const LocalVariable& local, const oclgrind::WorkGroup& group) {
        const oclgrind::Memory& memory = *group.getLocalMemory();
        const std::size_t address = group.getLocalMemoryAddress(asValue(local.pointer));
        const oclgrind::Memory::Buffer& buffer = *memory.getBuffer(address);
        const NumberType type = local.variable.scalar.value_or(NumberType{NumberType::Kind::Unsigned, 1});
        const std::vector<bool>& written = written_[memory.extractBuffer(address)];
        LocalArray array{local.variable.name, local.columns};
        for (std::size_t i = 0; i < std::min(buffer.size / type.scalarBytes, mostCellsOfArray); ++i) {
            const std::size_t offset = i * type.scalarBytes;
            array.cells.push_back(
                offset < written.size() && written[offset] ? type.decode(buffer.data + offset) : NAN);
        }
        return array;
    }

    TraceJob& job_;
    const oclgrind::KernelInvocation& launch_;
    ProgramMap program_;
    Lockstep lockstep_;
    GroupTraffic traffic_;
    StepLog log_;
    std::vector<PendingAccess> pending_; ///< of the instruction that is running
    std::vector<Access> focusPending_;
    std::vector<LaneAccess> warpAccesses_;
    std::vector<LocalVariable> localVariables_;
    std::map<std::size_t, std::vector<bool>> written_; ///< the bytes of each buffer in local memory
    std::optional<std::size_t> writer_;
    const Block* kernelsFirstBlock_ = nullptr;
    std::uint64_t instructions_ = 0;
    bool hasStarted_ = false;
    bool isStopped_ = false;
};

class TracePlugin : public oclgrind::Plugin {
public:
    using Plugin::memoryLoad;
    using Plugin::Plugin;

    void kernelBegin(const oclgrind::KernelInvocation* launch) override {
        if (gridlensTraceJob != nullptr) {
            recording_.emplace(*gridlensTraceJob, *launch);
        }
    }
    void kernelEnd(const oclgrind::KernelInvocation* /*launch*/) override {
        if (recording_) {
            recording_->finish();
            recording_.reset();
        }
    }
    void instructionExecuted(const oclgrind::WorkItem* item, const llvm::Instruction* instruction,
                             const oclgrind::TypedValue& /*result*/) override {
        if (recording_) {
            recording_->instruction(*item, instruction);
        }
    }
    void workGroupBarrier(const oclgrind::WorkGroup* group, std::uint32_t /*flags*/) override {
        if (recording_) {
            recording_->barrier(*group);
        }
    }
    void memoryLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
                    std::size_t bytes) override {
        access(*memory, item, address, bytes, false, false);
    }
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
                     std::size_t bytes, const std::uint8_t* /*data*/) override {
        access(*memory, item, address, bytes, true, false);
    }
    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkGroup* /*group*/,
                     std::size_t address, std::size_t bytes, const std::uint8_t* /*data*/) override {
        access(*memory, nullptr, address, bytes, true, false);
    }
    void memoryAtomicLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item,
                          oclgrind::AtomicOp /*operation*/, std::size_t address, std::size_t bytes) override {
        access(*memory, item, address, bytes, false, true);
    }
    void memoryAtomicStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item,
                           oclgrind::AtomicOp /*operation*/, std::size_t address,
                           std::size_t bytes) override {
        access(*memory, item, address, bytes, true, true);
    }

private:
    void access(const oclgrind::Memory& memory, const oclgrind::WorkItem* item, std::size_t address,
                std::size_t bytes, bool writes, bool isAtomic) {
        if (recording_) {
            recording_->access(memory, item, address, bytes, writes, isAtomic);
        }
    }

    std::optional<Recording> recording_;
};

std::map<const oclgrind::Context*, TracePlugin> plugins;

} // namespace
} // namespace gridlens::tracing

// Oclgrind calls these two by name.

extern "C" void initializePlugins(oclgrind::Context* context) {
    context->registerPlugin(&gridlens::tracing::plugins.try_emplace(context, context).first->second);
}

extern "C" void releasePlugins(oclgrind::Context* context) {
    context->unregisterPlugin(&gridlens::tracing::plugins.at(context));
    gridlens::tracing::plugins.erase(context);
}
