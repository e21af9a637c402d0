#pragma once

#include "gpu/core/error.hpp"

#include <system_error>

// Why a file cannot be opened or saved. The file's name is put in front where the error leaves this layer.
namespace gridlens::io {

inline Error fileError(Message cause) {
    return {ErrorKind::File, std::move(cause)};
}

inline Error cutOff() {
    return fileError(Message(GRIDLENS_TEXT("the file is cut off before its end.")));
}

/// `detail` is a phrase without a full stop, here and below.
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

/// For a value of errno.
inline Error systemError(int number) {
    switch (number) {
    case ENOENT:
    case ENOTDIR:
        return fileError(Message(GRIDLENS_TEXT("the file or its folder does not exist.")));
    case EISDIR:
        return fileError(Message(GRIDLENS_TEXT("it is a folder.")));
    case EACCES:
    case EPERM:
        return fileError(Message(GRIDLENS_TEXT("you do not have permission.")));
    case EROFS:
        return fileError(Message(GRIDLENS_TEXT("the disk is read-only.")));
    case ENOSPC:
    case EDQUOT:
        return fileError(Message(GRIDLENS_TEXT("the disk is full.")));
    case EFBIG:
        return fileError(Message(GRIDLENS_TEXT("the disk does not take a file this large.")));
    default:
        return fileError(
            Message(GRIDLENS_TEXT("the system says “%1”."), std::generic_category().message(number)));
    }
}

} // namespace gridlens::io
