#pragma once

#include "app/io/images/codec/codec.hpp"

// The segments in which a JPEG file holds its description, apart from the colour profile.
namespace gridlens::io {

struct JpegMarker {
    int code = 0;
    QByteArray data;
};

/// The codes of the markers that describeFromMarkers() reads.
inline constexpr std::array describingMarkers{0xe1, 0xe2, 0xed, 0xfe};

void describeFromMarkers(const std::vector<JpegMarker>& markers, Decoded& image);

/// Takes out of the description all that fits into markers.
std::vector<JpegMarker> takeMarkers(Description& description, const ImageShape& shape);

} // namespace gridlens::io
