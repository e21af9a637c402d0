#pragma once

#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// What every format needs around its encoder: refuses a loss, chooses the metadata, and returns what the
/// file does not hold.
std::vector<Message> encode(const Codec& codec, const QString& fileName, const HostImage& image,
                            Description description, const SaveOptions& options, ByteSink sink,
                            const Progress& progress);

} // namespace gridlens::io
