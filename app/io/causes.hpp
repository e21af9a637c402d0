#pragma once

#include "gpu/platform/files.hpp"

// Why a file cannot be opened or saved. The file's name is put in front where the error leaves this layer.
namespace gridlens::io {

inline Error cutOff() {
    return fileError(Message(GRIDLENS_TEXT("the file is cut off before its end.")));
}

/// In each of these errors, `detail` is a phrase without a full stop.
inline Error damaged(const Message& detail) {
    return fileError(Message(GRIDLENS_TEXT("the file is damaged (%1)."), detail));
}

inline Error damagedHeader() {
    return damaged(Message(GRIDLENS_TEXT("its header makes no sense")));
}

inline Error damagedPixels() {
    return damaged(Message(GRIDLENS_TEXT("its pixels cannot be decoded")));
}

inline Error unsupported(const Message& detail) {
    return fileError(Message(GRIDLENS_TEXT("this kind of file is unsupported (%1)."), detail));
}

inline Error unsupportedDepth(int bits) {
    return unsupported(Message(GRIDLENS_TEXT("%1-bit samples"), bits));
}

inline Error encoderFailed(std::string_view detail) {
    return fileError(Message(GRIDLENS_TEXT("the image could not be encoded (%1)."), detail));
}

} // namespace gridlens::io
