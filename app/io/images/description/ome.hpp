#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

// OME-TIFF: an XML document in the first page's description says which page holds which plane.
namespace gridlens::io {

struct OmePlanes {
    std::vector<std::size_t> pages; ///< in the order of the description's axes
    std::vector<Message> notes;
};

/// Describes the first image that has planes among the file's pages. Nothing if the text is not OME-XML.
std::optional<OmePlanes> describeFromOme(const QByteArray& xml, std::size_t pageCount,
                                         Description& description);

/// Whether OME has these axes and this type of sample.
bool omeHolds(const Description& description);

/// The OME-XML for pages in the order of the axes. It keeps what the input's document said of the instrument
/// and the channels. All that it holds is taken out of the description.
QByteArray takeOmeXml(Description& description, const ImageShape& shape);

/// Removes the regions of interest, which are tied to places in the picture.
void removeOmeRegions(QByteArray& xml);
/// Removes what is said of each plane, which is tied to its place along the axes.
void removeOmePlanes(QByteArray& xml);

} // namespace gridlens::io
