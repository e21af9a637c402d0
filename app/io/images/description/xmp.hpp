#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

namespace gridlens::io {

/// The packet without thumbnails, previews and pointers to them, and without orientation and resolution,
/// which the file's own tags give. Empty if it is not XML, because it then cannot be searched for those.
QByteArray cleanXmp(const QByteArray& packet);

/// Removes what is tied to places in the picture: faces, regions, a crop, a panorama's geometry.
void removeXmpRegions(QByteArray& xmp);
/// Removes the location, and returns whether there was one.
bool removeXmpLocation(QByteArray& xmp);
/// Whether the name of a property or a text says that it holds a location.
bool namesLocation(const QString& name);

/// The packet as a file stores it, with the image's true size.
QByteArray xmpPacket(QByteArray xmp, const ImageShape& shape);

/// Each property's name and text, for people.
std::vector<std::pair<QString, QString>> xmpInWords(const QByteArray& xmp);

} // namespace gridlens::io
