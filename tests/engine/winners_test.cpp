#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/tune/winners.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QTemporaryDir>

#include <fstream>
#include <sstream>
#include <thread>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr ImageShape photo{4000, 3000};

QString resolved(const Winners& winners, const char* step, const ImageShape& input = photo,
                 const DeviceInfo& device = paperGpu()) {
    return toQString(stepText(winners.resolve(parseStep(step), input, device)));
}

WinnerRecord randomRecord(Dice& dice) {
    const auto side = [&] { return dice.pick({1, 3000, 4000, dice.between(1, maxImageSide)}); };
    return {dice.pick({GRIDLENS_VERSION, "9.9"}),
            dice.oneIn(2) ? paperGpu().name : asWinnerField(dice.mutated("Grafikkarte\t№ 2")),
            dice.pick({"", "580.1"}),
            dice.pick({"rgb8", "cmyk8"}),
            dice.oneIn(2) ? std::array{4000, 3000, 1} : std::array{side(), side(), side()},
            dice.pick({"flip-h:variant=naive,wg=32x4", "flip-h:variant=rows,wg=4096x4", "warp:wg=8"})};
}

} // namespace

class WinnersTest : public QObject {
    Q_OBJECT

private:
    std::filesystem::path file() const {
        return folder_.filePath(QTest::currentTestFunction()).toStdString();
    }
    void write(const std::string& text) const { std::ofstream(file(), std::ios::binary) << text; }
    std::string read() const { return (std::ostringstream() << std::ifstream(file()).rdbuf()).str(); }

    QTemporaryDir folder_;
    Step naiveFlip_ = parseStep("flip-h:variant=naive,wg=32x4");

private Q_SLOTS:
    void aWinnerHoldsOnlyNearWhereItWasFound() {
        Winners(file()).remember(parseStep("linear:radius=2,variant=naive,wg=32x4"), photo, paperGpu());
        const Winners winners(file());
        const QString winner = "linear:radius=2,variant=naive,wg=32x4";
        QCOMPARE(resolved(winners, "linear:radius=2"), winner);
        QCOMPARE(resolved(winners, "linear:radius=2", {2000, 6000}), winner);
        CHECK_CONTAINS(resolved(winners, "linear:radius=2,alpha=separate"), "naive"); // there is no alpha
        for (const char* step : {"linear", "linear:radius=64", "linear:radius=2,wg=8x8",
                                 "linear:radius=2,variant=rows", "copy"}) {
            QCOMPARE(resolved(winners, step), step);
        }
        for (const ImageShape& other :
             {ImageShape{1999, 3000}, {4000, 6001}, {4000, 3000, 3}, {4000, 3000, 1, {.channels = 1}}}) {
            QCOMPARE(resolved(winners, "linear:radius=2", other), "linear:radius=2");
        }
        std::array devices{paperGpu(), paperGpu(), paperGpu()};
        devices[0].name = "Another";
        devices[1].driverVersion = "2";
        devices[2].maxWorkGroup = 64;
        for (const DeviceInfo& other : devices) {
            QCOMPARE(resolved(winners, "linear:radius=2", photo, other), "linear:radius=2");
        }
    }

    void aFactorPlaysNoPartAndEachStepHasItsOwnInput() {
        Winners winners(file());
        winners.remember(parseStep("gain:factor=2,variant=naive,wg=64"), {100, 4000}, paperGpu());
        QCOMPARE(
            winners.resolve(stepsFrom("gain transpose gain:factor=3 gain:type=u16"), {4000, 100}, paperGpu()),
            stepsFrom("gain transpose gain:factor=3,variant=naive,wg=64 gain:type=u16"));
    }

    void aWinnerNeverCausesBands() {
        Winners winners(file());
        DeviceInfo device = paperGpu();
        winners.remember(parseStep("flip-hv:variant=two-pass,wg=64"), photo, device);
        CHECK_CONTAINS(resolved(winners, "flip-hv", photo, device), "two-pass");
        device.memoryBytes = 3 * photo.storageBytes();
        QCOMPARE(resolved(winners, "flip-hv", photo, device), "flip-hv");
    }

