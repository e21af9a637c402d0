// The //@ lines: what is written reads back, and a damaged file is either planned or refused with its line.
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"
#include "gpu/operations/user_kernel/proposal.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QDir>

#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// An expression in whole numbers and `width`, which is 12, with its value.
std::pair<std::string, double> anyExpression(Dice& dice, int depth) {
    if (depth == 0 || dice.oneIn(4)) {
        const int number = dice.between(1, 99);
        return dice.oneIn(3) ? std::pair<std::string, double>("width", 12)
                             : std::pair<std::string, double>(std::to_string(number), number);
    }
    const auto [left, a] = anyExpression(dice, depth - 1);
    const auto [right, b] = anyExpression(dice, depth - 1);
    const std::string gap = dice.pick({"", " ", "\t "});
    return dice.pick<std::pair<std::string, double>>(
        {{"(" + left + gap + "+" + gap + right + ")", a + b},
         {"(" + left + gap + "-" + gap + right + "* 2)", a - b * 2},
         {"-" + gap + left, -a},
         {"floor(" + left + gap + "/ 8)", std::floor(a / 8)},
         {"ceil" + gap + "(" + left + "/4*" + right + ")", std::ceil(a / 4 * b)}});
}

QString problemOf(const std::string& text) {
    return QString::fromStdString(
        KernelScript::of(text)->problem.value_or(SourceProblem()).message.english());
}

} // namespace

class KernelScriptPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void expressionsKeepTheirValuesHoweverTheyAreTyped() {
        Dice dice;
        for (int round = 0; round < 2000; ++round) {
            const auto [first, a] = anyExpression(dice, 3);
            const auto [second, b] = anyExpression(dice, 3);
            const std::string text =
                join({dice.pick({"//@", "  //@ "}), "launch k((", first, ",", second, ")) over 1 +", first,
                      dice.pick({", 0+", " 0+"}), second, dice.pick({"\n", "\r\n", " // why\n"})},
                     "");
            const std::shared_ptr<const KernelScript> script = KernelScript::of(text);
            QVERIFY2(!script->problem, text.c_str());
            const LaunchLine& launch = script->launches.at(0);
            const auto valueOf = [](const Expression& expression) {
                return expression.value([](const std::string&) { return 12; });
            };
            QCOMPARE((Samples{valueOf(launch.arguments.at(0).numbers.at(1)), valueOf(launch.over.at(0)),
                              valueOf(launch.over.at(1))}),
                     (Samples{b, 1 + a, b}));
        }
    }

    void aDamagedExampleIsPlannedOrRefusedWithItsLine() {
        Dice dice;
        int refused = 0;
        int rounds = 0;
        for (const QFileInfo& example : QDir(EXAMPLES_PATH).entryInfoList({"*.c?"})) {
            QFile file(example.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const std::string whole = file.readAll().toStdString();
            const std::size_t linesEnd = whole.find('\n', std::min(whole.rfind("//@"), whole.size() - 1));
            for (int round = 0; round < 150; ++round, ++rounds) {
                const std::size_t cut = dice.oneIn(3) ? whole.size() : linesEnd;
                const std::string text = dice.mutated(whole.substr(0, cut)) + whole.substr(cut);
                const ImageShape shape{24, 24, 1,
                                       KernelScript::of(text)->expects.format.value_or(PixelFormat())};
                try {
                    proposedLines(whole.substr(std::min(linesEnd, text.size())) +
                                  text.substr(text.size() / 2));
                    const Plan plan = planStep(
                        withNoiseImages({{"kernel", {{sourceKey, text}}}}, shape).front(), shape, paperGpu());
                    QVERIFY2(std::ranges::all_of(plan.launches,
                                                 [](const Launch& launch) {
                                                     return std::ranges::equal(launch.needed, launch.grid,
                                                                               std::less_equal());
                                                 }),
                             text.c_str());
                } catch (...) {
                    const Error error = currentError();
                    const bool hasLine =
                        error.kind() == ErrorKind::Build && !problemsIn(error.buildLog()).empty();
                    QVERIFY2(hasLine || error.kind() == ErrorKind::Unavailable ||
                                 error.kind() == ErrorKind::Memory,
                             (error.what() + text).c_str());
                    ++refused;
                }
            }
        }
        QVERIFY(refused > rounds / 10 && refused < rounds);
    }

    void theLimitsAreThoseOfTheManual() {
        const auto times = [](const char* text, int count) {
            return QString(text).repeated(count).toStdString();
        };
        QCOMPARE(problemOf(times("//@ launch k()\n", 64)), "");
        CHECK_CONTAINS(problemOf(times("//@ launch k()\n", 65)), "at most 64 launch lines");
        CHECK_CONTAINS(problemOf("//@ launch k(" + times("1,", 128) + "1)"), "at most 128 arguments");
        CHECK_CONTAINS(problemOf("//@ launch k(" + times("(", 500'000)), "at most 32 brackets deep");
        QCOMPARE(problemOf("//@ launch k()\n//@ buffer b int =" + times(" 1", 65'536)), "");
        CHECK_CONTAINS(problemOf("//@ launch k()\n//@ buffer b int =" + times(" 1", 65'537)),
                       "at most 65,536 values");
        CHECK_CONTAINS(problemOf(times("//@ buffer b int 1\n", 33)), "at most 32 buffers");
    }

    void otherCommentsAreLeftAlone() {
        QCOMPARE(
            problemOf("//@{\n//@brief A filter\n//@ written in class\n//@}\n/*\n//@ launch nothing(\n*/"),
            "");
    }
};

GRIDLENS_SUITE(KernelScriptPropertiesTest, QCoreApplication)
#include "kernel_script_properties_test.moc"
