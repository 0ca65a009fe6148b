#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Document.h"
#include "editor/framework/document/LiveProblems.h"
#include "editor/framework/document/RouteVerdicts.h"

#include <QTimer>

namespace cairn {

/// Follows a document in the background: bakes what each edit reaches, validates the routes, finds problems. Nothing
/// here waits.
class Analysis : public QObject {
    Q_OBJECT

public:
    struct Activity {
        QString label;
        double progress = 0; ///< from 0 to 1, or below 0 if unknown
    };

    explicit Analysis(const Document& document);

    /// The latest finished bake, which may trail the document. Its level is null before the first.
    const BakedLevel& baked() const { return baked_; }
    bool isBaked() const { return baked_.level == document_.level(); }
    /// Whether every result is about the document as it is now.
    bool settled() const { return isBaked() && routes_.settled(); }
    /// Whether results have trailed the document for long enough to be marked as out of date. A stamp is caught up with
    /// in a frame or two, and marking that would only flicker.
    bool lagging() const { return lagging_; }

    /// The graph of an agent, by name, from the latest bake. Null if it has none yet.
    NavGraphPtr graph(const std::string& agent) const;
    /// Null while there is none, or while it is out of date.
    std::shared_ptr<const RouteResult> verdict(const std::string& route) const;
    /// The latest list of problems, which may trail the document. Null before the first.
    const std::shared_ptr<const LevelReport>& report() const { return problems_.report(); }
    /// The project that the level belongs to, or null. Its drift is then among the problems.
    void compareWith(ProjectPtr project) { problems_.compareWith(std::move(project)); }
    const ProjectPtr& project() const { return problems_.project(); }
    bool isReported() const { return problems_.level() == document_.level(); }
    /// Whether the report has trailed for long enough to be marked as out of date.
    bool reportLags() const { return reportLags_; }
    /// An agent's regions and traps, from that report. Null while there is none, or while it is out of date.
    std::shared_ptr<const Survey> survey(const std::string& agent) const;
    std::optional<Activity> activity() const;
    /// Why a missing graph, verdict or report will not come before the next edit. Empty while there is hope.
    const QString& bakeFailure() const { return bakeFailure_; }
    QString verdictFailure(const std::string& route) const;
    QString reportFailure() const;

signals:
    void changed();
    void failed(const QString& message);

private:
    void follow();
    void startBake();
    void giveUpBake(const QString& cause);
    void announce();

    const Document& document_;
    BakedLevel baked_;
    LevelPtr baking_;
    QString bakeFailure_;
    bool lagging_ = false;
    QTimer lagTimer_;
    RouteVerdicts routes_;
    bool reportLags_ = false;
    QTimer reportLagTimer_;
    LiveProblems problems_;
    BackgroundWork baker_{[this](const QString& cause) { giveUpBake(cause); }};
};

} // namespace cairn
