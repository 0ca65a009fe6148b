#pragma once

#include "editor/features/play/PlayLoop.h"
#include "editor/framework/document/Workspace.h"

namespace cairn {

/// Play mode as the menu, the panel and the tool see it. It never changes the level.
class PlayController : public QObject {
    Q_OBJECT

public:
    /// The workspace's own, made on first use.
    static PlayController& of(Workspace& workspace);
    ~PlayController() override;

    bool playing() const { return playing_; }
    /// Starts with `count` agents all over the map.
    void start();
    void stop();
    /// Pauses, and plays one short step.
    void step();
    /// Adds agents of the chosen purpose, and starts play if need be. Around a place they are of the tool bar's type;
    /// otherwise they are of the chosen types.
    void spawn(int number, const std::optional<Place>& around = {});
    void setTarget(const Place& place);
    void clearTraffic();

    const PlaySettings& settings() const { return settings_; }
    void adjust(const std::function<void(PlaySettings&)>& change);
    int count() const { return count_; }
    void setCount(int count) { count_ = count; }
    /// Nothing for a mix of all.
    void setPurpose(std::optional<Purpose> purpose) { purpose_ = purpose; }
    /// An agent's name, or empty for every type.
    void setType(std::string agent) { type_ = std::move(agent); }
    const PlayFrame& frame() const { return frame_; }
    /// The chosen place; until there is one, the first marker that is no spawn, or else the middle of the map.
    Place target() const;

signals:
    /// `playing` or `settings` has changed.
    void changed();
    void started();

private:
    explicit PlayController(Workspace& workspace);

    void post(PlayLoop::Command command);
    void followLevel();
    void showFrame();
    void giveUp(const QString& cause);
    void paint(QPainter& painter, const Projection& view);
    void paintLegend(QPainter& painter, const QRectF& viewport);

    Workspace& workspace_;
    bool playing_ = false;
    PlaySettings settings_;
    int count_ = 40;
    std::optional<Purpose> purpose_;
    std::string type_;
    QStringList typesInPlay_;
    std::optional<Place> target_;
    bool targetChosen_ = false; ///< by the designer, so it wins over the goal markers
    PlayInput input_;           ///< the latest that the loop was given
    std::vector<PlayLoop::Command> untilBaked_;
    PerPane<FrozenViewPtr> views_;
    PerPane<int> framesUnseen_{};
    PlayFrame frame_;
    QImage legend_;
    GuiQueue gui_;
    std::unique_ptr<PlayLoop> loop_; ///< null until there is a graph to play on
};

} // namespace cairn
