#pragma once

#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// Writes a page for each slice, as BigTIFF if they pass 4 GiB. Every offset is known beforehand, so the file
/// goes out in one pass; libtiff would seek back and read what it wrote.
void writeTiff(EncodeJob& job);

} // namespace gridlens::io
