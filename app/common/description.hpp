#pragma once

#include "gpu/base/message.hpp"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

namespace gridlens {

/// One direction in which the slices of a stack run.
struct StackAxis {
    static constexpr char channel = 'C';
    static constexpr char depth = 'Z';
    static constexpr char time = 'T';
    static constexpr char unnamed = 'Q';

    char letter = depth;
    int size = 1;

    bool operator==(const StackAxis&) const = default;
};

/// The size of one pixel, on paper or in the world, and the distance between slices along z.
struct PixelSize {
    double x = 1;
    double y = 1;
    double z = 0; ///< 0 if unknown
    QString unit; ///< "inch", "cm", "µm"; empty if only the proportions are known

    bool operator==(const PixelSize&) const = default;
};

/// ImageJ's function from a stored value to the quantity that was measured.
struct Calibration {
    static constexpr int straightLine = 0; ///< the first coefficient, plus the second times the value

    int function = straightLine;
    std::vector<double> coefficients;
    QString unit;

    bool isStraightLine() const { return function == straightLine && coefficients.size() >= 2; }
};

/// A range of sample values, in stored units.
struct ValueRange {
    double low = 0;
    double high = 1;

    bool operator==(const ValueRange&) const = default;
};

/// The colours in which gray values are shown, from black to white: 256 reds, 256 greens and 256 blues.
using DisplayTable = std::array<std::uint8_t, 768>;

/// One entry of a TIFF directory, which is also what Exif is made of.
struct TiffTag {
    enum class Directory { Main, Photo, Gps, Interoperability };

    std::uint16_t id = 0;
    std::uint16_t type = 0;
    std::uint64_t count = 0;
    QByteArray value; ///< in the host's byte order
    Directory directory = Directory::Main;
};

/// The types of sample that files have and pixel formats lack. They open as float.
enum class StoredType { Int8, Int16, Int32, Int64, UInt32, UInt64, Half, Double };

/// What a file says of its pixels. All of it is true of the pixels as they are now: upright, and after any
/// steps. It never holds a thumbnail or a preview.
struct Description {
    QByteArray iccProfile; ///< gray or RGB, as the pixels are; empty means sRGB
    QByteArray codePoints; ///< the colour space as the four bytes of a cICP chunk, if the file gave them
    std::optional<PixelSize> pixelSize;
    std::vector<StackAxis> axes; ///< the fastest-changing first; empty for one image or a plain stack
    double frameSeconds = 0;     ///< the time between frames; 0 if unknown
    std::optional<StoredType> storedType;
    std::optional<Calibration> calibration;
    std::optional<double> noData; ///< the value that marks a pixel without a measurement

    std::vector<DisplayTable> displayTables; ///< one for all channels, or one for each
    std::vector<ValueRange> displayRanges;   ///< one for all channels, or one for each

    std::vector<TiffTag> exif;
    QByteArray xmp;
    QByteArray iptc;
    QMap<QString, QString> texts; ///< by PNG's keywords, such as "Comment"
    std::vector<TiffTag> geoTags;
    QStringList sliceLabels;
    QMap<QString, QString> imageJSettings; ///< the keys of ImageJ's description that have no field here
    QByteArray omeXml;

    /// What the file held that is damaged, untrue after the steps, or kept by no format. Saving names it.
    std::vector<Message> dropped;

    /// The channel that a slice belongs to; 0 without a channel axis.
    int channelOf(int slice) const {
        for (const StackAxis& axis : axes) {
            if (axis.letter == StackAxis::channel) {
                return slice % axis.size;
            }
            slice /= axis.size;
        }
        return 0;
    }

    /// The element of displayTables or displayRanges that applies to a slice; null if none does.
    template <typename Element>
    const Element* forSlice(const std::vector<Element>& elements, int slice) const {
        const std::size_t index = elements.size() == 1 ? 0 : channelOf(slice);
        return index < elements.size() ? &elements[index] : nullptr;
    }
};

} // namespace gridlens
