#pragma once

#include "app/gui/scripting/window_options.hpp"
#include "gpu/base/error.hpp"

#include <QTimer>

#include <deque>
#include <optional>

namespace gridlens {

class MainWindow;

/// Follows the command line's directions in a window, each when the window has come to rest.
class ScriptPlayer : public QObject {
    Q_OBJECT

public:
    ScriptPlayer(MainWindow& window, const std::vector<Direction>& directions);

Q_SIGNALS:
    /// At rest after the last direction, or after the first thing that went wrong.
    void finished(const std::optional<gridlens::Error>& problem);

private:
    void goOnIfIdle();
    void checkRun() const;
    /// Returns false if the direction has more to do.
    bool follow(const Direction& direction);
    void trigger(const QString& name, const QString& suffix) const;
    bool advanceLesson(bool toItsEnd) const;

    MainWindow& window_;
    std::deque<Direction> directions_;
    std::optional<Error> problem_;
    QTimer quiet_; ///< runs from the session's latest change
};

} // namespace gridlens
