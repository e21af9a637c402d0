#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/bench/checking.hpp"
#include "tests/bench/contest.hpp"
#include "tests/bench/targets.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <cmath>

using namespace gridlens;
using namespace gridlens::bench;
using namespace gridlens::check;
using State = Entry::State;

namespace {

/// Made-up times against a floor of 100 and an empty launch of 6.
Verdict verdictOn(const char* step, const char* format, double own, double peer = 1e9, int width = 7918,
                  DeviceType device = DeviceType::Gpu) {
    return judge({parseStep(step),
                  {width, 1080, 1, parsePixelFormat(format)},
                  Timing::of({100}),
                  6,
                  {{.kind = Entry::Kind::Auto, .state = State::Right, .time = Timing::of({own})},
                   {.kind = Entry::Kind::Peer, .state = State::Wrong, .time = Timing::of({1})},
                   {.kind = Entry::Kind::Peer, .state = State::Right, .time = Timing::of({peer})}}},
                 device);
}

/// Offers a right copy, a wrong one, one that fails in the race and one that would take a minute.
class MixedPeer : public Peer {
public:
    std::string title() const override { return "Mixed"; }
    std::string description() const override { return {}; }
    void load(const HostImage& input, bool /*coldCache*/) override { input_ = input; }

    std::vector<Contender> contenders(const PeerTask& task) override {
        if (task.operation != "copy") {
            return {};
        }
        const auto quick = [] { return 5.0; };
        const auto right = [this](const HostImage&) { return input_; };
        return {{"right", quick, [] { return 9.0; }, right},
                {"wrong", quick, quick,
                 [this](const HostImage&) { return computeReference({"flip-h"}, input_); }},
                {"failing", quick, []() -> double { throw std::runtime_error("broken"); }, right},
                {"slow", [] { return 60e9; }, quick, right}};
    }

private:
    HostImage input_;
};

} // namespace

class BenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void targetsGoByStepFormatAndDevice() {
        QVERIFY(!verdictOn("copy", "rgb8", 102).misses());
        QVERIFY(verdictOn("copy", "rgb8", 104).missesFloor);
        QVERIFY(!verdictOn("copy", "gray16", 109).misses());
        QCOMPARE(verdictOn("linear", "rgb8", 1).target, 1.15);
        QCOMPARE(verdictOn("linear:radius=64,alpha=separate", "rgba8", 1).target, 5.0);
        QCOMPARE(verdictOn("transpose", "rgb8", 1, 2, 7918, DeviceType::Cpu).target, 4.0);
        QVERIFY(!verdictOn("linear", "rgba8", 900).misses());
        QVERIFY(!verdictOn("linear:radius=64", "rgb32f", 900).misses());
        QVERIFY(verdictOn("linear:radius=64", "rgb32f", 900, 800).missesPeer);
    }

    void someTargetsHoldForAnyValuesAndSomeOnlyAgainstPeers() {
        QVERIFY(!verdictOn("add:image=any.png", "rgb8", 109).misses());
        QVERIFY(verdictOn("add:image=any.png", "rgb8", 111).missesFloor);
        QVERIFY(verdictOn("convert:to=rgba16", "rgb8", 111).missesFloor);
        QVERIFY(!verdictOn("gaussian", "rgb8", 900).misses());
        QVERIFY(verdictOn("gaussian", "rgb8", 300, 290).missesPeer);
        QVERIFY(verdictOn("convolve", "rgb8", 300, 290).missesPeer);
    }

    void theFloorMovesWhatTheStepMust() {
        QCOMPARE(leastBytes({"gaussian"}, {10, 10}), 600U);
        QCOMPARE(leastBytes({"add"}, {10, 10}), 900U);
        QCOMPARE(leastBytes({"convert"}, {10, 10}), 400U);
    }

    void aTieOnlyCountsAtTheFloor() {
        QVERIFY(!verdictOn("gain", "rgb8", 102, 101).misses());
        QVERIFY(verdictOn("linear", "rgb8", 111, 110).missesPeer);
    }

    void aSmallImageIsAllowedALaunch() {
        QVERIFY(!verdictOn("copy", "rgb8", 108, 1e9, 1920).misses());
        QVERIFY(verdictOn("copy", "rgb8", 110, 1e9, 1920).missesFloor);
    }

    void checksInPartsAsOnTheWhole() {
        const HostImage input = noise("37x29x2:rgba16");
        for (const Step& step : withNoiseImages(
                 stepsFrom("flip-hv add gaussian convolve linear:radius=7 transpose"), input.shape())) {
            const HostImage expected = computeReference(step, input);
            HostImage result = referenceInParallel(step, input);
            QVERIFY(identical(result, expected));
            result.writableRow<std::uint16_t>(expected.shape().height - 1, 1)[5] ^= 2;
            QCOMPARE(compareInParallel(step, input, result, expected).wrong, 1U);
            QCOMPARE(largestDifference(result, expected), 2.0);
        }
        QVERIFY(
            std::isinf(largestDifference(imageFrom("1x1:gray32f", {NAN}), imageFrom("1x1:gray32f", {1}))));
    }

    void aPeerKeepsItsRowWhateverHappens() {
        Engine engine(testDevice());
        Peers peers;
        peers.push_back(std::make_unique<MixedPeer>());
        const Options options = parseOptions({"--auto", "--repeat", "1"});
        Contest contest(engine, peers, options, noise("31x17:rgb8"));
        QVERIFY(contest.isCold());
        const StepResult result = contest.run({"copy"});
        QCOMPARE(result.automatic()->state, State::Right);
        QCOMPARE(result.bestPeer()->how, "right");
        CHECK_CONTAINS(toQString(result.entries.at(2).remark), "DIFFERS");
        CHECK_CONTAINS(toQString(result.entries.at(3).remark), "broken");
        CHECK_CONTAINS(toQString(result.entries.at(4).remark), "too slow");
        CHECK_CONTAINS(toQString(contest.run({"flip-v"}).entries.at(1).remark), "lacks");
    }

    void openCvMakesTheSamePictures() {
#ifndef GRIDLENS_HAS_OPENCV
        QSKIP("OpenCV is not installed.");
#endif
        Engine engine(testDevice());
        Peers peers;
        peers.push_back(openPeer("opencv", testDevice()));
        const Options options = parseOptions({"--auto", "--repeat", "1", "--cache", "warm"});
        Contest contest(engine, peers, options, noise("131x67:rgba8"));
        for (const Step& step :
             stepsFrom("copy flip-h flip-v flip-hv transpose gain linear:radius=7,alpha=separate")) {
            QVERIFY2(contest.run(step).bestPeer() != nullptr, step.operation.c_str());
        }
        const HostImage colour = noise("131x67:rgb8");
        Contest plain(engine, peers, options, colour);
        for (const Step& step : withNoiseImages(
                 stepsFrom("add gaussian convolve:matrix=emboss,offset=9 convert"), colour.shape())) {
            QVERIFY2(plain.run(step).bestPeer() != nullptr, step.operation.c_str());
        }
        peers[0] = openPeer("opencv-cl", testDevice());
        const StepResult mean = Contest(engine, peers, options, noise("131x67:rgb8")).run({"linear"});
        QVERIFY2(mean.bestPeer() != nullptr, mean.entries.back().remark.c_str());
    }
};

GRIDLENS_SUITE(BenchTest, NoApplication)
#include "bench_test.moc"
