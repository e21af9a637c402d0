#pragma once

#include "app/common/picture.hpp"
#include "app/widgets/launch/launch_map.hpp"

#include <QObject>

#include <memory>

namespace gridlens {

class Session;
struct Report;
class ViewState;

/// The launch that made the shown picture, and the work-group and warp that the user has chosen in it.
class ShownLaunch : public QObject {
    Q_OBJECT

public:
    explicit ShownLaunch(Session& session);

    /// The launch's map, the same object until the launch changes. Null while the picture is awaited, or if
    /// reason() says why there is none.
    const std::shared_ptr<const LaunchMap>& map() const { return map_; }
    QString reason() const { return reason_; }
    /// A remark for the user if the step ran in bands or regions, which the map does not show.
    QString note() const { return note_; }
    /// Whether the step reads the whole of the image that was opened.
    bool readsDocument() const { return readsDocument_; }

    /// A title for each of the step's launches.
    QStringList launchNames() const;
    std::size_t launch() const { return launch_; }
    const Size3& group() const { return group_; }
    std::size_t warp() const { return warp_; }
    int warpSize() const { return warpSize_; }

    void chooseLaunch(std::size_t index);
    /// Chooses a work-group, and the warp that holds its work-item number `item`.
    void chooseGroup(const Size3& chosen, std::size_t item);
    void chooseWarp(std::size_t index);
    /// Moves the chosen work-group to this slice of a stack.
    void setSlice(int slice);
    void keepState(ViewState& state);

Q_SIGNALS:
    void changed();

private:
    void follow();
    void take(const Report& report, std::size_t step);
    void clear(const QString& why);
    void makeMap();
    void findGroup();

    Session& session_;
    std::weak_ptr<const Picture> picture_; ///< the picture that plan_ made
    std::optional<Plan> plan_;
    std::shared_ptr<const LaunchMap> map_;
    QString reason_;
    QString note_;
    bool readsDocument_ = true;
    std::size_t launch_ = 0;
    /// A point in the chosen work-group, from 0 to 1 across the picture. It picks the group in a new launch.
    QPointF anchor_{0.5, 0.5};
    int slice_ = 0;
    Size3 group_{};
    std::size_t warp_ = 0;
    int warpSize_ = 32;
};

} // namespace gridlens
