#pragma once

#include <QIcon>

namespace gridlens {

/// The line drawing resources/icons/NAME.svg in `colour`, or else in the colour of the theme's text.
QIcon lineIcon(const QString& name, const QColor& colour = {});

} // namespace gridlens
