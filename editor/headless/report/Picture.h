#pragma once

#include "editor/headless/render/Projection.h"
#include "editor/headless/render/solid/SolidCamera.h"
#include "engine/authoring/checks/LevelReport.h"

#include <QImage>

namespace cairn {

/// A level with its verdicts, ready to be drawn as one agent sees it.
Scene sceneOf(const BakedLevel& baked, const LevelReport& report, std::size_t agent, const ViewOptions& options);

struct Framing {
    QSize size;
    std::optional<SolidCamera> angles = {}; ///< from above, if not given
    bool legends = true;
};

/// The whole level. Like all that draws text, these need a `QGuiApplication`; any thread may call them.
QImage levelPicture(const Scene& scene, const LevelReport& report, const Framing& framing);

/// The ground round a problem, from above, with what hangs over its floor cut away.
QImage problemPicture(const BakedLevel& baked, const LevelReport& report, const Problem& problem, QSize size);

QByteArray pngOf(const QImage& image);

} // namespace cairn
