#pragma once

namespace gridlens {

class ImageView;
class Session;

/// While the selected step takes a rectangle, as crop does, a drag on the picture chooses it.
void connectRectangleDragging(Session& session, ImageView& view);

} // namespace gridlens
