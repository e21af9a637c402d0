#pragma once

#include <QByteArray>

// IPTC's records: the captions, keywords and credits that came before XMP.
namespace gridlens::io {

/// The records among Photoshop's resources. The other resources, such as its thumbnail, are not kept.
QByteArray iptcInPhotoshopResources(const QByteArray& resources);
QByteArray photoshopResourceOf(const QByteArray& iptc);

/// The records without any preview.
QByteArray cleanIptc(const QByteArray& iptc);
/// Removes the location, and returns whether there was one.
bool removeIptcLocation(QByteArray& iptc);

} // namespace gridlens::io
