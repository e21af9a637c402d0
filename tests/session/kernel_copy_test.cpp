// "Edit a copy" gives the kernel that ran, as a file that runs and passes its own check.
#include "app/session/user_kernels/kernel_copy.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/verify/noise_images.hpp"
#include "gpu/verify/verify.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

class KernelCopyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Each variant in one format, and the formats in turn. GRIDLENS_TEST_SEED shifts the turn.
    void everyVariantsCopyPassesItsCheck_data() {
        QTest::addColumn<QString>("format");
        const std::vector<VerifyCase> cases = verifyCases();

        std::size_t turn = qEnvironmentVariableIntValue("GRIDLENS_TEST_SEED");
        for (const Operation& operation : builtInOperations()) {
            for (const Variant& variant : operation.variants) {
                std::vector<VerifyCase> own = cases;
                std::erase_if(own, [&](const VerifyCase& test) {
                    return test.step != Step{operation.name, {}, variant.name};
                });
                const VerifyCase& test = own.at(turn++ % own.size());
                QTest::addRow("%s", stepText(test.step).c_str())
                    << QString::fromStdString(test.format.name());
            }
        }
    }

    void everyVariantsCopyPassesItsCheck() {
        QFETCH(const QString, format);
        const HostImage input = noise("61x37:" + format);
        const Step builtIn = withNoiseImages({parseStep(QTest::currentDataTag())}, input.shape()).front();
        const Step copy = copyAsUserKernel(builtIn, input.shape(), testDevice());
        verifyCopy(copy, input);
        if (!textOf(copy).contains(" 61 37\n")) { // else its `expects` line refuses other sizes
            const HostImage other = noise("403x50x2:" + format);
            verifyCopy(withNoiseImages({copy}, other.shape()).front(), other);
        }
    }

    void lessonOnesKernelIsShortAndTakesAnyImage() {
        const Step copy = copyAsUserKernel(parseStep("flip-h:variant=naive,wg=16x16"),
                                           noise("61x37:rgb8").shape(), testDevice());
        QVERIFY2(textOf(copy).startsWith("//@ align 16\n//@ launch flip_h_naive(input, output, (width, "
                                         "height, depth, pitch))\n//@ check flip-h\n"),
                 qPrintable(textOf(copy)));
        QVERIFY(textOf(copy).count('\n') < 45 && !textOf(copy).contains("nearest"));
        QCOMPARE(copy.workGroup, WorkGroup::fixed(16, 16));
        verifyCopy(copy, noise("33x5x2:rgba32f"));
    }

    void aNumberThatIsOnlyAnArgumentBecomesASlider() {
        Step copy = copyAsUserKernel(parseStep("gain:variant=naive,factor=1.5"), noise("9x7:rgb8").shape(),
                                     testDevice());
        CHECK_CONTAINS(textOf(copy), "// param factor ");
        copy.values["factor"] = 0.5;
        verifyCopy(copy, noise("9x7:rgb8"));
    }

private:
    static QString textOf(const Step& step) {
        return QString::fromStdString(valueText(step.values.at(sourceKey)));
    }

    void verifyCopy(const Step& copy, const HostImage& input) {
        try {
            const Request request{input, {copy}};
            const Agreement agreement = verifyOutput(*runner_, request, runner_->preview(request, {}).output);
            QVERIFY2(agreement.agrees() && !agreement.unchecked,
                     qPrintable(agreement.firstWrong.english().c_str() + textOf(copy).left(600)));
        } catch (const Error& error) {
            QFAIL(qPrintable(error.what() + textOf(copy).left(600)));
        }
    }

    std::unique_ptr<Runner> runner_ = makeRunner(testDevice());
};

GRIDLENS_SUITE(KernelCopyTest, QCoreApplication)
#include "kernel_copy_test.moc"
