#include "app/charts/samples_chart.hpp"
#include "app/charts/size_chart.hpp"
#include "app/charts/sweep_chart.hpp"
#include "app/charts/timeline_chart.hpp"
#include "tests/charts/examples.hpp"
#include "tests/support/suite.hpp"

#include <QTest>

using namespace gridlens;
using namespace gridlens::examples;

namespace {

Scene sceneOf(const Chart& chart, const Range& zoom = {}) {
    return chart.layOut({980, 190}, Look::light(), zoom);
}

QPointF centreOf(const Scene& scene, const QString& id) {
    return scene.find(id)->area.center();
}

/// The first text that is cut or touches another.
QString firstFault(const Scene& scene) {
    const std::vector<Scene::Label> labels = labelsOf(scene);
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        if (!scene.bounds().contains(label->box)) {
            return label->text + " is cut";
        }
        for (auto other = labels.begin(); other != label; ++other) {
            if (label->box.intersects(other->box)) {
                return label->text + " overlaps " + other->text;
            }
        }
    }
    return {};
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noTextIsCutOrOverlaps_data() {
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<int>("fontPixels");
        QTest::newRow("panel") << QSizeF(980, 190) << 13;
        QTest::newRow("enlarged") << QSizeF(980, 560) << 13;
        QTest::newRow("cramped") << QSizeF(600, 100) << 13;
        QTest::newRow("large font") << QSizeF(1200, 260) << 20;
    }

    void noTextIsCutOrOverlaps() {
        QFETCH(QSizeF, size);
        QFETCH(int, fontPixels);
        Look look = Look::light();
        look.font.setPixelSize(fontPixels);
        for (const auto& [name, chart] : gallery()) {
            const Scene scene = chart->layOut(size, look, {});
            QVERIFY2(!labelsOf(scene).empty(), qPrintable(name));
            const QString fault = firstFault(scene);
            QVERIFY2(fault.isEmpty(), qPrintable(name + ": " + fault));
        }
    }

    void theUsualChartsFitThePanelWithoutScrolling() {
        const auto charts = gallery();
        for (const char* name : {"compare-6", "sweep", "sweep-cpu", "size", "timeline", "samples-21"}) {
            QCOMPARE(sceneOf(*charts.at(name)).size.height(), 190.0);
        }
    }

    void everyItemIsHitAtItsCentreAndReachedByTheArrows() {
        for (const auto& [name, chart] : gallery()) {
            const Scene scene = sceneOf(*chart);
            std::vector<const Scene::Item*> reached;
            for (const Scene::Item& item : scene.items) {
                QCOMPARE(scene.itemAt(item.area.center())->id, item.id);
                reached = {&item};
            }
            for (std::size_t i = 0; i < reached.size(); ++i) {
                for (const QPoint direction : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                    const Scene::Item* next = scene.neighbour(*reached[i], direction);
                    if (next && std::ranges::find(reached, next) == reached.end()) {
                        reached.push_back(next);
                    }
                }
            }
            QVERIFY2(reached.size() == scene.items.size(), qPrintable(name));
            QVERIFY(!scene.itemAt({1, 1}));
        }
    }

    void aSweepPutsWidthAcrossAndHeightDown() {
        const Scene scene = sceneOf(SweepChart(sweep()));
        const QSizeF cell = scene.find("1x1")->area.size();
        QCOMPARE(centreOf(scene, "32x4") - centreOf(scene, "1x1"),
                 QPointF(5 * cell.width(), 2 * cell.height()));
        QCOMPARE(std::ranges::count(scene.items, "64x1", &Scene::Item::id), 2);
        QCOMPARE(std::ranges::count(scene.items, "64x2", &Scene::Item::id), 1);
    }

    void aSweepMarksTheBestAndItsTies() {
        const SweepChart chart(sweep());
        const Scene scene = sceneOf(chart);
        QStringList marked;
        for (const QRectF& badge : areasOf(scene, QColor(0x10151E))) {
            marked << scene.itemAt(badge.center())->id;
        }
        QCOMPARE(marked, (QStringList{"256x1", "128x2"}));
        QVERIFY(textsOf(scene).contains("179 µs"));
        QCOMPARE(chart.sentence(),
                 "The fastest work-group is 256 × 1, at 179 µs, tied with 1 more. The slowest, "
                 "1 × 1, takes roughly 145× as long. The driver's choice: 1.50× as long.");
    }

    void aSweepExplainsEachKindOfCell() {
        const auto charts = gallery();
        const Scene scene = sceneOf(*charts.at("sweep-added"));
        QVERIFY(scene.find("256x1")->tooltip.endsWith("The best"));
        QVERIFY(scene.find("128x2")->tooltip.endsWith("256 × 1: tied"));
        QVERIFY(scene.find("64x64")->tooltip.endsWith("This device allows at most 1024."));
        QVERIFY(scene.find("1x256")->tooltip.contains("Roughly 3.04 ms"));
        QVERIFY(scene.find("driver")->tooltip.endsWith("1.50× as long"));
        QVERIFY(scene.find("24x8")->tooltip.startsWith("24 × 8: groups of 192"));
        QVERIFY(!textsOf(scene).filter("recorded").empty());
        QVERIFY(charts.at("sweep-half")->sentence().endsWith("Sizes not measured: 42."));
    }

