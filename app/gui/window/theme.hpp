#pragma once

#include <QString>

namespace gridlens {

/// Styles the whole application: "light", "dark", or anything else for the desktop's own choice. With
/// `presenting`, the font is large and the contrast high.
void applyTheme(const QString& name, bool presenting = false);

} // namespace gridlens
