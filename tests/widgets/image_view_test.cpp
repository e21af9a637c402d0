// The pixels that the view puts on the screen. It also runs at display scales of 1.5 and 2.
#include "app/widgets/image/image_view.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QSignalSpy>

#include <lcms2.h>

#include <cmath>
#include <set>

using namespace gridlens;
using namespace gridlens::check;

namespace {

SharedPicture picture(const QString& shape, const Samples& samples) {
    return makePicture(imageFrom(shape, samples));
}

QRgb gray(int level) {
    return qRgb(level, level, level);
}

/// A profile whose samples are proportional to light.
QByteArray linearProfile(bool colour) {
    cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
    const std::array curves{curve, curve, curve};
    const cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
    cmsHPROFILE profile = colour ? cmsCreateRGBProfile(cmsD50_xyY(), &primaries, curves.data())
                                 : cmsCreateGrayProfile(cmsD50_xyY(), curve);
    QByteArray bytes(4096, 0);
    auto size = static_cast<cmsUInt32Number>(bytes.size());
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    cmsFreeToneCurve(curve);
    return bytes.first(size);
}

} // namespace

class ImageViewTest : public QObject {
    Q_OBJECT

private:
    QImage screen() {
        return QTest::qWaitFor([this] { return !view_->isBusy(); }, 60'000) ? window_->grab().toImage()
                                                                            : QImage();
    }

    QPoint onScreen(ImageView::Side side, QPoint pixel) const {
        const QPointF point = view_->positionOf(side, pixel) * view_->devicePixelRatioF() +
                              (QPointF(view_->pos()) * view_->devicePixelRatioF()).toPoint();
        return {static_cast<int>(point.x()), static_cast<int>(point.y())};
    }

    QRgb shown(ImageView::Side side, QPoint pixel) { return screen().pixel(onScreen(side, pixel)); }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(view_, Qt::LeftButton, {}, from);
        QTest::mouseMove(view_, to);
        QTest::mouseRelease(view_, Qt::LeftButton, {}, to);
    }

    std::unique_ptr<QWidget> window_;
    ImageView* view_ = nullptr;

private Q_SLOTS:
    void init() {
        window_ = std::make_unique<QWidget>();
        view_ = new ImageView(window_.get());
        view_->setGeometry(3, 5, 501, 333); // odd, so that a scale of 1.5 puts it between screen pixels
        window_->resize(510, 340);
        window_->show();
        QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
    }

    void cleanup() { window_.reset(); }

    void showsEveryPixelSharply() {
        const HostImage image = noise("23x17:rgb8");
        view_->setPictures(makePicture(image), makePicture(image));
        for (const int scale : {1, 3}) {
            view_->zoomTo(scale);
            const QImage pixels = screen();
            const QPoint corner = onScreen(ImageView::Result, {0, 0}) - QPoint(scale / 2, scale / 2);
            for (int y = 0; y < 17 * scale; ++y) {
                for (int x = 0; x < 23 * scale; ++x) {
                    const std::uint8_t* rgb =
                        image.row<std::uint8_t>(y / scale) + std::ptrdiff_t{3} * (x / scale);
                    QCOMPARE(pixels.pixel(corner + QPoint(x, y)), qRgb(rgb[0], rgb[1], rgb[2]));
                }
            }
        }
    }

    void reducesFineLinesToFlatGray() {
        HostImage lines = noise("2999x2001:gray8");
        for (int y = 0; y < 2001; ++y) {
            for (int x = 0; x < 2999; ++x) {
                lines.writableRow<std::uint8_t>(y)[x] = x % 2 == 0 ? 255 : 0;
            }
        }
        view_->setPictures(makePicture(lines), nullptr);
        for (const double scale : {0.0, 0.3, 0.5}) {
            view_->zoomTo(scale);
            const QImage pixels = screen();
            for (int x = -60; x < 60; ++x) {
                QVERIFY(
                    std::abs(qGray(pixels.pixel(onScreen(ImageView::Input, {1500, 1000}) + QPoint(x, 0))) -
                             128) <= 1);
            }
        }
    }

