#pragma once

#include <QObject>

class QAction;
class QComboBox;

namespace gridlens {

class GridOverlay;
class ImageView;
class MemoryPage;
class ShownLaunch;

/// Lays the work-groups of the shown step's launch over the picture.
class GridCommands : public QObject {
    Q_OBJECT

public:
    GridCommands(ImageView& view, MemoryPage& memory, QAction* grid, QAction* stepThrough);

private:
    void refresh();

    ImageView& view_;
    ShownLaunch& shown_;
    QAction* grid_;
    QAction* stepThrough_;
    GridOverlay* overlay_;
    QComboBox* launches_;
};

} // namespace gridlens
