#include "tests/kernels/accesses/plugin/recorder.hpp"

#include <oclgrind/Context.h>
#include <oclgrind/Memory.h>
#include <oclgrind/Plugin.h>
#include <oclgrind/WorkItem.h>

#include <map>
#include <utility>

namespace gridlens::check {
namespace {

std::vector<RecordedAccess> recording;

class Recorder : public oclgrind::Plugin {
public:
    using Plugin::memoryLoad;
    using Plugin::memoryStore;
    using Plugin::Plugin;

    void memoryLoad(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
                    std::size_t bytes) override {
        record(*memory, *item, address, bytes, false);
    }

    void memoryStore(const oclgrind::Memory* memory, const oclgrind::WorkItem* item, std::size_t address,
                     std::size_t bytes, const std::uint8_t* /*data*/) override {
        record(*memory, *item, address, bytes, true);
    }

private:
    static void record(const oclgrind::Memory& memory, const oclgrind::WorkItem& item, std::size_t address,
                       std::size_t bytes, bool writes) {
        if (memory.getAddressSpace() == oclgrind::AddrSpaceGlobal) {
            const oclgrind::Size3 id = item.getGlobalID();
            const void* host = memory.isAddressValid(address, bytes) ? memory.getPointer(address) : nullptr;
            recording.push_back({{id.x, id.y, id.z}, static_cast<const std::byte*>(host), bytes, writes});
        }
    }
};

std::map<const oclgrind::Context*, Recorder> recorders;

} // namespace

std::vector<RecordedAccess> takeRecordedAccesses() {
    return std::exchange(recording, {});
}

// Oclgrind calls these two by name.
extern "C" void initializePlugins(oclgrind::Context* context) {
    context->registerPlugin(&recorders.try_emplace(context, context).first->second);
}

extern "C" void releasePlugins(oclgrind::Context* context) {
    context->unregisterPlugin(&recorders.at(context));
    recorders.erase(context);
}

} // namespace gridlens::check
