#include "app/session/run/input_memory.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <future>

using namespace gridlens;
using namespace gridlens::check;
using namespace std::chrono_literals;

namespace {

struct CountingAllocator : HostAllocator {
    std::shared_ptr<std::byte> allocate(std::size_t bytes) override {
        ++requests;
        if (bytes > 4096) {
            throw Error(ErrorKind::Device, Message::verbatim("refused"));
        }
        return heapAllocator().allocate(bytes);
    }

    int requests = 0;
};

} // namespace

class InputMemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDecoderWaitsForTheDevice() {
        InputMemory memory;
        InputMemory::Allocator allocator(memory, {}, 1h);
        const auto pinned = std::make_shared<CountingAllocator>();
        auto block = std::async(std::launch::async, [&] { return allocator.allocate(16); });
        const std::future_status beforeTheOffer = block.wait_for(20ms);
        memory.offer(pinned);
        QCOMPARE(beforeTheOffer, std::future_status::timeout);
        QVERIFY(block.get());
        QCOMPARE(pinned->requests, 1);
    }

    void aSlowOrRefusingDeviceLeavesTheHeap() {
        InputMemory memory;
        InputMemory::Allocator allocator(memory, {}, 1ms);
        const auto pinned = std::make_shared<CountingAllocator>();
        memory.offer(pinned);
        QVERIFY(allocator.allocate(8192));
        memory.expect();
        QVERIFY(allocator.allocate(16));
        QCOMPARE(pinned->requests, 1);
    }

    void cancellingEndsTheWait() {
        InputMemory memory;
        std::stop_source stop;
        InputMemory::Allocator allocator(memory, stop.get_token(), 1h);
        auto block = std::async(std::launch::async, [&] { return allocator.allocate(16); });
        stop.request_stop();
        CHECK_CONTAINS(errorOf(ErrorKind::Cancelled, [&] { block.get(); }), "Cancelled");
    }
};

GRIDLENS_SUITE(InputMemoryTest, NoApplication)
#include "input_memory_test.moc"
