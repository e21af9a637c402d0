// Where a launch lies on the picture, what a work-item touches, and the widgets that draw both.
#include "app/widgets/image/image_view.hpp"
#include "app/widgets/launch/grid_overlay.hpp"
#include "app/widgets/launch/step_through.hpp"
#include "app/widgets/launch/warp_view.hpp"
#include "gpu/operations/catalog.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QSignalSpy>

using namespace gridlens;
using namespace gridlens::check;

namespace {

using Ids = std::vector<std::size_t>;
using Areas = std::vector<QRectF>;

ImageShape rgb(int width, int height, int depth = 1) {
    return {width, height, depth, noise("1x1:rgb8").shape().format};
}

LaunchMap mapOf(const QString& step, const ImageShape& shape, std::size_t launch = 0) {
    return {planStep(stepsFrom(step).front(), shape, paperGpu()), launch};
}

Size3 itemOn(const LaunchMap& map, QPointF point, int slice = 0) {
    return map.itemAt(point, slice).value_or(Size3{999999, 999999, 999999});
}

Footprint footprintAt(const LaunchMap& map, QPointF point, bool writes) {
    return Footprint::of(map.plan(), map.launch().accesses(map.launch(), itemOn(map, point)), writes);
}

bool covers(const Areas& areas, QPointF point) {
    return std::ranges::any_of(areas, [&](const QRectF& area) { return area.contains(point); });
}

/// What is wrong with the map at this pixel; empty if nothing is.
QString faultAt(const LaunchMap& map, QPoint pixel, int slice) {
    const QPointF point = QPointF(pixel) + QPointF(0.5, 0.4);
    const std::optional<Size3> item = map.itemAt(point, slice);
    if (!item || map.isIdle(*item) || covers(map.idleAreas(slice), point)) {
        return "no work-item works here";
    }
    const Footprint writes = Footprint::of(map.plan(), map.launch().accesses(map.launch(), *item), true);
    if (std::ranges::none_of(writes.pixels, [&](const Region& box) {
            return box.z == slice && QRect(box.x, box.y, box.width, box.height).contains(pixel);
        })) {
        return "the work-item does not write it";
    }
    const Size3 group = map.groupOf(*item);
    if (!covers(map.groupAreas(group, slice), point) || map.groupNear(point, slice) != group) {
        return "its group lies elsewhere";
    }
    for (std::size_t number = 0; number < map.groupsIn(slice); ++number) {
        if (map.nthGroup(number, slice) == group) {
            const bool filled = covers(map.areasFromGroup(number, slice), point) &&
                                !covers(map.areasFromGroup(number + 1, slice), point);
            return filled ? "" : "the step-through fills it at another time";
        }
    }
    return "the step-through leaves its group out";
}

/// An image view with a grid, on a gray picture.
struct GridView : ImageView {
    GridOverlay overlay;

    GridView(const QString& step, int columns, int rows) {
        const SharedPicture gray = makePicture(imageFrom(QString("%1x%2:rgb8").arg(columns).arg(rows),
                                                         Samples(qsizetype{3} * columns * rows, 128)));
        overlay.setContent({std::make_shared<LaunchMap>(mapOf(step, rgb(columns, rows)))});
        setOverlay(&overlay);
        setPictures(gray, gray);
        resize(900, 500);
        show();
    }

    QColor colourAt(Side side, QPoint pixel) {
        return QTest::qWaitFor([this] { return !isBusy(); }, 120'000)
                   ? grab().toImage().pixelColor(positionOf(side, pixel).toPoint())
                   : QColor();
    }

    void point(QPoint pixel) {
        const QPointF place = positionOf(Result, pixel);
        QMouseEvent motion(QEvent::MouseMove, place, mapToGlobal(place), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(this, &motion);
    }
};

} // namespace

class LaunchMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheIdsThatTheKernelGets() {
        const LaunchMap naive = mapOf("flip-h:variant=naive,wg=256", rgb(7918, 5376));
        ItemIds ids = naive.idsOf(itemOn(naive, {2400.5, 2005.5}));
        QCOMPARE(ids.global, (Ids{2400, 2005}));
        QCOMPARE(ids.group, (Ids{9, 2005}));
        QCOMPARE(ids.local, (Ids{96, 0}));
        QCOMPARE(naive.groupsIn(0), 166656U);

