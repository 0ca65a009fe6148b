#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {
namespace {

/// Follows the bindings' cases.txt, whose head gives the grammar, with no bake and no search of the engine's.
class CaseOracle {
public:
    void obey(const QStringList& words) {
        const QString& command = words[0];
        if (command == "load" || command == "edit") open(words[1].toStdString());
        if (!level_) return;
        if (command == "agent") agent_ = *findNamed(level_->agents, words[1].toStdString());
        if (command == "paint") paint(*level_, spotAt(words[1]).value(), maskOf(words[2]));
        if (command == "closed") occupied_.push_back(spotAt(words[1]).value());
        if (command == "halt") tolls_.halts.insert(spotAt(words[1]).value());
        if (command == "extra") tolls_.extra[spotAt(words[1]).value()] = words[2].toDouble();
        if (command == "set") settings_[words[1]] = words[2];
        if (command == "reset") reset();
        if (command != "tables") model_.reset();
    }

    /// The model knows nothing of navigation files, large agents, positions, or goals that need not be reached.
    bool canAnswer(const QStringList& question) const {
        return level_ && agent_.mobility.size == 1 && !settings_.contains("within") && !settings_.contains("partial") &&
               !settings_.contains("perTurn") && !settings_.contains("heading") && !question.join(' ').contains('@') &&
               QStringList{"path", "request", "cost", "field", "range", "connected"}.contains(question[0]);
    }

    std::optional<Spot> spotAt(const QString& word) { return model().standing(placeIn(word)); }

    std::map<Spot, double> costsFrom(const QString& word) {
        const std::optional<Spot> start = spotAt(word);
        std::map<Spot, double> costs;
        if (start) costs = oracle::costsFrom(model(), *start, {}, tolls_);
        if (settings_.contains("maxCost"))
            std::erase_if(costs, [&](const auto& entry) { return entry.second > settings_["maxCost"].toDouble(); });
        return costs;
    }

private:
    static Place placeIn(const QString& word) {
        const QStringList parts = word.split(',');
        return {parts[0].toInt(), parts[1].toInt(), parts.size() > 2 ? std::optional(parts[2].toInt()) : std::nullopt};
    }

    LayerMask maskOf(const QString& layer) const {
        return layerMask(findNamed(level_->layers, layer.toStdString())->key);
    }

    void open(const std::string& file) {
        level_.reset();
        if (!file.ends_with(".cairn")) return;
        level_ = loadLevel(sourceFile(file));
        agent_ = level_->agents.front();
        reset();
    }

    void reset() {
        settings_.clear();
        tolls_ = {};
        occupied_.clear();
    }

    static void paint(Level& level, Spot spot, LayerMask layer) {
        level.columns.edit(CellSet(CellRect::of(spot.cell())), [&](Cell, Column& column) {
            for (Span& span : column)
                if (span.top == spot.z) span.layers |= layer;
        });
    }

    const oracle::Model& model() {
        if (model_) return *model_;
        Level level = *level_;
        LayerMask closed = settings_.contains("closed") ? maskOf(settings_["closed"]) : 0;
        // To the model, a closed surface is one with a closed layer. No sample has this one.
        for (const Spot spot : occupied_) {
            paint(level, spot, layerMask('Z'));
            closed |= layerMask('Z');
        }
        return model_.emplace(level, agent_, closed);
    }

    std::optional<Level> level_;
    Agent agent_;
    std::map<QString, QString> settings_;
    oracle::Tolls tolls_;
    std::vector<Spot> occupied_;
    std::optional<oracle::Model> model_;
};

} // namespace

/// Cairn wrote the answers in that file, so the other tests of it show only that the languages agree.
class SharedCasesTest : public QObject {
    Q_OBJECT

    static bool isCost(const QString& thousandths, double cost, std::size_t terms = 1) {
        return std::abs(thousandths.toDouble() / 1000 - cost) <= oracle::costSlack * static_cast<double>(terms);
    }

    static bool agrees(CaseOracle& rules, const QStringList& question, const QStringList& answer) {
        const QString& command = question[0];
        const std::map<Spot, double> costs = rules.costsFrom(question[1]);
        if (command == "range") {
            std::size_t count = 0;
            double sum = 0;
            for (const auto& [spot, cost] : costs) {
                if (cost > question[2].toDouble()) continue;
                ++count;
                sum += cost;
            }
            return answer[0].toULongLong() == count && isCost(answer[1], sum, count);
        }

        const QStringList goals = question.mid(2);
        std::vector<double> toGoals;
        for (const QString& goal : goals) {
            const std::optional<Spot> spot = rules.spotAt(goal);
            toGoals.push_back(spot && costs.contains(*spot) ? costs.at(*spot) : qInf());
        }
        const double least = std::ranges::min(toGoals);
        const bool reached = std::isfinite(least);
        if (command == "connected") return answer[0] == (reached ? "yes" : "no");
        if (command == "field") return reached ? isCost(answer[0], least) : answer[0] == "none";
        if (reached)
            return answer[0] == "ok" && isCost(answer[1], least) &&
                   (command == "cost" || isCost(answer[1], toGoals.at(answer[2].toUInt())));
        if (costs.empty()) return answer[0] == "start-blocked";
        const bool canStand = std::ranges::any_of(goals, [&](const QString& goal) { return !!rules.spotAt(goal); });
        return answer[0] == (canStand ? "unreachable" : "goal-blocked");
    }

private slots:
    void costsAndStatusesAreThoseOfTheModel() {
        CaseOracle rules;
        int held = 0;
        const QString cases = QString::fromStdString(readText(sourceFile("tests/engine/bindings/cases.txt")));
        for (const QString& line : cases.split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('#')) continue;
            const QStringList halves = line.split(" => "), question = halves[0].split(' ');
            if (halves.size() == 1) {
                rules.obey(question);
            } else if (rules.canAnswer(question)) {
                QVERIFY2(agrees(rules, question, halves[1].split(' ')), qPrintable(line));
                ++held;
            }
        }
        QVERIFY2(held >= 35, qPrintable(QString::number(held)));
    }
};

CAIRN_TEST(SharedCasesTest);

} // namespace cairn::test

#include "SharedCasesTest.moc"
