// The readers that Gridlens has written itself, on random valid files and on mutations of them.
#include "tests/io/file_builders.hpp"
#include "tests/io/image_checks.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/suite.hpp"

#include <bit>
#include <cmath>

using namespace gridlens;
using namespace gridlens::test;
using check::Dice;

namespace {

struct Example {
    QByteArray file;
    Values values;
};

/// Numbers of `bits` bits, the first in the high bits of a byte, padded to a multiple of `padding` bytes.
QByteArray packed(const QList<int>& numbers, int bits, int padding) {
    QByteArray bytes(divideUp<qsizetype>(numbers.size() * bits, 8LL * padding) * padding, '\0');
    for (int i = 0; i < numbers.size(); ++i) {
        char& byte = bytes[i * bits / 8];
        byte = static_cast<char>(byte | numbers[i] << (8 - bits - i * bits % 8));
    }
    return bytes;
}

/// With stretches of equal ones, for the run-length and string coders.
QList<int> anyIndices(Dice& dice, int count, int limit) {
    QList<int> indices;
    while (indices.size() < count) {
        const int index = dice.between(0, limit - 1);
        indices << QList<int>(dice.oneIn(3) ? dice.between(2, 9) : 1, index);
    }
    return indices.first(count);
}

/// Entry i of every palette here. None is gray, so that the image is RGB.
Values colourOf(int index) {
    return {static_cast<double>(index), 255.0 - index, 7};
}

QByteArray bmpRuns(Dice& dice, QList<int> row, int bits) {
    QByteArray runs;
    while (!row.isEmpty()) {
        qsizetype length = std::ranges::find_if(row, [&](int each) { return each != row[0]; }) - row.begin();
        if (row.size() >= 3 && dice.oneIn(2)) {
            length = dice.between(3, static_cast<int>(row.size()));
            runs += hex("00") + little(length, 1) + packed(row.first(length), bits, 2);
        } else {
            runs += little(length, 1) + packed(QList<int>(8 / bits, row[0]), bits, 1);
        }
        row.remove(0, length);
    }
    return runs + hex("0000");
}

Example indexedBmp(Dice& dice) {
    BmpFile bmp{dice.between(1, 40), dice.between(1, 6), dice.pick({1, 4, 8})};
    const bool runs = bmp.bits > 1 && dice.oneIn(2);
    bmp.compression = runs ? 8 / bmp.bits : 0;
    for (int index = 0; index < 1 << bmp.bits; ++index) {
        bmp.table += little(7 | (255 - index) << 8 | index << 16, 4);
    }
    Values values;
    for (int y = 0; y < bmp.height; ++y) {
        const QList<int> row = anyIndices(dice, bmp.width, 1 << bmp.bits);
        bmp.pixels.prepend(runs ? bmpRuns(dice, row, bmp.bits) : packed(row, bmp.bits, 4));
        for (const int index : row) {
            values << colourOf(index);
        }
    }
    bmp.pixels += runs ? hex("0001") : QByteArray();
    return {bmp.bytes(), values};
}

Example maskedBmp(Dice& dice) {
    const int height = dice.between(1, 6);
    BmpFile bmp{dice.between(1, 9), -height, dice.pick({16, 32}), {}, {}, 3};
    std::array<int, 3> widths{};
    std::array<int, 3> shifts{};
    for (int channel = 0, used = 0; channel < 3; used += widths.at(channel++)) {
        widths.at(channel) = dice.between(1, bmp.bits / 3);
        shifts.at(channel) = used;
        bmp.table += little(((1ULL << widths.at(channel)) - 1) << used, 4);
    }
    const double white = std::ranges::max(widths) > 8 ? 65535 : 255;
    Values values;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < bmp.width; ++x) {
            const std::uint64_t pixel = dice.bits();
            bmp.pixels += little(pixel, bmp.bits / 8);
            for (int channel = 0; channel < 3; ++channel) {
                const int most = (1 << widths.at(channel)) - 1;
                values << std::round(static_cast<double>(pixel >> shifts.at(channel) & most) * white / most);
            }
        }
        bmp.pixels += QByteArray(bmp.pixels.size() % 4, '\0');
    }
    return {bmp.bytes(), values};
}

/// When its table is full, a coder may clear it or go on without new strings.
QByteArray gifCodes(const QList<int>& indices, int rootBits, bool clearsWhenFull) {
    const int clear = 1 << rootBits;
    std::map<std::pair<int, int>, int> strings;
    QByteArray bytes;
    std::uint32_t pending = 0;
    int pendingBits = 0;
    const auto nextCode = [&] { return clear + 2 + static_cast<int>(strings.size()); };
    const auto put = [&](int code) {
        pending |= code << pendingBits;
        pendingBits += static_cast<int>(std::bit_width(static_cast<unsigned>(nextCode() - 1)));
        for (; pendingBits >= 8; pendingBits -= 8, pending >>= 8) {
            bytes += little(pending, 1);
        }
    };
    put(clear);
    int prefix = indices[0];
    for (const int index : indices.mid(1)) {
        if (const auto found = strings.find({prefix, index}); found != strings.end()) {
            prefix = found->second;
            continue;
        }
        put(prefix);
        if (nextCode() < 4096) {
            strings.emplace(std::pair(prefix, index), nextCode());
        } else if (clearsWhenFull) {
            put(clear);
            strings.clear();
        }
        prefix = index;
    }
    put(prefix);
    if (nextCode() < 4096) {
        strings.emplace(std::pair(prefix, -1),
                        nextCode()); // the reader widens its codes as if one were added
    }
    put(clear + 1);
    return bytes + little(pending, 1);
}

