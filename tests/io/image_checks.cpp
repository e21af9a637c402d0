#include "tests/io/image_checks.hpp"

#include <QFile>

#include <sys/wait.h>
#include <unistd.h>

#include <random>

#include <cstring>

namespace gridlens::test {

HostImage noise(const ImageShape& shape, unsigned seed) {
    HostImage image(shape);
    std::mt19937 random(seed);
    withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
        const auto next = [&] {
            return shape.format.isFloat() ? static_cast<Sample>(static_cast<double>(random()) / 0x1p32)
                                          : static_cast<Sample>(random());
        };
        for (int row = 0; row < shape.height * shape.depth; ++row) {
            std::generate_n(image.writableRow<Sample>(row % shape.height, row / shape.height),
                            shape.rowBytes() / sizeof(Sample), next);
        }
    });
    return image;
}

HostImage imageOf(const char* format, const Values& values) {
    const PixelFormat parsed = parsePixelFormat(format);
    HostImage image({static_cast<int>(values.size()) / parsed.channels, 1, 1, parsed});
    withSampleType(parsed.type, [&]<typename Sample>(Sample) {
        std::ranges::transform(values, image.writableRow<Sample>(0),
                               [](double value) { return static_cast<Sample>(value); });
    });
    return image;
}

Values valuesOf(const HostImage& image) {
    const ImageShape& shape = image.shape();
    const int channels = shape.format.channels;
    Values values;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        for (int i = 0; i < shape.width * channels; ++i) {
            values << image.sample(i / channels, row % shape.height, row / shape.height, i % channels);
        }
    }
    return values;
}

QString describe(const HostImage& image) {
    return QString::fromStdString(image.shape().sizeText() + ' ' + image.shape().format.name())
        .replace(" × ", "x");
}

double largestDifference(const Values& first, const Values& second) {
    double largest = first.size() == second.size() ? 0 : qInf();
    for (qsizetype i = 0; i < std::min(first.size(), second.size()); ++i) {
        const double difference = std::abs(first[i] - second[i]);
        largest = std::max(largest, std::isnan(difference) ? qInf() : difference);
    }
    return largest;
}

QString textOf(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines << QString::fromStdString(message.english());
    }
    return lines.join('\n');
}

LoadedImage decoded(const QByteArray& file) {
    return decodeImage(file, "input");
}

QString failureOf(const std::function<void()>& work, ErrorKind kind) {
    try {
        work();
    } catch (const Error& error) {
        return error.kind() == kind ? error.what() : "";
    }
    return {};
}

QString refusalOf(const QByteArray& file) {
    return failureOf([&] { decoded(file); });
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write a test input");
    }
}

bool holdsInChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(work() ? 0 : 1);
        } catch (...) {
            _exit(2);
        }
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool giveUpRoot() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0);
}

std::shared_ptr<std::byte> SmallAllocator::allocate(std::size_t bytes) {
    ++requests;
    if (bytes > 4'000'000) {
        throw std::bad_alloc();
    }
    std::shared_ptr<std::byte> storage = heapAllocator().allocate(bytes);
    // Fresh pages are zero, which would hide a pixel that a decoder forgot.
    std::memset(storage.get(), 0xa5, bytes);
    last = storage.get();
    return storage;
}

} // namespace gridlens::test
