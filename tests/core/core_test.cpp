#include "gpu/base/text.hpp"
#include "gpu/core/statistics.hpp"
#include "gpu/platform/free_memory.hpp"
#include "gpu/runtime/disk_cache.hpp"
#include "gpu/samples/samples.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <numeric>

using namespace gridlens;
using namespace gridlens::check;

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freeMemoryIsTheLeastThatAnyControlGroupLeaves() {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        const auto put = [&](const std::string& name, const char* text) {
            std::filesystem::create_directories(std::filesystem::path(root + name).parent_path());
            std::ofstream(root + name) << text;
        };
        put("/proc/meminfo", "MemTotal: 900 kB\nMemAvailable: 100 kB\n");
        QCOMPARE(freeMemoryBelow(root), 102'400U);
        put("/sys/fs/cgroup/memory.max", "90000\n");
        QCOMPARE(freeMemoryBelow(root), 90'000U);
        put("/proc/self/cgroup", "1:cpu:/other\n0::/slurm/job/task\n");
        put("/sys/fs/cgroup/slurm/job/memory.max", "50000\n");
        put("/sys/fs/cgroup/slurm/job/memory.stat", "anon 8000\nfile 30000\n");
        put("/sys/fs/cgroup/slurm/job/task/memory.max", "max\n");
        QCOMPARE(freeMemoryBelow(root), 42'000U);
        put("/sys/fs/cgroup/slurm/job/memory.stat", "anon 8000\nfile 30000\nshmem 2000\n");
        QCOMPARE(freeMemoryBelow(root), 40'000U);
        put("/sys/fs/cgroup/slurm/job/task/memory.high", "30000\n");
        QCOMPARE(freeMemoryBelow(root), 30'000U);
        put("/proc/self/cgroup", "4:memory,cpuset:/slurm/old\n");
        put("/sys/fs/cgroup/memory/slurm/old/memory.limit_in_bytes", "20000\n");
        put("/sys/fs/cgroup/memory/slurm/old/memory.stat", "rss 1\ntotal_rss 3000\ntotal_shmem 1000\n");
        QCOMPARE(freeMemoryBelow(root), 16'000U);
    }

    void theDiskCacheDropsWhatWasUnusedForLongest() {
        const QTemporaryDir folder;
        const DiskCache cache(folder.path().toStdString(), "values", 100'000);
        const std::string value(30'000, 'x');
        for (const char* key : {"used", "old", "newer", "newest"}) {
            QTest::qSleep(20); // longer than a tick of the files' clock
            cache.store(key, value);
            QTest::qSleep(20);
            QVERIFY(cache.load("used"));
        }
        QVERIFY(!cache.load("old"));
        QVERIFY(cache.load("newer") == value && cache.load("newest") == value);
    }

    void formatsFigures() {
        QCOMPARE(toQString(formatDuration(179'200)), "179 µs");
        QCOMPARE(toQString(formatDuration(2'976'000)), "2.98 ms");
        QCOMPARE(toQString(formatDuration(999'700)), "1.00 ms");
        QCOMPARE(toQString(formatDuration(1800e9)), "1,800 s");
        QCOMPARE(toQString(formatCount(166'656)), "166,656");
        QCOMPARE(toQString(formatBandwidth(255'403'008, 179'000)), "1,427 GB/s");
        QCOMPARE(toQString(formatBytes(127'701'504)), "128 MB");
        QCOMPARE(toQString(formatNumber(-1e6)), "-1000000");
    }

    void expandsOnlyItsOwnPlaceholders() {
        const Message message("%2 of %1 (100%)", "50%1.png", Message("part %1", 3));
        QCOMPARE(toQString(message.english()), "part 3 of 50%1.png (100%)");
        const auto translate = [](const std::string& text) { return text == "part %1" ? "Teil %1" : text; };
        QCOMPARE(toQString(message.render(translate)), "Teil 3 of 50%1.png (100%)");
    }

    void findsTheMedianAndItsInterval() {
        std::vector<double> times(21);
        std::iota(times.rbegin(), times.rend(), 1);
        // Binomial tables give ranks 6 and 16 for 21 samples.
        const Timing timing = Timing::of(times);
        QCOMPARE((Samples{timing.low, timing.median, timing.high}), (Samples{6, 11, 16}));
        QCOMPARE(Timing::of({4, 1, 2, 100}).median, 3);
        QCOMPARE(Timing::of({7}).high, 7);
    }

    void judgesSteadinessAndTies() {
        QVERIFY((Timing{100, 98.1, 101.9, 21}.steady()));
        QVERIFY(!(Timing{100, 99, 102.1, 21}.steady()));
        QVERIFY(!(Timing{100, 100, 100, 3}.steady()));
        const Timing exact{100, 100, 100, 21};
        QVERIFY(exact.tiedWith({101.9, 101.9, 101.9, 21}));
        QVERIFY(exact.tiedWith({110, 99, 120, 21}));
        const Timing moved = Timing{100, 10, 120, 21}.movedTo(30);
        QCOMPARE((std::array{moved.low, moved.median, moved.high}), (std::array{0.0, 30.0, 50.0}));
        QVERIFY(!exact.tiedWith({103, 102.5, 104, 21}));
    }

    void choosesDevices() {
        std::vector<DeviceInfo> devices{
            {.index = 0, .name = "Oclgrind", .computeUnits = 999, .clockMegahertz = 999},
            {.index = 1, .name = "Xeon", .type = DeviceType::Cpu, .computeUnits = 64, .clockMegahertz = 3000},
            {.index = 2,
             .name = "pthread",
             .platform = "Portable Computing Language",
             .type = DeviceType::Cpu},
            {.index = 3,
             .name = "Iris",
             .type = DeviceType::Gpu,
             .computeUnits = 96,
             .clockMegahertz = 1300,
             .sharesHostMemory = true},
            {.index = 4,
             .name = "GeForce 1030",
             .type = DeviceType::Gpu,
             .computeUnits = 3,
             .clockMegahertz = 1400},
            {.index = 5,
             .name = "GeForce 3060",
             .type = DeviceType::Gpu,
             .computeUnits = 28,
             .clockMegahertz = 1700}};
        QCOMPARE(defaultDevice(devices).index, 5);
        const std::map<std::string, int> choices{{"", 5},  {"gpu", 5},  {"CPU", 2},
                                                 {"1", 1}, {"iris", 3}, {"1030", 4}};
        for (const auto& [choice, index] : choices) {
            QCOMPARE(chooseDevice(devices, choice).index, index);
        }
        CHECK_CONTAINS(errorOf(ErrorKind::NoDevice, [&] { chooseDevice(devices, "6"); }), "5: GeForce 3060");
        devices.resize(3);
        QCOMPARE(defaultDevice(devices).index, 2);
        CHECK_CONTAINS(errorOf(ErrorKind::NoDevice, [] { defaultDevice({}); }), "No OpenCL device");
    }

    void readsWorkGroups() {
        QCOMPARE(WorkGroup::parse("256"), WorkGroup::fixed(256, 1, 1));
        QCOMPARE(WorkGroup::parse("8x8x4"), WorkGroup::fixed(8, 8, 4));
        QCOMPARE(toQString(WorkGroup::parse("32X4").text()), "32x4");
        QCOMPARE(WorkGroup::parse("driver"), WorkGroup::driver());
        for (const char* wrong : {"", "0", "-4", "8x", "1x2x3x4", "1.5", "big", "99999999999999999999"}) {
            CHECK_CONTAINS(errorOf(ErrorKind::Usage, [&] { WorkGroup::parse(wrong); }),
                           "not a work-group size");
        }
    }

    void limitsImageSizes() {
        QCOMPARE(checkedShape(40'000, 50'000, 1, {}).imageBytes(), 6'000'000'000U);
        CHECK_CONTAINS(errorOf(ErrorKind::Memory, [] { checkedShape(40'001, 50'000, 1, {}); }),
                       "2 gigapixels");
        CHECK_CONTAINS(errorOf(ErrorKind::Memory, [] { checkedShape(1LL << 40, 1LL << 40, 1, {}); }),
                       "too large");
        CHECK_CONTAINS(errorOf(ErrorKind::Memory, [] { heapAllocator().allocate(1ULL << 50); }), "is free");
    }

    void makesSamples() {
        QCOMPARE(makeSample("sample:card").shape(), (ImageShape{3840, 2160, 1, {3, SampleType::U8}}));
        for (const std::string name : {"card", "noise", "echo"}) {
            for (const PixelFormat& format : allPixelFormats) {
                const std::string request = "sample:" + name + ":48x27x2:" + format.name();
                const HostImage image = makeSample(request);
                QCOMPARE(image.shape(), (ImageShape{48, 27, 2, format}));
                QVERIFY(identical(image, makeSample(request)));
                QVERIFY(!identical(image, referenceOf({image, stepsFrom("flip-h")})));
                QVERIFY(!identical(image, referenceOf({image, stepsFrom("flip-v")})));
                QVERIFY(std::ranges::max(samplesOf(image)) <= format.white());
            }
            QCOMPARE(makeSample("sample:" + name + ":1x1").shape().width, 1);
        }
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { makeSample("sample:crad"); }), "Did you mean 'card'");
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { makeSample("sample:card:0x4"); }), "WxH");
        CHECK_CONTAINS(errorOf(ErrorKind::Usage, [] { makeSample("sample:card:4x4:grey8"); }), "'gray8'?");
    }
};

GRIDLENS_SUITE(CoreTest, NoApplication)
#include "core_test.moc"