    void imageSizesAreOnLogarithmicAxes() {
        const Scene scene = sceneOf(SizeChart(sizes()));
        const QPointF step = centreOf(scene, "host 1") - centreOf(scene, "host 0");
        QVERIFY(step.x() > 0 && step.y() < 0);
        QCOMPARE(centreOf(scene, "host 9") - centreOf(scene, "host 0"), 9 * step);
    }

    void theBreakEvenIsMarkedWhereTheCurvesCross() {
        const SizeChart chart(sizes());
        // 30,000 + 0.15 × pixels = 0.9 × pixels at 40,000, between the points 3 and 4.
        QVERIFY(chart.sentence().contains("beats plain C++ from about 41,000 pixels"));
        const Scene scene = sceneOf(chart);
        QColor wash = Look::light().accent;
        wash.setAlphaF(0.07F);
        const double x = areasOf(scene, wash).at(0).left();
        QVERIFY(x > centreOf(scene, "host 3").x() && x < centreOf(scene, "host 4").x());

        SizeSeries part = sizes();
        part.points.resize(3);
        QVERIFY(SizeChart(part).sentence().contains("does not beat"));
        QVERIFY(areasOf(sceneOf(SizeChart(part)), wash).empty());
        part.points = {sizes().points.back()};
        QVERIFY(SizeChart(part).sentence().contains("at every size"));
    }

    void aSweepOfTiesNamesNoWinner() {
        Sweep level = sweep();
        for (SweepCell& cell : level.cells) {
            cell.kernel = timing(1e5);
            cell.state = cell.state == ResultState::Dropped ? ResultState::Measured : cell.state;
        }
        QVERIFY(SweepChart(level).sentence().startsWith("No work-group size is clearly faster"));
    }

    void aTimelineZoomsToAShortKernel() {
        const TimelineChart chart(run("vector", 256, 90e3));
        QCOMPARE(chart.timeExtent(), (Range{0, 5.14e6}));
        QCOMPARE(chart.sentence(),
                 "Kernels take 1.8% of this run. From the first command queued to the last one done is 5.14 "
                 "ms: 90.0 µs in kernels, 5.00 ms moving data, and 50.0 µs in between.");
        const Scene scene = sceneOf(chart, {2.45e6, 2.72e6});
        const double third = (scene.timeScale->end - scene.timeScale->start) / 3;
        const QRectF kernel = areasOf(scene, Look::light().accent).at(0);
        QCOMPARE(kernel.left(), scene.timeScale->start + third);
        QCOMPARE(kernel.width(), third);
        QCOMPARE(scene.find("1")->tooltip,
                 "flip_h_vector: 90.0 µs\nQueued at 60.000 µs\nSubmitted at 2528.000 µs\n"
                 "Started at 2540.000 µs, after a wait of 2.48 ms\nEnded at 2630.000 µs");
        QVERIFY(areasOf(sceneOf(chart, {0, 1e6}), Look::light().accent).empty());
        QCOMPARE(firstFault(sceneOf(chart, {2'540'000, 2'540'020})), QString());
    }

    void samplesKeepTheirOrder() {
        const SamplesChart chart(Timing::of({300e3, 100e3, 200e3}), {}, "a");
        const Scene scene = sceneOf(chart);
        QCOMPARE(centreOf(scene, "1").x(), (centreOf(scene, "0").x() + centreOf(scene, "2").x()) / 2);
        QCOMPARE(centreOf(scene, "2").y(), (centreOf(scene, "0").y() + centreOf(scene, "1").y()) / 2);
        QVERIFY(centreOf(scene, "0").y() < centreOf(scene, "1").y());
        QCOMPARE(areasOf(scene, Look::light().text).at(0).center().y(), centreOf(scene, "2").y());
        QCOMPARE(chart.sentence(), "The 3 runs took from 100 µs to 300 µs, with a median of 200 µs. "
                                   "They are too few for an interval.");
    }

    void anOutlierAmongThousandsOfSamplesShows() {
        std::vector<double> samples(10'000, 1e6);
        samples[7'010] = 5e6;
        const Scene scene = sceneOf(SamplesChart(Timing::of(samples), {}, "a"));
        QCOMPARE(scene.find("7000")->tooltip, "Runs 7,001 to 7,025: from 1.00 ms to 5.00 ms");
        QVERIFY(scene.find("7000")->area.height() > 100);
    }
};

GRIDLENS_SUITE(ScenesTest, QApplication)
#include "scenes_test.moc"