        // 31 groups a row, and the second slice follows the first.
        const LaunchMap flat = mapOf("flip-h:variant=flat,wg=256", rgb(7918, 10, 2));
        ids = flat.idsOf(itemOn(flat, {2400.5, 3.5}, 1));
        QCOMPARE(ids.global, Ids{13 * 7936 + 2400});
        QCOMPARE(ids.group, Ids{13 * 31 + 9});
        QCOMPARE(ids.local, Ids{96});

        // Rows of 30 bytes are padded to 32.
        const LaunchMap line = mapOf("copy:variant=naive,wg=50", rgb(10, 4));
        QCOMPARE(line.idsOf(itemOn(line, {4.5, 2.5})).global, Ids{2 * 32 + 13});

        const LaunchMap stack = mapOf("gain:variant=naive,wg=4x4x2", rgb(9, 9, 5));
        ids = stack.idsOf(itemOn(stack, {5.5, 8.5}, 3));
        QCOMPARE(ids.group, (Ids{1, 2, 1}));
        QCOMPARE(ids.local, (Ids{1, 0, 1}));
    }

    void eachPixelBelongsToAWorkItemThatWritesIt() {
        int checked = 0;
        for (const Operation& operation : catalog()) {
            if (operation.takesSource() || operation.name == "add" ||
                operation.name == "combine") { // these need a file
                continue;
            }
            for (const Variant& variant : operation.variants) {
                for (const auto& [group, shape] :
                     {std::pair{"5x3", rgb(77, 70)}, std::pair{"4x2x2", rgb(23, 9, 3)}}) {
                    const QString step =
                        toQString(operation.name + ":variant=" + variant.name + ",wg=" + group);
                    const Plan plan = planStep(stepsFrom(step).front(), shape, paperGpu());
                    if (!plan.launches.back().accesses) {
                        continue; // trace_test finds the writers of these
                    }
                    const LaunchMap map(plan, plan.launches.size() - 1);
                    const QPoint last(plan.output.width - 1, plan.output.height - 1);
                    for (const QPoint pixel : {QPoint(), last / 2, QPoint(last.x(), 1), last}) {
                        const QString fault = faultAt(map, pixel, pixel.isNull() ? 0 : plan.output.depth - 1);
                        QVERIFY2(fault.isEmpty(), qPrintable(step + ": " + fault));
                        ++checked;
                    }
                }
            }
        }
        QVERIFY(checked > 150);
    }

    void idleWorkItemsLieBeyondTheEdge() {
        const LaunchMap map = mapOf("transpose:variant=naive,wg=16x8", rgb(20, 40));
        QCOMPARE(map.idleAreas(0), (Areas{{40, 0, 8, 24}, {0, 20, 40, 4}}));
        QVERIFY(map.isIdle(itemOn(map, {47.5, 23.5})));
        QVERIFY(!map.itemAt({48.5, 3}, 0) && !map.itemAt({-0.5, 3}, 0) && !map.itemAt({3, 3}, 1));

        // 12 chunks in groups of 5: the last three follow the last row.
        const LaunchMap line = mapOf("copy:variant=vector,wg=5", noise("48x4:gray8").shape());
        QCOMPARE(line.idleAreas(0), (Areas{{48, 3, 48, 1}}));
        QCOMPARE(line.groupAreas({1, 0, 0}, 0), (Areas{{32, 1, 16, 1}, {0, 2, 48, 1}, {0, 3, 16, 1}}));
        QVERIFY(!line.itemAt({50, 2.5}, 0));
    }

