#pragma once

#include "editor/features/probe/Asker.h"
#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/render/painters/SearchedCells.h"

#include <cairn/PathRequests.h>

namespace cairn {

/// The heuristics that differ from each other on this grid, `Auto` first.
std::vector<Heuristic> heuristicsFor(const Grid& grid);

/// Answers one query in the background: once for the picture, and once with each heuristic. Nothing here waits.
class Probe : public QObject {
    Q_OBJECT

public:
    struct Settings {
        Asker asker;
        Place from;
        std::vector<Place> goals;
        Heuristic shown = Heuristic::Auto;
        bool partial = false;
        std::optional<double> within = {};
        bool operator==(const Settings&) const = default;
    };

    struct Row {
        Heuristic heuristic = Heuristic::Auto;
        std::optional<FoundPath> path = {}; ///< once it is answered
        std::chrono::nanoseconds time{};
    };

    struct Picture {
        Settings settings; ///< earlier ones, while the present ones are being answered
        FoundPath path;
        SearchedCells searched;
        std::vector<Spot> cells;
        SmoothPath smooth;
        QString timing;
    };

    explicit Probe(QObject* parent);

    void ask(const Settings& settings);
    void clear();

    const std::vector<Row>& rows() const { return rows_; }
    /// How much more a row's path costs than the cheapest; 0 while that is not known.
    double excessOf(const Row& row) const;
    /// Null until there is one.
    const Picture* picture() const { return picture_.get(); }
    bool pictureIsCurrent() const { return picture_ && picture_->settings == settings_; }
    bool settled() const {
        return pictureIsCurrent() && std::ranges::all_of(rows_, [](const Row& row) { return row.path.has_value(); });
    }

signals:
    void changed();
    void failed(const QString& message);

private:
    void collect();
    void giveUp(const QString& cause);
    void draw(const PathQuestion& question);

    Settings settings_;
    std::vector<Row> rows_;
    std::shared_ptr<const Picture> picture_;
    std::vector<Ticket> tickets_;
    BackgroundWork drawing_{[this](const QString& cause) { giveUp(cause); }};
    GuiQueue gui_;
    PathRequests requests_;
};

} // namespace cairn
