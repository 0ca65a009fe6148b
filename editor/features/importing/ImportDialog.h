#pragma once

#include "editor/headless/import/BuildLevel.h"

class QWidget;

namespace cairn {

struct ImportChoice {
    std::shared_ptr<const LoadedSource> source;
    Mapping mapping;
    bool backdrop = false;  ///< the source's art is to lie under the canvas
    bool allLevels = false; ///< of a project, of which `source` is one
};

/// Shows what a source holds, with a live preview, and asks what it means. If the mapping has a size, the grid is
/// fixed.
std::optional<ImportChoice> askHowToImport(QWidget* parent, const std::filesystem::path& file, Mapping mapping = {});

} // namespace cairn
