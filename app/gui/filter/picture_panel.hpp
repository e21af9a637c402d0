#pragma once

#include <QWidget>

namespace gridlens {

struct Actions;
class ImageView;

/// The image view, with the buttons for its modes in its caption line.
class PicturePanel : public QWidget {
public:
    explicit PicturePanel(const Actions& actions);

    ImageView& view() const { return *view_; }
    /// A small picture is `smallHeight` high, and has no room for the buttons.
    void setSmall(bool isSmall, int smallHeight);

private:
    ImageView* view_;
    QWidget* buttons_;
};

} // namespace gridlens
