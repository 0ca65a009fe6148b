#pragma once

#include "editor/features/tuning/LivePanel.h"
#include "editor/headless/render/painters/SearchedCells.h"
#include "engine/authoring/tuning/Comparison.h"

namespace cairn {

class WrappingTree;

/// Shows how the level plays differently from another version of it, and follows the edits.
class ComparePanel final : public LivePanel {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace);

    /// `title` ends the sentence "Compared with …". `read` runs in the background, and may throw.
    void compareWith(const QString& title, const std::function<Level(const Progress&)>& read);

private:
    struct Differences {
        std::shared_ptr<const Measured> older;
        std::vector<TimeChange> times;
        std::vector<LevelChange> others;
        std::array<std::size_t, 2> cellCounts{}; ///< gained and lost
        std::array<SearchedCells, 2> cells;
        std::vector<int> agentSizes;
    };

    BackgroundWork::Job jobFor(const BakedLevel& baked, std::size_t agent) override;
    void forget() override;
    void list(const std::shared_ptr<const Differences>& differences);
    void paintChosen(QPainter& painter, const Projection& view) const;

    WrappingTree* tree_;
    QString title_;
    std::function<Level(const Progress&)> read_;
    std::shared_ptr<const Differences> shown_;
};

} // namespace cairn
