// NumPy's .npy and CSV: the values alone, for other programs to compute with.
#include "app/io/images/codec/canvas.hpp"
#include "app/io/images/codec/codec.hpp"
#include "gpu/base/text.hpp"

#include <QRegularExpression>

#include <bit>
#include <charconv>

#include <cstring>

namespace gridlens::io {
namespace {

constexpr std::string_view npyMagic = "\x93NUMPY";
constexpr char hostOrderSign = std::endian::native == std::endian::little ? '<' : '>';

struct NpyHeader {
    NumberKind kind; ///< its letter is 'b' for booleans
    bool isSwapped = false;
    bool isFortran = false; ///< the first index runs fastest
    std::vector<std::int64_t> sizes;
};

NpyHeader readNpyHeader(ByteSource& source) {
    source.skip(npyMagic.size());
    const int version = source.littleEndian<std::uint16_t>() & 0xff;
    const std::uint32_t length =
        version == 1 ? source.littleEndian<std::uint16_t>() : source.littleEndian<std::uint32_t>();
    if (length > UINT16_MAX) {
        throw damagedHeader();
    }
    const QString text = source.read(length).replace('"', '\'');
    const QRegularExpressionMatch shape = QRegularExpression(R"('shape'\s*:\s*\(([\dL, ]*)\))").match(text);
    const QRegularExpressionMatch type =
        QRegularExpression(R"('descr'\s*:\s*'([<>|=]?)([buif])([1248])')").match(text);
    if (!shape.hasMatch()) {
        throw damagedHeader();
    }
    NpyHeader header{.isFortran = text.contains(QRegularExpression(R"('fortran_order'\s*:\s*True)"))};
    if (type.hasMatch()) {
        header.kind = {type.captured(2).front().toLatin1(), type.captured(3).toInt()};
        header.isSwapped = type.captured(1) == (hostOrderSign == '<' ? ">" : "<");
    }
    const bool isOdd =
        (header.kind.letter == 'b' && header.kind.bytes > 1) || header.kind == NumberKind{'f', 1};
    if (!type.hasMatch() || isOdd) {
        throw unsupported(
            Message(GRIDLENS_TEXT("an array of anything but booleans, integers and real numbers")));
    }
    for (const QString& size : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        header.sizes.push_back(parseInteger(size.toStdString()).value_or(INT64_MAX));
    }
    return header;
}

/// An array's image shape. A last index of size 1, 3 or 4 after two others runs over the channels. Indices
/// before the rows are a stack's axes.
ImageShape shapeOfArray(std::vector<std::int64_t> sizes, NumberKind kind, Description& description) {
    PixelFormat format{1, kind.bytes == 1 ? SampleType::U8 : SampleType::U16};
    description.storedType = storedTypeOf(kind);
    if (description.storedType || kind.letter == 'f') {
        format.type = SampleType::F32;
    }
    if (sizes.size() > 2 && (sizes.back() == 1 || sizes.back() == 3 || sizes.back() == 4)) {
        format.channels = static_cast<int>(sizes.back());
        sizes.pop_back();
    }
    std::ranges::reverse(sizes);
    sizes.resize(std::max<std::size_t>(sizes.size(), 2), 1);
    ImageShape shape = claimedShape(sizes[0], sizes[1], format);
    for (std::size_t axis = 2; axis < sizes.size(); ++axis) {
        const int size = checkedShape(shape.width, shape.height, sizes[axis], format).depth;
        shape = checkedShape(shape.width, shape.height, std::int64_t{shape.depth} * size, format);
        if (sizes.size() > 3) {
            description.axes.push_back({StackAxis::unnamed, size});
        }
    }
    return shape;
}

/// Gives the values of an array in Fortran's order one after the other in C's order.
class FortranWalk {
public:
    FortranWalk(ByteSource& source, const NpyHeader& header, std::uint64_t bytes)
        : header_(header), values_(source.read(bytes)), index_(header.sizes.size()) {
        for (std::int64_t stride = header.kind.bytes; const std::int64_t size : header.sizes) {
            strides_.push_back(std::exchange(stride, stride * size));
        }
    }

