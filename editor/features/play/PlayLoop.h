#pragma once

#include "editor/features/play/FrozenView.h"
#include "engine/authoring/play/Playtest.h"

#include <QElapsedTimer>
#include <QImage>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cairn {

struct PlaySettings {
    bool paused = false;
    double speed = 1;
    bool paths = true;
    bool heat = false;
    bool operator==(const PlaySettings&) const = default;
};

/// The crowd as one view shows it.
struct CrowdPicture {
    FrozenViewPtr view; ///< null if there is no picture
    QImage picture;
    QPointF corner; ///< of the picture, in the view
};

/// One moment of play, ready to be copied to the screen.
struct PlayFrame {
    PerPane<CrowdPicture> pictures;
    PlayCounts counts;
    std::optional<QString> failure = {}; ///< if set, the loop has stopped and this is its last frame
};

/// Runs a crowd and draws it on a thread of its own, so that the window's work does not grow with the crowd.
class PlayLoop {
public:
    using Command = std::function<void(Playtest&)>;

    /// `onFrame` is called on the loop's thread when a frame begins to wait.
    PlayLoop(PlayInput input, const PlaySettings& settings, std::function<void()> onFrame);
    ~PlayLoop();
    PlayLoop(const PlayLoop&) = delete;
    PlayLoop& operator=(const PlayLoop&) = delete;

    void post(Command command);
    /// Of several that wait, only the last is taken.
    void setLevel(PlayInput input);
    void setSettings(const PlaySettings& settings);
    /// Null for a view that is not on show.
    void setViews(const PerPane<FrozenViewPtr>& views);
    /// Plays a tenth of a second.
    void step();
    std::optional<PlayFrame> takeFrame();

private:
    struct Orders {
        PlaySettings settings;
        PerPane<FrozenViewPtr> views = {};
        std::optional<PlayInput> level = {};
        std::vector<Command> commands = {};
        int steps = 0;
        bool fresh = true;
        bool quit = false;
    };

    struct HeatPicture {
        QImage image;
        FrozenViewPtr view;
        QElapsedTimer age;
    };

    void order(const std::function<void(Orders&)>& change);
    void run(const PlayInput& input);
    void play(const PlayInput& input);
    void draw(const Playtest& playtest, const Orders& orders, CrowdPicture& frame);

    std::function<void()> onFrame_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Orders orders_;
    std::optional<PlayFrame> frame_;

    PerPane<HeatPicture> heat_; ///< only the loop's thread uses these

    std::thread thread_;
};

} // namespace cairn
