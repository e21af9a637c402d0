#pragma once

#include "app/io/images/codec/codec.hpp"

// The libraries for HEIC, AVIF, JPEG XL and OpenEXR take 15 ms to load, which is twice the rest of the
// command line's start. So the code that uses them lies in gridlens-codecs.so, which is loaded for the first
// such file.
namespace gridlens::io {

Decoded decodeHeif(const DecodeJob& job);
Decoded decodeJxl(const DecodeJob& job);
Decoded decodeExr(const DecodeJob& job);
void encodeExr(EncodeJob& job);

/// The module exports one of these as `gridlensCodecs`.
struct CodecModule {
    decltype(&io::decodeHeif) decodeHeif;
    decltype(&io::decodeJxl) decodeJxl;
    decltype(&io::decodeExr) decodeExr;
    decltype(&io::encodeExr) encodeExr;
};

} // namespace gridlens::io