    void read(Bytes& row) {
        for (std::size_t done = 0; done < row.size(); done += header_.kind.bytes) {
            std::memcpy(&row[done], values_.constData() + offset_, header_.kind.bytes);
            for (std::size_t axis = index_.size(); axis-- > 0;) {
                offset_ += strides_[axis];
                if (++index_[axis] < header_.sizes[axis]) {
                    break;
                }
                offset_ -= strides_[axis] * std::exchange(index_[axis], 0);
            }
        }
    }

private:
    const NpyHeader& header_;
    QByteArray values_;
    std::vector<std::int64_t> index_;
    std::vector<std::int64_t> strides_;
    std::int64_t offset_ = 0;
};

Decoded decodeNpy(const DecodeJob& job) {
    const NpyHeader header = readNpyHeader(job.source);
    constexpr std::size_t mostDimensions = 32;
    if (header.sizes.size() > mostDimensions) {
        throw damagedHeader();
    }
    Decoded image;
    const ImageShape shape = shapeOfArray(header.sizes, header.kind, image.description);
    const std::size_t samples = shape.rowBytes() / shape.format.sampleBytes();
    const std::size_t bytes = header.kind.bytes;
    job.source.require(samples * bytes * shape.height * shape.depth);
    std::optional<FortranWalk> walk;
    if (header.isFortran) {
        walk.emplace(job.source, header, samples * bytes * shape.height * shape.depth);
    }

    Canvas canvas(shape, {}, job.allocator, job.progress);
    Bytes row = checkedBuffer(samples * bytes);
    const std::optional<StoredType> type = image.description.storedType;
    std::vector<float> floats(type ? samples : 0);
    for (int index = 0; index < shape.height * shape.depth; ++index) {
        walk ? walk->read(row) : job.source.read(row.data(), row.size());
        for (std::size_t i = 0; header.isSwapped && i < samples; ++i) {
            std::reverse(&row[i * bytes], &row[i * bytes] + bytes);
        }
        if (header.kind.letter == 'b') {
            std::ranges::replace_if(row, std::identity(), 255);
        } else if (type) {
            withStoredType(*type, [&]<typename Number>(Number) {
                const auto* numbers = reinterpret_cast<const Number*>(row.data());
                std::transform(numbers, numbers + samples, floats.begin(), std::ref(image.narrowing));
            });
        }
        canvas.startSlice(index / shape.height, {});
        canvas.putRow(type ? static_cast<const void*>(floats.data()) : row.data(), index % shape.height);
    }
    image.pixels = canvas.image();
    if (header.kind.letter == 'b') {
        image.notes.emplace_back(GRIDLENS_TEXT("The booleans were opened as 8-bit values: 0 and 255."));
    }
    return image;
}

void encodeNpy(EncodeJob& job) {
    const ImageShape& shape = job.rows.shape();
    std::vector<StackAxis>& axes = job.description.axes;
    std::vector<std::string> sizes{std::to_string(shape.height), std::to_string(shape.width)};
    for (const StackAxis& axis :
         axes.empty() && shape.depth > 1 ? std::vector{StackAxis{.size = shape.depth}} : axes) {
        sizes.insert(sizes.begin(), std::to_string(axis.size));
    }
    // A narrow gray stack needs its channel index, or its columns would be read as channels.
    if (shape.format.channels > 1 || (sizes.size() > 2 && shape.width <= 4 && shape.width != 2)) {
        sizes.push_back(std::to_string(shape.format.channels));
    }
    std::erase_if(axes, [](const StackAxis& axis) { return axis.letter == StackAxis::unnamed; });

    const NumberKind kind = job.rows.numberKind();
    std::string header = std::string("{'descr': '") + (kind.bytes == 1 ? '|' : hostOrderSign) + kind.letter +
                         std::to_string(kind.bytes) + "', 'fortran_order': False, 'shape': (" +
                         join(sizes, ", ") + "), }";
    constexpr std::size_t leadBytes = npyMagic.size() + 4;
    header.resize(roundUp(leadBytes + header.size() + 1, 64) - leadBytes, ' ');
    header.back() = '\n';
    job.sink.write(npyMagic);
    job.sink.littleEndian<std::uint16_t>(1); // version 1.0
    job.sink.littleEndian<std::uint16_t>(header.size());
    job.sink.write(header);
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        job.sink.write(job.rows.row(row % shape.height, row / shape.height), job.rows.rowBytes());
    }
}

void encodeCsv(EncodeJob& job) {
    constexpr std::size_t mostPixels = 1 << 20;
    const ImageShape& shape = job.rows.shape();
    if (static_cast<std::size_t>(shape.width) * shape.height > mostPixels) {
        throw fileError(
            Message(GRIDLENS_TEXT("CSV is for images of up to %1 pixels, and this one is %2. The ending "
                                  ".npy takes any size."),
                    formatCount(mostPixels), shape.sizeText()));
    }
    const int samples = shape.width * shape.format.channels;
    for (int y = 0; y < shape.height; ++y) {
        withSampleType(shape.format.type, [&]<typename Sample>(Sample) {
            const auto* row = reinterpret_cast<const Sample*>(job.rows.row(y));
            for (int i = 0; i < samples; ++i) {
                char text[32] = {};
                char* end = std::to_chars(text, std::end(text) - 1, row[i]).ptr;
                *end++ = i + 1 < samples ? ',' : '\n';
                job.sink.write(text, end - text);
            }
        });
    }
}

PixelFormat sameFormat(PixelFormat format, std::string_view /*ending*/) {
    return format;
}

} // namespace

Codec npyCodec() {
    return {.name = "NumPy",
            .endings = {"npy"},
            .recognises = [](std::string_view start) { return start.starts_with(npyMagic); },
            .decode = decodeNpy,
            .storedFormat = sameFormat,
            .encode = encodeNpy,
            .holdsStacks = true,
            .holdsType = [](StoredType) { return true; }};
}

Codec csvCodec() {
    return {.name = "CSV", .endings = {"csv"}, .storedFormat = sameFormat, .encode = encodeCsv};
}

} // namespace gridlens::io
