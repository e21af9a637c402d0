#pragma once

#include "gpu/platform/folders.hpp"

#include <QByteArray>

namespace gridlens {

/// Adds the fonts that the portable archive keeps beside the program. Call it before the application is made.
inline void useCarriedFonts() {
    std::error_code ignored;
    const std::filesystem::path file = ownFolder() / "fonts/fonts.conf";
    if (file.is_absolute() && exists(file, ignored) && qEnvironmentVariableIsEmpty("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QByteArray::fromStdString(file.string()));
    }
}

} // namespace gridlens
