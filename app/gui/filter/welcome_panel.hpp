#pragma once

#include <QFrame>

namespace gridlens {

/// The three ways in, which the first start offers beside the picture.
class WelcomePanel : public QFrame {
    Q_OBJECT

public:
    WelcomePanel();

Q_SIGNALS:
    void pictureWanted();
    void lessonWanted();
    void kernelWanted();
};

} // namespace gridlens
