#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/render/painters/SearchedCells.h"
#include "engine/runtime/requests/RequestManager.h"

namespace cairn {

/// The heuristics that differ from each other on this grid, `Auto` first.
std::vector<Heuristic> heuristicsFor(const Grid& grid);

/// Answers one query in the background: once for the picture, and once with each heuristic. Nothing here waits.
class Probe : public QObject {
    Q_OBJECT

public:
    struct Question {
        NavGraphPtr graph;
        SearchTablesPtr tables;
        Place from;
        Place to;
        Heuristic shown = Heuristic::Auto;
        LayerMask closed = 0;
        bool partial = false;
        ConditionsPtr conditions = {};
        std::vector<Place> otherGoals = {};
        std::optional<double> within = {};
        bool operator==(const Question&) const = default;
    };

    struct Row {
        Heuristic heuristic = Heuristic::Auto;
        std::shared_ptr<const PathResult> result = {}; ///< null until it is answered
        std::chrono::nanoseconds time{};
    };

    struct Picture {
        Question question; ///< an earlier one, while the present one is being answered
        std::shared_ptr<const PathResult> result;
        SearchedCells searched;
    };

    explicit Probe(QObject* parent);

    void ask(const Question& question);
    void clear();

    const std::vector<Row>& rows() const { return rows_; }
    /// How much more a row's path costs than the cheapest; 0 while that is not known.
    Cost excessOf(const Row& row) const;
    /// Null until there is one.
    const Picture* picture() const { return picture_.get(); }
    bool pictureIsCurrent() const { return picture_ && picture_->question == question_; }
    bool settled() const {
        return pictureIsCurrent() && std::ranges::all_of(rows_, [](const Row& row) { return row.result != nullptr; });
    }

signals:
    void changed();
    void failed(const QString& message);

private:
    void collect();
    void giveUp(const QString& cause);
    void draw(const std::shared_ptr<const PathResult>& result);

    Question question_;
    std::vector<Row> rows_;
    std::shared_ptr<const Picture> picture_;
    std::vector<Ticket> tickets_;
    BackgroundWork drawing_{[this](const QString& cause) { giveUp(cause); }};
    GuiQueue gui_;
    RequestManager requests_;
};

} // namespace cairn
