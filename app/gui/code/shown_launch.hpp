#pragma once

#include "app/common/picture.hpp"
#include "app/widgets/launch/launch_map.hpp"

#include <QObject>

#include <memory>

namespace gridlens {

class Session;
struct Report;
class ViewState;

/// The launch that made the picture, as its report has it, and the group and warp that the user has chosen.
class ShownLaunch : public QObject {
    Q_OBJECT

public:
    explicit ShownLaunch(Session& session);

    /// Null while a run is under way, or if reason() says why. It stays the same for as long as the launch
    /// does.
    const std::shared_ptr<const LaunchMap>& map() const { return map_; }
    QString reason() const { return reason_; }
    /// What the map leaves out: the other bands, the regions.
    QString note() const { return note_; }
    /// Whether the step reads the whole of the image that was opened.
    bool readsDocument() const { return readsDocument_; }

    /// The step's launches.
    QStringList launchNames() const;
    std::size_t launch() const { return launch_; }
    const Size3& group() const { return group_; }
    std::size_t warp() const { return warp_; }
    int warpSize() const { return warpSize_; }

    void chooseLaunch(std::size_t index);
    /// Also chooses the warp of the work-item with this number in the group.
    void chooseGroup(const Size3& chosen, std::size_t item);
    void chooseWarp(std::size_t index);
    /// The chosen group follows the picture through a stack.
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
    std::weak_ptr<const Picture> picture_; ///< that the plan made
    std::optional<Plan> plan_;
    std::shared_ptr<const LaunchMap> map_;
    QString reason_;
    QString note_;
    bool readsDocument_ = true;
    std::size_t launch_ = 0;
    /// A pixel of the chosen group, as a share of the picture. It finds the group in another launch.
    QPointF anchor_{0.5, 0.5};
    int slice_ = 0;
    Size3 group_{};
    std::size_t warp_ = 0;
    int warpSize_ = 32;
};

} // namespace gridlens
