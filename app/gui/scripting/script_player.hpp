#pragma once

#include "app/gui/scripting/window_options.hpp"
#include "gpu/base/error.hpp"

#include <QTimer>

#include <deque>
#include <optional>

namespace gridlens {

class MainWindow;

/// Carries out the command line's directions in a window, each once the window is idle.
class ScriptPlayer : public QObject {
    Q_OBJECT

public:
    ScriptPlayer(MainWindow& window, const std::vector<Direction>& directions);

Q_SIGNALS:
    /// The window is idle after the last direction, or after the first problem.
    void finished(const std::optional<gridlens::Error>& problem);

private:
    void goOnIfIdle();
    void checkRun() const;
    /// Carries out a direction. Returns false if it is unfinished and needs another call.
    bool follow(const Direction& direction);
    void trigger(const QString& name, const QString& suffix) const;
    bool advanceLesson(bool toItsEnd) const;

    MainWindow& window_;
    std::deque<Direction> directions_;
    std::optional<Error> problem_;
    std::string host_; ///< the latest --host, among whose devices --device picks
    QTimer quiet_;     ///< restarts at each change of the session; the next direction waits for it
};

} // namespace gridlens
