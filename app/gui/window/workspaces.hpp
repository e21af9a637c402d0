#pragma once

#include "app/gui/window/chart_page.hpp"

class QSplitter;

namespace gridlens {

struct Actions;
class ChartsPanel;
class HeadlinePanel;
class MeasurePanel;
class PicturePanel;

/// Arranges the window's panels for the job at hand.
///
/// Filter has the steps beside a large picture. Measure gives that room to the charts, and has a small
/// picture below the steps. Code has the editor between the steps and the picture. A lesson or an exercise
/// takes the steps' place.
class Workspaces : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QWidget* steps;
        QWidget* welcome;
        QWidget* histogram;
        MeasurePanel* measuring;
        QWidget* lesson;
        QWidget* lessonTimes;
        QWidget* exercise;
        ChartsPanel* pages;
        PicturePanel* picture;
        QWidget* display;
        HeadlinePanel* headline;
        QList<QWidget*> notices;
    };

    Workspaces(const Parts& parts, const Actions& actions, bool presenting);

    Workspace current() const;
    bool showsPage() const { return showsPage_; }
    bool showsExercise() const { return showsExercise_; }
    bool showsWelcome() const { return showsWelcome_; }
    bool hasSmallPicture() const;
    void show(Workspace workspace);
    void setShowsLesson(bool shows);
    void setShowsExercise(bool shows);
    void setShowsWelcome(bool shows);
    void keepState(ViewState& state);

Q_SIGNALS:
    void arranged();

private:
    void layOut();
    void arrange();
    void shareWidth();

    Parts parts_;
    const Actions& actions_;
    bool presenting_;
    QWidget* side_;
    QSplitter* splitter_;
    QWidget* displayHolder_;
    bool showsPage_ = false;
    bool showsLesson_ = false;
    bool showsExercise_ = false;
    bool showsWelcome_ = false;
    QString sharing_;                  ///< what the splitter's parts are now
    QMap<QString, QByteArray> shares_; ///< the splitter's state for each value of sharing_
};

} // namespace gridlens
