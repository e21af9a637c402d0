#include "app/widgets/axis.hpp"
#include "app/widgets/bar_chart.hpp"

#include <QTest>

using namespace gridlens;

namespace {

Timing exactly(double nanoseconds) {
    return {nanoseconds, nanoseconds, nanoseconds, 21};
}

/// The longest horizontal run of a colour.
int longestRun(const QImage& image, const QColor& colour) {
    int longest = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, run = 0; x < image.width(); ++x) {
            run = image.pixel(x, y) == colour.rgb() ? run + 1 : 0;
            longest = std::max(longest, run);
        }
    }
    return longest;
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void axesHaveRoundTicksInOneUnit() {
        const Axis axis = Axis::covering(809'000, 10);
        QCOMPARE(axis.ticks().size(), 10U);
        QCOMPARE(axis.timeLabel(axis.ticks().at(1)), "100");
        QCOMPARE(axis.timeLabel(axis.end), "900 µs");
        const Axis coarse = Axis::covering(1.3e6, 4);
        QCOMPARE(coarse.timeLabel(coarse.step), "0.5");
        QCOMPARE(coarse.timeLabel(coarse.end), "1.5 ms");
    }

    void comparesEachBarWithTheLatest() {
        BarChart chart;
        chart.setBars({{"a", exactly(809'000)},
                       {"b", exactly(89'500)},
                       {"c", exactly(181'000)},
                       {"d", exactly(179'000)}},
                      91'000);
        QCOMPARE(chart.annotation(0).simplified(), "809 µs 4.52× as long");
        QCOMPARE(chart.annotation(1).simplified(), "89.5 µs 2.00× as fast");
        QCOMPARE(chart.annotation(2).simplified(), "181 µs tied");
        QCOMPARE(chart.annotation(3).simplified(), "179 µs latest run");
    }

    void barsAreToScaleAndTheLatestIsInView() {
        BarChart chart;
        chart.resize(900, 150);
        chart.show();
        const auto latestLength = [&](double time) {
            std::vector<BarChart::Bar> bars(30, {"earlier run", exactly(800'000)});
            bars.push_back({"latest", exactly(time)});
            chart.setBars(bars, 0);
            return longestRun(chart.grab().toImage(),
                              chart.palette().color(QPalette::Active, QPalette::Highlight));
        };
        const int shorter = latestLength(200'000);
        QVERIFY(shorter > 100);
        QVERIFY(std::abs(latestLength(400'000) - 2 * shorter) <= 3);
    }
};

QTEST_MAIN(ChartTest)
#include "chart_test.moc"
