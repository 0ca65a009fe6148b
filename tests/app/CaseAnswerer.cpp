#include "tests/app/CaseAnswerer.h"

#include <cairn/LevelBuilder.h>

namespace cairn::test {
namespace {

Place casePlace(const QString& word) {
    const QStringList parts = word.split(',');
    return {parts[0].toInt(), parts[1].toInt(), parts.size() > 2 ? std::optional(parts[2].toInt()) : std::nullopt};
}

qint64 thousandths(const QJsonValue& cost) {
    return qRound64(cost.toDouble() * 1000);
}

QString statusAndCost(const QJsonValue& path) {
    return path["status"].toString() + ' ' + QString::number(thousandths(path["cost"]));
}

QString casePoints(const QJsonValue& points, const QJsonValue& moves) {
    QString text;
    for (int i = 0; i < points.toArray().size(); ++i)
        text += ' ' + (i > 0 ? moves[i - 1].toString() + ':' : "") + compact(points[i]).mid(1).chopped(1);
    return text;
}

} // namespace

QString CaseAnswerer::answered(const QString& line) {
    if (line.isEmpty() || line.startsWith('#')) return line;
    const QString question = line.section(" =>", 0, 0);
    if (question != line) return question + " => " + answer(question.split(' '));
    obey(line.split(' '));
    return line;
}

void CaseAnswerer::obey(const QStringList& words) {
    const QString& command = words[0];
    if (command == "load" || command == "edit") {
        file_ = words[1].section('/', -1);
        agent_.clear();
        copy_file(sourceFile(words[1].toStdString()), program_ / file_.toStdString(),
                  std::filesystem::copy_options::overwrite_existing);
    }
    if (command == "load" || command == "edit" || command == "reset") {
        options_.clear();
        conditions_.clear();
    }
    if (command == "paint") {
        LevelBuilder level = LevelBuilder::open(program_ / file_.toStdString());
        level.paint(casePlace(words[1]), words[2].toStdString());
        level.save(program_ / file_.toStdString());
    }
    if (command == "agent") agent_ = words[1];
    if (command == "set") options_[words[1]] = words[2];
    if (command == "closed" || command == "halt") conditions_[command] << '[' + words[1] + ']';
    if (command == "extra") conditions_[command] << QString(R"({"place": [%1], "cost": %2})").arg(words[1], words[2]);
}

QJsonValue CaseAnswerer::ask(const QString& command, const QString& arguments) const {
    QString line = command + ' ' + file_ + " --json " + arguments;
    if (!agent_.isEmpty()) line += " --agent " + agent_;
    if (options_.contains("closed")) line += " --block " + options_["closed"];
    if (!conditions_.isEmpty()) {
        QStringList lists;
        for (const auto& [key, values] : conditions_.asKeyValueRange())
            lists << QString(R"("%1": [%2])").arg(key, values.join(','));
        program_.write("now.json", '{' + lists.join(',').toStdString() + '}');
        line += " --conditions now.json";
    }
    return program_.run(line).json();
}

QJsonValue CaseAnswerer::pathBetween(const QStringList& words) const {
    QString arguments = "--from=" + words.mid(1).join(" --to=");
    if (arguments.contains('@')) arguments = arguments.remove('@') + " --world";
    if (options_["partial"] == "1") arguments += " --partial";
    if (options_["throughWalls"] == "1") arguments += " --through-walls";
    if (options_.contains("perTurn")) arguments += " --per-turn " + options_["perTurn"];
    if (options_.contains("left")) arguments += " --left " + options_["left"];
    if (options_.contains("heading")) arguments += " --heading " + options_["heading"];
    if (options_.contains("within")) arguments += " --within " + options_["within"];
    if (options_.contains("maxCost")) arguments += " --max-cost " + options_["maxCost"];
    return ask("path", arguments);
}

QString CaseAnswerer::verdictOn(const QStringList& places) const {
    std::vector<Place> points;
    for (const QString& place : places)
        points.push_back(casePlace(place));
    LevelBuilder level = LevelBuilder::open(program_ / file_.toStdString());
    level.setRoute("drawn", points,
                   {agent_.toStdString(), options_["loop"] == "1", options_.value("tolerance", "1.5").toDouble()});
    level.save(program_ / "drawn.cairn");
    const QJsonValue route = program_.run("check drawn.cairn --json").json()["routes"].toArray().last();
    // The command line adds up the legs of a broken route that can be walked. A game gets no cost.
    QString text = route["status"] == "broken"
                       ? "broken 0"
                       : statusAndCost(route) + casePoints(route["smooth"]["points"], route["smooth"]["moves"]);
    for (const QJsonValue leg : route["legs"].toArray())
        if (leg["status"] == route["status"] && leg["status"] != "ok") return text + " | " + leg["reason"].toString();
    return text;
}

QString CaseAnswerer::crowdAfter(const QString& seconds, const QStringList& places) const {
    QString units;
    for (qsizetype index = 0; index < places.size(); ++index)
        units += places[index] + ' ' + places[(index + places.size() / 2) % places.size()] + '\n';
    program_.write("units.txt", units.toStdString());
    const QJsonArray arrivals =
        ask("simulate", "--units units.txt --trace trace.jsonl --seconds " + seconds)["arrivals"].toArray();
    const QByteArray lastStep = QByteArray::fromStdString(program_.read("trace.jsonl")).trimmed().split('\n').last();
    qint64 sum = 0;
    for (const QJsonValue position : QJsonDocument::fromJson(lastStep).array())
        sum += qRound64(position[0].toDouble() * 1e4) + qRound64(position[1].toDouble() * 1e4);
    return QString("%1 %2")
        .arg(std::count_if(arrivals.begin(), arrivals.end(), [](const QJsonValue& at) { return at.isDouble(); }))
        .arg(sum);
}

QString CaseAnswerer::answer(const QStringList& words) const {
    const QString& question = words[0];
    if (question == "validate") return verdictOn(words.mid(1));
    if (question == "crowd") return crowdAfter(words[1], words.mid(2));
    if (question == "cost") return statusAndCost(pathBetween(words));
    if (question == "connected") return pathBetween(words)["status"] == "ok" ? "yes" : "no";
    if (question == "path" || question == "request") {
        const QJsonValue path = pathBetween(words);
        return statusAndCost(path) + ' ' + QString::number(path["goal"].toInt()) +
               (options_["smooth"] == "0" ? casePoints(path["cells"], path["moves"])
                                          : casePoints(path["smooth"]["points"], path["smooth"]["moves"]));
    }
    if (question == "range") {
        const QJsonArray costs = ask("range", "--from " + words[1] + " --max-cost " + words[2])["costs"].toArray();
        qint64 sum = 0;
        for (const QJsonValue cost : costs)
            sum += thousandths(cost);
        return QString("%1 %2").arg(costs.size()).arg(sum);
    }
    if (question == "field") {
        const QJsonValue field = ask("field", "--to " + words.mid(2).join(" --to "));
        const QJsonValue start = pathBetween({"path", words[1], words[1]})["cells"][0];
        const QJsonArray cells = field["cells"].toArray();
        for (int i = 0; i < cells.size(); ++i)
            if (cells[i] == start) return QString::number(thousandths(field["costs"][i]));
        return "none";
    }
    if (question == "sight") {
        const QJsonValue verdict = ask("sight", "--from " + words[1] + " --to " + words[2]);
        return verdict["visible"].toBool() ? "yes" : "no | " + verdict["reason"].toString();
    }
    if (question == "seen")
        return QString::number(ask("sight", "--from " + words[1] + " --range " + words[2])["cells"].toArray().size());
    const QJsonValue info = program_.run("info " + file_ + " --json").json();
    QStringList counts;
    for (const char* list : {"routes", "markers", "links", "checks"})
        counts << QString::number(info[list].toInt());
    return counts.join(' ');
}

} // namespace cairn::test