    void thinsOutLinesThatAreTooClose() {
        const LaunchMap map = mapOf("flip-h:variant=naive,wg=256", rgb(7918, 5376));
        const GridLines whole = map.lines({0, 0, 9000, 6000}, 100, 0);
        QCOMPARE(std::pair(whole.across, whole.down), (std::pair<std::size_t, std::size_t>(1, 256)));
        QCOMPARE(whole.groups.size(), 32U);
        QCOMPARE(whole.groups.back(), QLineF(7936, 0, 7936, 5376));
        QCOMPARE(whole.thinned.size(), 22U);
        QVERIFY(whole.items.empty());

        const GridLines close = map.lines({250.5, 10.5, 10, 4}, 0.5, 0);
        QVERIFY(close.thinned.empty());
        QCOMPARE(close.groups.size(), 1U + 4);
        QCOMPARE(close.items.size(), 10U + 4);

        const LaunchMap line = mapOf("copy:variant=naive,wg=20", noise("16x3:gray8").shape());
        const std::vector<QLineF> ticks = line.lines({0, 0, 16, 3}, 0.5, 0).groups;
        QCOMPARE(std::vector(ticks.end() - 3, ticks.end()),
                 (std::vector<QLineF>{{0, 0, 0, 1}, {4, 1, 4, 2}, {8, 2, 8, 3}}));
    }

    void keysStayInTheGridAndTheSlice() {
        const LaunchMap flat = mapOf("flip-v:variant=flat,wg=8", rgb(20, 4, 2));
        QCOMPARE(flat.groupBeside({1, 4, 0}, 1, 1), (Size3{2, 5, 0}));
        QCOMPARE(flat.groupBeside({2, 4, 0}, 1, -1), (Size3{2, 4, 0}));
    }

    void aFootprintIsInPixels() {
        using Boxes = std::vector<Region>;
        const LaunchMap linear = mapOf("linear:variant=naive,radius=2", rgb(30, 20));
        QCOMPARE(footprintAt(linear, {10.5, 7.5}, false).pixels, (Boxes{{8, 5, 0, 5, 5}}));
        QCOMPARE(footprintAt(linear, {29.5, 0.5}, false).pixels, (Boxes{{27, 0, 0, 3, 3}}));
        QCOMPARE(footprintAt(linear, {10.5, 7.5}, false).imageBytes, 75U);
        QCOMPARE(footprintAt(mapOf("transpose:variant=naive", rgb(30, 20)), {3.5, 25.5}, false).pixels,
                 (Boxes{{25, 3}}));
        // Bytes 16 to 31 end in the middle of a pixel.
        QCOMPARE(footprintAt(mapOf("flip-v:variant=vector", rgb(30, 20)), {7.5, 2.5}, true).pixels,
                 (Boxes{{5, 2, 0, 6, 1}}));

        const Footprint first = footprintAt(mapOf("flip-hv:variant=two-pass", rgb(30, 20)), {1.5, 1.5}, true);
        QVERIFY(first.pixels.empty());
        QCOMPARE(first.scratchBytes, 3U);
        const Footprint padding = footprintAt(mapOf("copy:variant=naive", rgb(10, 4)), {10.5, 1.5}, true);
        QVERIFY(padding.pixels.empty());
        QCOMPARE(padding.imageBytes, 1U);
    }

    void theStepThroughStartsSlowlyAndEndsInTime() {
        for (const std::size_t groups : {1U, 7U, 31U, 166'656U, 2'000'000'000U}) {
            const StepThrough pace{groups};
            QVERIFY(pace.seconds() <= 10);
            QCOMPARE(pace.doneAfter(0), 0U);
            QCOMPARE(pace.doneAfter(1.1), std::min<std::size_t>(3, groups));
            QVERIFY(pace.doneAfter(pace.seconds() - 0.01) < groups);
            QVERIFY(pace.doneAfter(pace.seconds() - 0.01) + 1 >= groups * 99 / 100);
            QCOMPARE(pace.doneAfter(pace.seconds()), groups);
        }
    }

