// A server's replies in one process: whole, as sketches, and damaged.
#include "gpu/operations/catalog.hpp"
#include "gpu/remote/arriving_reply.hpp"
#include "gpu/remote/held_images.hpp"
#include "gpu/remote/server.hpp"
#include "gpu/remote/sketch.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/samples/samples.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Frames = std::vector<remote::Frame>;

/// What a real server sends for a call.
Frames framesFor(const RunnerCall& call) {
    using remote::Frame;
    using remote::Topic;
    Frames sent;
    remote::Server server([&](const Frame& frame) { sent.push_back(frame); });
    server.take(Frame::of(Topic::Open, 0, std::uint64_t{100}, testDevice(), RunnerUse::Measuring,
                          TransferMode::Auto));
    const helper::Packet body = helper::pack(helper::Topic::Call, WinnerRecords(), call);
    std::vector<std::pair<std::uint64_t, StackLayout>> used;
    for (const HostImage& image : body.images) {
        for (std::uint64_t offset = 0; offset < image.shape().imageBytes();) {
            const remote::PixelPiece piece = remote::pieceOf(image, used.size(), offset);
            server.take(Frame::of(Topic::Pixels, 0, piece));
            offset = piece.end();
        }
        used.emplace_back(used.size(), StackLayout());
    }
    server.take(Frame::of(Topic::Call, 1, std::uint64_t{100}, used, std::uint64_t{0}, body.bytes));
    while (server.tick()) {
        QTest::qSleep(100);
    }
    return sent;
}

std::optional<RunnerReply> replyOf(const RunnerCall& call, const Frames& frames) {
    const CallContext context;
    remote::ArrivingReply arriving(call, context, testDevice());
    for (const remote::Frame& frame : frames) {
        if (std::optional<RunnerReply> reply = arriving.take(frame)) {
            return reply;
        }
    }
    return std::nullopt;
}

/// Does with a reply what the programs do.
void useReply(const RunnerCall& call, const RunnerReply& reply) {
    if (const auto* report = std::get_if<Report>(&reply)) {
        QCOMPARE(report->output.shape(), resultShape(call.request.steps, call.request.input.shape()));
        remote::fingerprintOf(report->output);
        for (const Message& note : runResultOf(call.request, *report, testDevice(), 1).conditions.notes) {
            note.english();
        }
        for (std::size_t i = 0; i < call.request.steps.size(); ++i) {
            findingOf(call.request.steps[i], report->steps.at(i));
        }
    } else if (const auto* sweep = std::get_if<Sweep>(&reply)) {
        std::ranges::for_each(sweep->tied(), &WorkGroup::text);
    } else if (const auto* tuning = std::get_if<Tuning>(&reply)) {
        tuning->builtIn().time.tiedWith(tuning->winner().time);
    } else if (const auto* runs = std::get_if<std::vector<RunResult>>(&reply)) {
        QCOMPARE(runs->size(), call.contenders.size());
    } else if (const auto* steps = std::get_if<std::vector<Step>>(&reply)) {
        planSteps(*steps, call.request.input.shape(), testDevice());
    }
}

void damage(std::string& bytes, Dice& dice) {
    if (bytes.size() < 8 || dice.oneIn(5)) {
        bytes = dice.mutated(bytes);
        return;
    }
    const auto number = dice.pick<std::uint64_t>(
        {0, 1, 2, 7, 255, 65536, 1ULL << 31, 1ULL << 40, ~0ULL, 0x7FF8ULL << 48, dice.bits()});
    // Most of a long frame is pixels or samples, and its sizes stand near the ends.
    const int last = static_cast<int>(bytes.size()) - 8;
    const int place = dice.between(0, dice.oneIn(2) ? last : std::min(last, 700));
    std::memcpy(bytes.data() + (dice.oneIn(2) ? place : last - place), &number, dice.pick({1, 4, 8}));
}

} // namespace

class FarRepliesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damagedRepliesAreRefusedOrHarmless() {
        using enum RunnerCall::Kind;
        const Request several{noise("37x19:rgb8"), stepsFrom("flip-h gain threshold")};
        const Request one{noise("37x19:gray16"), stepsFrom("copy:variant=naive")};
        const Request sketched{
            makeSample("sample:card:300x200:rgba32f"), stepsFrom("copy"), {.sketch = {100, 100}}};
        Dice dice;
        for (const RunnerCall& call :
             std::vector<RunnerCall>{{Preview, several},
                                     {Measure, several, 3},
                                     {Preview, sketched},
                                     {Resolve, several},
                                     {Floor, one},
                                     {Sweep, one},
                                     {Tune, one},
                                     {Check, several},
                                     {LaunchState, one},
                                     {.kind = Compare, .contenders = allKernels(one)}}) {
            const Frames honest = framesFor(call);
            useReply(call, replyOf(call, honest).value());
            int refused = 0;
            for (int round = 0; round < 1500; ++round) {
                Frames frames = honest;
                remote::Frame& frame =
                    frames[dice.oneIn(2) ? frames.size() - 1 : dice.bits() % frames.size()];
                if (dice.oneIn(20)) {
                    frame.topic =
                        static_cast<remote::Topic>(dice.between(0, static_cast<int>(remote::Topic::Last)));
                } else {
                    damage(frame.bytes, dice);
                }
                try {
                    if (const std::optional<RunnerReply> reply = replyOf(call, frames)) {
                        useReply(call, *reply);
                    }
                } catch (const Error&) {
                    ++refused;
                }
            }
            QVERIFY(refused > 100);
        }
    }

    void aStreamSkipsOtherTextAndNoticesAnyChange() {
        const remote::FrameStream stream("nonce");
        const remote::Frame frame{remote::Topic::Done, 7, std::string(500, 'a') + "end"};
        const std::string bytes = stream.encode(frame);
        std::string received;
        int taken = 0;
        const std::string sent = "Welcome nonce\n" + bytes + "more" + bytes;
        for (const char byte : sent) {
            received += byte;
            taken += stream.take(received).has_value() ? 1 : 0;
        }
        QCOMPARE(taken, 2);
        Dice dice;
        for (int round = 0; round < 3000; ++round) {
            received = bytes;
            damage(received, dice);
            try {
                QCOMPARE(stream.take(received).value_or(frame).bytes, frame.bytes);
            } catch (const Error& error) {
                QCOMPARE(remote::blamingLink(error, "far").kind(), ErrorKind::Link);
            }
        }
    }

    void aSketchIsSmallAndLooksLikeItsImage() {
        for (const PixelFormat& format : allPixelFormats) {
            const HostImage image = makeSample("sample:card:1201x903:" + format.name());
            const remote::Sketch sketch = remote::Sketch::of(image, {600, 600}).value();
            QCOMPARE(sketch.reduction, 2);
            const Agreement agreement =
                compareImages(sketch.stretchedTo(image.shape(), heapAllocator()), image, format.white() / 8);
            QVERIFY2(agreement.wrong < 1201 * 903 * format.channels / 20U, format.name().c_str());
        }
        QVERIFY(remote::Sketch::of(noise("4000x3000:rgb8"), {1000, 750})->colours.size() <= 120'000);
        QVERIFY(!remote::Sketch::of(noise("900x900x2:rgb8"), {100, 100}) &&
                !remote::Sketch::of(noise("99x99:rgb8"), {9, 9}));
    }

    void theImagesUsedLongestAgoAreForgotten() {
        remote::HeldImages held;
        const HostImage input = noise("9x9:gray8");
        held.add(input, 0);
        for (std::uint64_t number = 1; number <= 64; ++number) {
            QVERIFY(held.trim(1).empty() && held.find(input) != nullptr);
            held.add(noise("2x2:gray8"), number);
        }
        QCOMPARE(held.trim(1), std::vector<std::uint64_t>{1});
    }
};

GRIDLENS_SUITE(FarRepliesTest, NoApplication)
#include "far_replies_test.moc"