Example gif(Dice& dice) {
    const int width = dice.oneIn(30) ? 900 : dice.between(1, 30);
    const int height = dice.between(1, 20);
    const int bits = dice.between(2, 8);
    const bool interlaced = dice.oneIn(2);
    const QList<int> indices = anyIndices(dice, width * height, 1 << bits);
    QList<int> stored;
    using Passes = QList<std::pair<int, int>>;
    for (const auto& [first, stride] : interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (qsizetype y = first; y < height; y += stride) {
            stored << indices.mid(y * width, width);
        }
    }
    const QByteArray size = little(width, 2) + little(height, 2);
    Example example{"GIF89a" + size + little(0x80 + bits - 1, 3)};
    for (int index = 0; index < 1 << bits; ++index) {
        example.file += little(index | (255 - index) << 8 | 7 << 16, 3);
    }
    example.file += ',' + little(0, 4) + size + little(interlaced ? 0x40 : 0, 1) + little(bits, 1);
    for (QByteArray codes = gifCodes(stored, bits, dice.oneIn(2)); !codes.isEmpty();) {
        const QByteArray block = codes.left(dice.between(1, 255));
        example.file += little(block.size(), 1) + block;
        codes.remove(0, block.size());
    }
    example.file += hex("00 3b");
    for (const int index : indices) {
        example.values << colourOf(index);
    }
    return example;
}

QByteArray anyGap(Dice& dice) {
    return dice.pick({" ", "\n", "\t", "\r\n", "  \n ", " # 12 a comment\n", "#\n"});
}

QByteArray pnmHeader(Dice& dice, const QByteArrayList& words) {
    QByteArray header = words[0];
    for (const QByteArray& word : words.mid(1)) {
        header += anyGap(dice) + word;
    }
    return header + '\n';
}

Example pnm(Dice& dice) {
    const int kind = dice.between(1, 6);
    const bool bitmap = kind % 3 == 1;
    const int width = dice.between(1, 19);
    const int height = dice.between(1, 5);
    const int most = bitmap ? 1 : dice.pick({255, 256, 65535, dice.between(1, 255), dice.between(1, 65535)});
    const QString words = QString("P%1 %2 %3 %4").arg(kind).arg(width).arg(height).arg(most);
    Example example{pnmHeader(dice, words.toUtf8().split(' ').first(bitmap ? 3 : 4))};
    const double white = most > 255 ? 65535 : 255;
    for (int y = 0; y < height; ++y) {
        const QList<int> row = anyIndices(dice, width * (kind % 3 == 0 ? 3 : 1), most + 1);
        for (const int value : row) {
            example.values << std::round((bitmap ? 1 - value : value) * white / most);
            if (kind <= 3) {
                example.file += QByteArray::number(value) + anyGap(dice);
            } else if (!bitmap) {
                example.file += big(value, most > 255 ? 2 : 1);
            }
        }
        example.file += kind == 4 ? packed(row, 1, 1) : QByteArray();
    }
    return example;
}

Example pfm(Dice& dice) {
    const int channels = dice.pick({1, 3});
    const int width = dice.between(1, 9);
    const int height = dice.between(1, 5);
    const QByteArray scale = dice.pick({"1", "-1.0", "-2.5e3", "0.004"});
    Example example;
    for (int y = 0; y < height; ++y) {
        QByteArray row;
        for (int i = 0; i < width * channels; ++i) {
            const auto significand = static_cast<float>(dice.between(-9'999'999, 9'999'999));
            const float value = std::ldexp(significand, dice.between(-140, 100));
            example.values << value;
            row += (scale.startsWith('-') ? little : big)(std::bit_cast<std::uint32_t>(value), 4);
        }
        example.file.prepend(row);
    }
    example.file.prepend(pnmHeader(
        dice, {channels == 1 ? "Pf" : "PF", QByteArray::number(width), QByteArray::number(height), scale}));
    return example;
}

void checkReader(Example (*makeExample)(Dice&)) {
    Dice dice;
    SmallAllocator allocator;
    for (int round = 0; round < 500; ++round) {
        const Example example = makeExample(dice);
        QCOMPARE(refusalOf(example.file), "");
        QVERIFY2(valuesOf(decoded(example.file).pixels) == example.values, example.file.left(400).toHex());
        for (int mutation = 0; mutation < 5; ++mutation) {
            const QByteArray damaged = QByteArray::fromStdString(dice.mutated(example.file.toStdString()));
            try {
                QVERIFY(!decodeImage(damaged, "input", allocator).pixels.isNull());
            } catch (const Error& error) {
                QVERIFY2(error.kind() == ErrorKind::File || error.kind() == ErrorKind::Memory, error.what());
                QVERIFY2(!QString(error.what()).contains("Unexpected"), error.what());
            }
        }
    }
}

} // namespace

class ImagePropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bmpWithAPalette() { checkReader(indexedBmp); }
    void bmpWithMasks() { checkReader(maskedBmp); }
    void gifStrings() { checkReader(gif); }
    void pnmOfEveryKind() { checkReader(pnm); }
    void pfmInEitherByteOrder() { checkReader(pfm); }
};

GRIDLENS_SUITE(ImagePropertiesTest, NoApplication)
#include "image_properties_test.moc"