    void theNearestSizeWinsAndANewSearchReplaces() {
        Winners winners(file());
        winners.remember(naiveFlip_, {1000, 1000}, paperGpu());
        winners.remember(parseStep("flip-h:variant=flat,wg=64"), {3000, 3000}, paperGpu());
        CHECK_CONTAINS(resolved(winners, "flip-h", {1600, 1600}), "naive");
        CHECK_CONTAINS(resolved(winners, "flip-h", {1900, 1900}), "flat");
        winners.remember({"flip-h"}, photo, paperGpu());
        QCOMPARE(resolved(winners, "flip-h"), "flip-h");
        QCOMPARE(readWinners(file()).size(), 1U);
    }

    void forgetsByDeviceAndOperation() {
        Winners winners(file());
        DeviceInfo other = paperGpu();
        other.name = "With\ta tab";
        winners.remember(naiveFlip_, photo, other);
        winners.remember(naiveFlip_, photo, paperGpu());
        winners.remember(parseStep("flip-hv:variant=naive,wg=8"), photo, paperGpu());
        QCOMPARE(winners.forget(paperGpu(), "flip-h"), 1U);
        QCOMPARE(resolved(winners, "flip-h"), "flip-h");
        QCOMPARE(winners.forget(paperGpu()), 1U);
        CHECK_CONTAINS(resolved(Winners(file()), "flip-h", photo, other), "naive");
    }

    void aNewerFileIsLeftAlone() {
        const std::string newer = "\xEF\xBB\xBFgridlens-fastest 2\r\nanything";
        write(newer);
        Winners winners(file());
        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { winners.remember(naiveFlip_, photo, paperGpu()); }),
                       "newer");
        CHECK_CONTAINS(resolved(winners, "flip-h"), "naive");
        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { winners.forget(paperGpu()); }), "newer");
        QCOMPARE(read(), newer);
    }

    void aDamagedFileIsReplacedAndAFolderIsNot() {
        write(std::string(5000, '\0'));
        Winners(file()).remember(naiveFlip_, photo, paperGpu());
        QCOMPARE(readWinners(file()).size(), 1U);
        Winners folder(folder_.path().toStdString() + "/folder");
        std::filesystem::create_directory(folder_.path().toStdString() + "/folder");
        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { folder.remember(naiveFlip_, photo, paperGpu()); }),
                       "could not be saved");
    }

    // The lock belongs to an open file, so it treats these objects as it would processes.
    void writersLoseNothingOfEachOther() {
        std::vector<std::jthread> writers;
        writers.reserve(4);
        for (int writer = 0; writer < 4; ++writer) {
            writers.emplace_back([this, writer, path = file()] {
                Winners winners(path);
                DeviceInfo device = paperGpu();
                for (int i = 0; i < 10; ++i) {
                    device.name = std::to_string(10 * writer + i);
                    winners.remember(naiveFlip_, photo, device);
                }
            });
        }
        writers.clear();
        QCOMPARE(readWinners(file()).size(), 40U);
    }

    void anyTextIsReadSafely() {
        Dice dice;
        for (int round = 0; round < 500; ++round) {
            WinnerRecords records(dice.between(1, 5));
            std::ranges::generate(records, [&] { return randomRecord(dice); });
            const std::string text = winnersText(records);
            QCOMPARE(parseWinners(text).records, records);
            QCOMPARE(parseWinners("\xEF\xBB\xBF" +
                                  QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString())
                         .records,
                     records);

            const WinnerRecords cut =
                parseWinners(text.substr(0, dice.between(0, static_cast<int>(text.size()) - 1))).records;
            QVERIFY(cut.size() < records.size() && std::equal(cut.begin(), cut.end(), records.begin()));

            const std::string header = winnersText({});
            const std::string damaged = dice.mutated(text);
            const WinnerRecords left = parseWinners(damaged).records;
            QCOMPARE(parseWinners(winnersText(left)).records, left);
            write(damaged);
            const Step step = Winners(file()).resolve({"flip-h"}, photo, paperGpu());
            QCOMPARE(errorOf(ErrorKind::Unavailable, [&] { planStep(step, photo, paperGpu()); }),
                     "(no error)");

            const WinnerRecords afterDamage = parseWinners(header + dice.mutated(text.substr(header.size())) +
                                                           "\n" + text.substr(header.size()))
                                                  .records;
            QVERIFY(afterDamage.size() >= records.size() &&
                    std::equal(records.rbegin(), records.rend(), afterDamage.rbegin()));
        }
    }
};

GRIDLENS_SUITE(WinnersTest, NoApplication)
#include "winners_test.moc"
