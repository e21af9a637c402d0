#include "app/charts/scale.hpp"
#include "tests/support/suite.hpp"

#include <QTest>

using namespace gridlens;

namespace {

QString textsOf(const Scale& scale, double room) {
    QStringList labels;
    for (const double tick : scale.ticks(room)) {
        labels << scale.timeLabel(tick, room);
    }
    return labels.join(", ");
}

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linearTicksAreRoundAndInOneUnit() {
        QCOMPARE(textsOf(Scale::covering(Spacing::Linear, {0, 1.3e6}, 0, 280, 70), 70),
                 "0, 0.5 ms, 1.0 ms, 1.5 ms");
        QCOMPARE(textsOf({Spacing::Linear, {0, 809e3}, 0, 400}, 70), "0, 200 µs, 400 µs, 600 µs, 800 µs");
    }

    void zoomedTicksKeepTheDigitsThatDiffer() {
        QCOMPARE(textsOf({Spacing::Linear, {2'540'050, 2'540'350}, 0, 300}, 70),
                 "2.5401 ms, 2.5402 ms, 2.5403 ms");
    }

    void logarithmicTicksThinOutWithTheRoom() {
        const auto labels = [](double length) {
            return textsOf(Scale::covering(Spacing::Logarithmic, {130e3, 8e6}, 0, length, 70), 70);
        };
        QCOMPARE(labels(600), "100 µs, 200 µs, 500 µs, 1 ms, 2 ms, 5 ms, 10 ms");
        QCOMPARE(labels(200), "100 µs, 1 ms, 10 ms");
        QCOMPARE(labels(100), "100 µs, 10 ms");
    }

    void placesAndValuesAreInverse() {
        const Scale linear{Spacing::Linear, {100, 300}, 10, 110};
        QCOMPARE(linear.place(150), 35.0);
        QCOMPARE(linear.valueAt(35), 150.0);
        QCOMPARE(linear.place(1e9), 110.0);
        const Scale upwards{Spacing::Logarithmic, {10, 1000}, 200, 100};
        QCOMPARE(upwards.place(100), 150.0);
        QCOMPARE(upwards.valueAt(150), 100.0);
        QCOMPARE(upwards.place(0), 200.0);
    }

    void degenerateValuesStillGiveAnAxis() {
        for (const Spacing spacing : {Spacing::Linear, Spacing::Logarithmic}) {
            for (const Range& values :
                 {Range{}, {0, 0}, {5, 5}, {1000, 1000}, {1, 1e18}, {1e18, 1e18 + 128}}) {
                const Scale scale = Scale::covering(spacing, values, 0, 500, 70);
                const std::vector<double> ticks = scale.ticks(70);
                QVERIFY(ticks.size() >= 2 && ticks.size() <= 10);
                QVERIFY(scale.place(ticks.front()) < scale.place(ticks.back()));
            }
        }
    }

    void rangesZoomAroundAnAnchorAndStayInside() {
        QCOMPARE((Range{0, 100}.zoomed(4, 20)), (Range{15, 40}));
        QCOMPARE((Range{90, 120}.keptInside({0, 100})), (Range{70, 100}));
        QCOMPARE((Range{-5, 10}.keptInside({0, 100})), (Range{0, 15}));
        QCOMPARE((Range{-5, 200}.keptInside({0, 100})), (Range{0, 100}));
    }
};

GRIDLENS_SUITE(ScaleTest, NoApplication)
#include "scale_test.moc"