    void everyLevelIsTheMeanOfItsSquare() {
        for (const char* shape : {"1501x1003x2:rgb8", "301x259x2:gray8"}) {
            const SharedPicture source = makePicture(noise(shape));
            const ImageShape& size = source->pixels.shape();
            DisplayLayer layer({source, source->values, 1});
            for (const int level : {3, 1, 8}) {
                layer.prepare(level, {});
                const QSize small = layer.size(level);
                for (const QPoint at : {QPoint(), QPoint(1, small.height() / 2),
                                        QPoint(small.width() - 1, small.height() - 1)}) {
                    const QRect square = QRect(at * (1 << level), QSize(1 << level, 1 << level)) &
                                         QRect(0, 0, size.width, size.height);
                    const Samples samples = samplesOf(
                        crop(source->pixels, {square.x(), square.y(), 1, square.width(), square.height()}));
                    std::array<double, 3> sums{};
                    for (qsizetype i = 0; i < samples.size(); ++i) {
                        sums.at(i % size.format.channels) += samples[i];
                    }
                    const auto mean = [&](int channel) {
                        return qRound(sums.at(channel % size.format.channels) /
                                      (square.width() * square.height()));
                    };
                    QRgb pixel = 0;
                    layer.read(level, at.x(), at.y(), {&pixel, 1});
                    QCOMPARE(pixel, qRgb(mean(0), mean(1), mean(2)));
                }
            }
        }
    }