    void theStepThroughUncoversGroupAfterGroup() {
        GridView view("gain:variant=naive,wg=8x8", 32, 16);
        view.overlay.setSteppingThrough(true);
        view.overlay.holdAt(1.7); // five groups
        QCOMPARE(view.colourAt(ImageView::Result, {28, 4}), QColor(128, 128, 128));
        QCOMPARE(view.colourAt(ImageView::Result, {4, 12}), QColor(128, 128, 128));
        QVERIFY(view.colourAt(ImageView::Result, {20, 12}).lightness() < 50);
        QCOMPARE(view.colourAt(ImageView::Input, {20, 12}), QColor(128, 128, 128));
        CHECK_CONTAINS(view.overlay.footer(),
                       "An illustration: the real order is not defined.  Group 6 of 8.");
    }

    void hoveringMarksWhatIsReadAndWritten() {
        GridView view("flip-h:variant=naive,wg=8x8", 20, 16);
        view.point({3, 2});
        const QColor read = view.colourAt(ImageView::Input, {16, 2});
        const QColor written = view.colourAt(ImageView::Result, {3, 2});
        QVERIFY(read.blue() > read.red() + 40 && written.red() > written.blue() + 40);
        QCOMPARE(view.colourAt(ImageView::Input, {3, 2}), QColor(128, 128, 128));

        // The view makes room for the idle ones.
        QVERIFY(view.rect().contains(view.positionOf(ImageView::Result, {23, 15}).toPoint()));
        view.point({23, 15});
        QCOMPARE(view.overlay.card().join("; "),
                 "Work-item (23, 15); group (2, 1), local (7, 7); idle: it lies beyond the edge");
    }

    void aDragChoosesNoGroup() {
        GridView view("flip-h:variant=naive,wg=8x8", 20, 16);
        const QSignalSpy chosen(&view.overlay, &GridOverlay::groupChosen);
        QTest::mousePress(&view, Qt::LeftButton, {}, view.positionOf(ImageView::Result, {3, 2}).toPoint());
        view.point({12, 9});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, view.positionOf(ImageView::Result, {12, 9}).toPoint());
        QCOMPARE(chosen.size(), 0);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.positionOf(ImageView::Result, {12, 9}).toPoint());
        QCOMPARE(chosen.size(), 1);
    }

    void aStripHoldsTheSectorsByAddress() {
        constexpr auto input = BufferKind::Input;
        const std::vector<SectorStrip::Touch> touches{
            {input, 1, 320, 32}, {input, 0, 30, 2}, {BufferKind::Table, 0, 352, 1}, {input, 0, 32, 2}};
        const SectorStrip strip = SectorStrip::of(touches, 10);
        std::vector<std::array<std::uint64_t, 3>> sectors;
        sectors.reserve(strip.sectors.size());
        for (const SectorStrip::Sector& sector : strip.sectors) {
            sectors.push_back({sector.address, sector.used, sector.gaps});
        }
        QCOMPARE(sectors,
                 (decltype(sectors){{0, 0xC0000000, 0}, {32, 3, 0}, {320, 0xFFFFFFFF, 1}, {352, 1, 2}}));
        QCOMPARE(strip.links.size(), 3U);
        QCOMPARE(strip.links[0].touch.bytes, 4U);
        QCOMPARE(strip.links[1].sector, 2U);
        QCOMPARE(strip.position(2, 16), 2.8);

        const SectorStrip cut = SectorStrip::of(touches, 2);
        QCOMPARE(cut.sectors.back().address, 32U);
        QCOMPARE(cut.links.size(), 1U);

        WarpView view;
        view.resize(800, 200);
        view.setWarp({{"(4, 1)", "(5, 1)"}, {strip, 4, 37}, {}});
        QCOMPARE(view.describeAt(view.lanePosition(1)), "Lane 1: work-item (5, 1)\nreads 32 B at input 320");
        CHECK_CONTAINS(view.accessibleDescription(), "Reads: 29% used\n37 B in 4 sectors\nNo writes");
    }
};

GRIDLENS_SUITE(LaunchMapTest, QApplication)
#include "launch_map_test.moc"
