#pragma once

#include "app/io/images/codec/codec.hpp"

namespace gridlens::io {

/// Runs a format's encoder, after checking for a loss and choosing the metadata. Returns notes on what the
/// file does not hold.
std::vector<Message> encode(const Codec& codec, const QString& fileName, const HostImage& image,
                            Description description, const SaveOptions& options, ByteSink sink,
                            const Progress& progress);

} // namespace gridlens::io
