#pragma once

#include "app/io/images/image_file.hpp"

#include <QTest>

#include <functional>

namespace gridlens::test {

using Values = QList<double>;

inline constexpr PixelFormat gray8{1, SampleType::U8};
inline constexpr PixelFormat rgb8{3, SampleType::U8};
inline constexpr PixelFormat rgba8{4, SampleType::U8};

/// Seeded noise over the whole range; 0 to 1 for float.
HostImage noise(const ImageShape& shape, unsigned seed = 1);
/// One row of pixels.
HostImage imageOf(const char* format, const Values& values);

/// Every sample, in reading order.
Values valuesOf(const HostImage& image);
/// "3x2 rgb8", or "3x2x5 rgb8" for a stack.
QString describe(const HostImage& image);
double largestDifference(const Values& first, const Values& second);
QString textOf(const std::vector<Message>& messages);

LoadedImage decoded(const QByteArray& file);

inline Description withProfile(const QByteArray& profile) {
    return {.iccProfile = profile};
}

inline const SaveOptions lossy{.onLoss = OnLoss::Allow};

/// The sentence of the Error that `work` throws. It is empty if none, or one of another kind, is thrown.
QString failureOf(const std::function<void()>& work, ErrorKind kind = ErrorKind::File);
QString refusalOf(const QByteArray& file);

QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

/// Runs `work` in a forked process. Returns whether it gave true there.
bool holdsInChild(const std::function<bool()>& work);

/// For a child process, because no permission stops root. Returns whether it worked.
bool giveUpRoot();

/// Counts what is asked of it, and refuses more than a few megabytes.
struct SmallAllocator : HostAllocator {
    std::shared_ptr<std::byte> allocate(std::size_t bytes) override;

    int requests = 0;
    const std::byte* last = nullptr;
};

} // namespace gridlens::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& actualText = (text);                                                                  \
        QVERIFY2(actualText.contains(part), qPrintable("got: " + actualText));                               \
    } while (false)

#define COMPARE_IMAGE(image, description, ...)                                                               \
    do {                                                                                                     \
        const HostImage actualImage = (image);                                                               \
        QCOMPARE(describe(actualImage), description);                                                        \
        QCOMPARE(valuesOf(actualImage), (Values{__VA_ARGS__}));                                              \
    } while (false)
