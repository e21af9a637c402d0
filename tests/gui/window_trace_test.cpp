// Tracing and launch lines, in the real window.
#include "app/session/run/tracing.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/support/suite.hpp"

#include <QListWidget>
#include <QTabBar>
#include <QTableView>

using namespace gridlens;
using namespace gridlens::check;

namespace {

struct AtTheTrace : AtTheSource {
    using AtTheSource::AtTheSource;

    bool traced() {
        return waitFor([this] { return session().tracing().result() && !session().tracing().isRunning(); }) &&
               settle();
    }
    QString remarkOn(int line) const { return code()->remarks().value(line).text; }
};

} // namespace

class WindowTraceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickExplainsEachLineAndFollowsEdits() {
        const Home home;
        AtTheTrace user("sample:noise:96x64:rgb8");
        user.trigger("example-transpose-tile.cl");
        QVERIFY(user.ran());
        CHECK_CONTAINS(user.sentence(), "expects gray32f");
        user.click("mend-kernel-button");
        QVERIFY(user.settle());
        QCOMPARE(user.session().run().agreement.value().reference, "transpose");
        QVERIFY(!user.find("trace-panel")->isVisible());

        QTest::mouseClick(user.view(), Qt::LeftButton, {}, user.view()->rect().center() + QPoint(9, 9));
        QVERIFY(user.traced());
        QCOMPARE(user.remarkOn(14), "reads 4 sectors, 100% used");
        CHECK_CONTAINS(user.remarkOn(18), "8-way bank conflict");
        CHECK_CONTAINS(user.sentence(), "<a href=\"18\">");
        CHECK_CONTAINS(user.sentence(), "a model of the source as written");
        CHECK_CONTAINS(user.find("line-memory")->accessibleDescription(), "8 different words");
        QCOMPARE(user.clippedLabels(), QStringList());

        user.session().tracing().goToLine(11);
        CHECK_CONTAINS(user.find<QPlainTextEdit>("trace-values")->toPlainText(), "line 11: i = ");
        QCOMPARE(user.remarkOn(12), "");
        user.click("trace-forward-button");
        CHECK_CONTAINS(user.remarkOn(12), "x = ");
        user.click("trace-back-button");
        QCOMPARE(user.text("trace-place"), "Line 11");
        user.session().tracing().goToLine(16);
        const auto* tabs = user.find<QTabBar>("trace-tabs");
        QVERIFY(tabs->isTabVisible(2) && tabs->rect().contains(tabs->tabRect(2)));
        QCOMPARE(user.find<QTableView>("local-memory")->model()->columnCount(), 16);

        user.run(user.code()->toPlainText().replace("tile[16][16]", "tile[16][17]"));
        QVERIFY(user.traced());
        CHECK_CONTAINS(user.remarkOn(18), "2-way bank conflict");
        user.rebuild();
        QVERIFY(user.settle());
        CHECK_CONTAINS(user.remarkOn(18), "2-way bank conflict");
        user.click("trace-close-button");
        QVERIFY(!user.find("trace-panel")->isVisible() && user.code()->remarks().isEmpty());
    }

    void aPastedKernelRunsOnlyOnceItsProposalIsAccepted() {
        const Home home;
        AtTheTrace user("sample:noise:32x8:gray8");
        user.run("kernel void twice(global const uchar* in, global uchar* out, int n) {\n"
                 "    const int i = get_global_id(0);\n"
                 "    if (i == 3) printf(\"at %d\\n\", i);\n"
                 "    if (i < n) out[i] = i == 70 ? in[i] ^ 1 : in[i];\n}\n//@ check copy\n");
        QVERIFY(user.ran() && user.session().run().failure);
        CHECK_CONTAINS(user.sentence(), "Add launch lines");
        user.click("mend-kernel-button");
        CHECK_CONTAINS(user.code()->toPlainText(),
                       "//@ launch twice(input, output, width * height) over width * height\nkernel");
        QVERIFY(user.settle() && user.session().run().failure);

        user.press(QKeySequence("Ctrl+Return"));
        QVERIFY(user.settle());
        QCOMPARE(user.find<QPlainTextEdit>("kernel-output")->toPlainText(), "at 3\n");
        QCOMPARE(user.text("agreement"), "✗ Differs");
        auto* problems = user.find<QListWidget>("kernel-problems");
        CHECK_CONTAINS(problems->item(0)->text(), "pixel (6, 2)");
        Q_EMIT problems->itemActivated(problems->item(0));
        QVERIFY(user.traced());
        QCOMPARE(user.remarkOn(4), "i = 70");
    }

    void aBuiltInKernelIsTracedToo() {
        const Home home;
        AtTheTrace user("sample:noise:64x32:rgb8");
        user.session().setStep({"flip-h", {}, "naive", WorkGroup::fixed(32)});
        QVERIFY(user.settle());
        user.trigger("filter-workspace");
        user.trigger("trace");
        QVERIFY(user.traced());
        CHECK_CONTAINS(user.remarkOn(12), "writes 3 sectors, 33% used");
        QCOMPARE(user.session().tracing().result()->place.item, (Size3{32, 16, 0}));
    }
};

GRIDLENS_SUITE(WindowTraceTest, QApplication)
#include "window_trace_test.moc"