    void showsTheFarEndOfAVeryWideImage() {
        HostImage wide = noise("70001x3:gray8");
        wide.writableRow<std::uint8_t>(1)[70000] = 201;
        view_->setPictures(makePicture(wide), nullptr);
        view_->zoomTo(4);
        drag({200, 100}, {-400'000, 100});
        QCOMPARE(shown(ImageView::Input, {70000, 1}), gray(201));
    }

    void panesShareZoomAndPan() {
        view_->setPictures(makePicture(noise("900x700:rgb8")), makePicture(noise("900x700:gray8")));
        const QPointF cursor = view_->positionOf(ImageView::Input, {400, 300});
        QWheelEvent wheel(cursor, cursor, {}, {0, 8 * 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view_, &wheel);
        QVERIFY(view_->scale() > 2);
        const QPointF before = view_->positionOf(ImageView::Result, {400, 300});
        QVERIFY((view_->positionOf(ImageView::Input, {400, 300}) - cursor).manhattanLength() <= 1);
        drag({100, 100}, {130, 80});
        QVERIFY((view_->positionOf(ImageView::Result, {400, 300}) - before - QPointF(30, -20))
                    .manhattanLength() <= 1);
        QTest::keyClick(view_, Qt::Key_Right);
        QVERIFY(view_->positionOf(ImageView::Result, {400, 300}).x() < before.x());
    }

    void wipesBetweenInputAndResult() {
        view_->setPictures(picture("4x1:gray8", Samples(4, 10)), picture("4x1:gray8", Samples(4, 200)));
        view_->setMode(ImageView::Mode::Wipe);
        QCOMPARE(shown(ImageView::Result, {1, 0}), gray(10));
        QCOMPARE(shown(ImageView::Result, {2, 0}), gray(200));
        drag(view_->rect().center(), {view_->width() - 5, 100});
        QCOMPARE(shown(ImageView::Result, {3, 0}), gray(10));
    }

    void showsTheDifference() {
        view_->setPictures(picture("2x1:rgb8", {10, 20, 30, 5, 5, 5}),
                           picture("2x1:rgb8", {13, 20, 25, 5, 5, 5}));
        view_->setMode(ImageView::Mode::Difference);
        QCOMPARE(shown(ImageView::Result, {0, 0}), qRgb(3, 0, 5));
        view_->setDisplay({.amplification = 16});
        QCOMPARE(shown(ImageView::Result, {0, 0}), qRgb(48, 0, 80));
        QCOMPARE(shown(ImageView::Result, {1, 0}), gray(0));
        view_->setPictures(picture("2x1:gray16", {0, 400}), picture("2x1:gray16", {0, 600}));
        view_->setDisplay({{DisplayRange::Mode::Data}});
        QCOMPARE(shown(ImageView::Result, {1, 0}), gray(85));
    }

    void putsACheckerboardUnderTransparency() {
        view_->setPictures(picture("2x1:rgba8", {255, 0, 0, 0, 0, 0, 255, 255}), nullptr);
        const QImage pixels = screen();
        std::set<QRgb> seen;
        for (int x = -20; x < 20; ++x) {
            seen.insert(pixels.pixel(onScreen(ImageView::Input, {0, 0}) + QPoint(x, 0)));
        }
        QCOMPARE(seen, (std::set{gray(204), gray(255)}));
        QCOMPARE(shown(ImageView::Input, {1, 0}), qRgb(0, 0, 255));
    }

    void appliesTheDisplayRange() {
        view_->setPictures(picture("3x1:gray16", {1000, 1200, 60000}), nullptr);
        QCOMPARE(shown(ImageView::Input, {1, 0}), gray(5));
        view_->setPictures(picture("3x1:gray16", {1000, 1200, 2020}), nullptr);
        view_->setDisplay({{DisplayRange::Mode::Data}});
        QCOMPARE(shown(ImageView::Input, {1, 0}), gray(50));
        view_->setDisplay({{DisplayRange::Mode::Custom, {1100, 1355}}});
        QCOMPARE(shown(ImageView::Input, {1, 0}), gray(100));

        view_->setDisplay({});
        view_->setPictures(picture("2x1:gray32f", {0.2, NAN}), picture("2x1:gray32f", {0.4, 7}));
        QCOMPARE(shown(ImageView::Input, {1, 0}), DisplayLayer::notANumber);
        QCOMPARE(shown(ImageView::Result, {0, 0}), gray(102));
        view_->setPictures(picture("3x1:gray32f", {-1000, -200, 3000}), nullptr);
        QCOMPARE(shown(ImageView::Input, {1, 0}), gray(51));
    }

    void usesTheColourProfile() {
        // A light level of 55/255 is 128 in sRGB.
        view_->setPictures(
            makePicture(imageFrom("1x1:gray8", {55}), {.iccProfile = linearProfile(false)}),
            makePicture(imageFrom("1x1:rgb8", {55, 55, 55}), {.iccProfile = linearProfile(true)}));
        QVERIFY(std::abs(qGreen(shown(ImageView::Input, {0, 0})) - 128) <= 1);
        QVERIFY(std::abs(qRed(shown(ImageView::Result, {0, 0})) - 128) <= 1);
    }

    void theDescriptionDecidesHowValuesShow() {
        const auto show = [&](const char* shape, const Samples& values, const Description& description) {
            const SharedPicture described = makePicture(imageFrom(shape, values), description);
            view_->setPictures(described, described);
            return shown(ImageView::Input, {1, 0});
        };
        DisplayTable green{};
        std::iota(green.begin() + 256, green.begin() + 512, std::uint8_t{0});
        QCOMPARE(show("2x1:gray8", {0, 90}, {.displayTables = {green}}), qRgb(0, 90, 0));
        QCOMPARE(show("3x1:gray16", {100, 300, 1120}, {}), gray(50));
        QCOMPARE(show("3x1:gray16", {100, 300, 1120}, {.displayRanges = {{0, 765}}}), gray(100));
        QCOMPARE(show("3x1:gray32f", {-9999, 100, 255}, {.noData = -9999}), gray(0));
    }

    void stacksOfUnequalDepthMoveTogether() {
        const SharedPicture few = picture("1x1x3:gray8", {10, 20, 30});
        const SharedPicture many = picture("1x1x7:gray8", {101, 102, 103, 104, 105, 106, 107});
        QSignalSpy readout(view_, &ImageView::readoutChanged);
        for (const auto& [slice, ofFew, ofMany] :
             {std::tuple(0, 10, 101), std::tuple(3, 20, 104), std::tuple(6, 30, 107)}) {
            view_->setDisplay({.slice = slice});
            view_->setPictures(many, few);
            QCOMPARE(shown(ImageView::Input, {}), gray(ofMany));
            QCOMPARE(shown(ImageView::Result, {}), gray(ofFew));
            QCOMPARE(view_->slice(), slice / 3);
            view_->setPictures(few, many);
            QCOMPARE(shown(ImageView::Input, {}), gray(ofFew));
            QCOMPARE(shown(ImageView::Result, {}), gray(ofMany));
            QTest::mouseMove(window_->windowHandle(),
                             view_->pos() + view_->positionOf(ImageView::Result, {}).toPoint());
            QCOMPARE(readout.last().at(0).toString().simplified(),
                     QString("(0, 0) Input %1 Result %2").arg(ofFew).arg(ofMany));
        }
        view_->setMode(ImageView::Mode::Wipe);
        const QImage wiped = screen();
        QCOMPARE(wiped.pixel(onScreen(ImageView::Input, {}) + QPoint(-25, 25)), gray(30));
        QCOMPARE(wiped.pixel(onScreen(ImageView::Input, {}) + QPoint(25, 25)), gray(107));
        view_->setMode(ImageView::Mode::Difference);
        QVERIFY(!screen().isNull() && !view_->drawnResult());
        QCOMPARE(readout.last().at(0).toString(), "");
    }

    void readsOutThePixelUnderTheCursor() {
        view_->setPictures(picture("2x1x2:gray16", {1, 2, 3, 60000}),
                           picture("2x1x2:gray32f", {1, 2, 3, 0.25}));
        view_->setDisplay({.slice = 1});
        QSignalSpy readout(view_, &ImageView::readoutChanged);
        QTest::mouseMove(window_->windowHandle(),
                         view_->pos() + view_->positionOf(ImageView::Result, {1, 0}).toPoint());
        QCOMPARE(readout.last().at(0).toString().simplified(), "(1, 0) Input 60000 Result 0.25");
        QTest::mouseMove(window_->windowHandle(), view_->pos() + QPoint(2, 2));
        QCOMPARE(readout.last().at(0).toString(), "");
    }
};

GRIDLENS_SUITE(ImageViewTest, QApplication)
#include "image_view_test.moc"
