#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QComboBox;

namespace gridlens {

class GridOverlay;
class ImageView;
class MemoryPage;
class Session;
class ShownLaunch;
class SourcePage;
class TraceOverlay;

/// Lays the work-groups of the shown step's launch over the picture, and beside the source the trace's marks.
class GridCommands : public QObject {
    Q_OBJECT

public:
    GridCommands(Session& session, ImageView& view, SourcePage& source, MemoryPage& memory, QAction* grid,
                 QAction* stepThrough);

    void traceMiddlePixel();
    /// Says whether the view's first picture is the input, on which reads can be marked.
    void setShowsInput(bool shows) {
        showsInput_ = shows;
        refresh();
    }

private:
    void refresh();
    void refreshMarks();

    bool showsInput_ = true;
    Session& session_;
    ImageView& view_;
    QPointer<SourcePage> source_;
    ShownLaunch& shown_;
    QAction* grid_;
    QAction* stepThrough_;
    GridOverlay* overlay_;
    TraceOverlay* marks_;
    QComboBox* launches_;
};

} // namespace gridlens
