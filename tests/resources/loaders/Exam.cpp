#include "tests/resources/loaders/Exam.h"

#include <cmath>

namespace cairn::test {
namespace {

bool samePosition(const QString& found, const QString& expected, double tolerance) {
    const QStringList a = found.mid(1).split(','), b = expected.mid(1).split(',');
    return std::ranges::equal(a, b, [&](const QString& one, const QString& other) {
        bool isNumber = false;
        const double gap = std::abs(one.toDouble(&isNumber) - other.toDouble());
        return isNumber && gap <= tolerance + 2e-7 * std::abs(other.toDouble());
    });
}

} // namespace

void Words::add(const Place& place) {
    add(place.x);
    add(place.y);
    append(place.z ? QString::number(*place.z) : "top");
}

void Words::add(WorldPoint point) {
    append(QString("@%1,%2,%3").arg(point.x, 0, 'g', 17).arg(point.y, 0, 'g', 17).arg(point.z, 0, 'g', 17));
}

QString differences(const QStringList& answer, const QStringList& expected, double tolerance) {
    const bool same = std::ranges::equal(answer, expected, [&](const QString& found, const QString& wanted) {
        return found == wanted || (wanted.startsWith('@') && samePosition(found, wanted, tolerance));
    });
    return same ? QString() : "expected " + expected.join(" | ");
}

Judge startingWith(const QString& first, const QString& phrase) {
    return [=](const QStringList& answer) {
        const bool right = answer.first() == first && answer.join('\t').contains(phrase);
        return right ? QString() : "expected " + first + " and " + phrase;
    };
}

void Exam::ask(const Words& question, Judge judge) {
    questions_.emplace_back(question.join('\t'), std::move(judge));
}

void Exam::ask(const Words& question, const Words& expected, double tolerance) {
    ask(question, [=](const QStringList& answer) { return differences(answer, expected, tolerance); });
}

Words Exam::load(const std::string& text) {
    const std::string name = std::to_string(++fileCount_) + ".json";
    folder_.write(name, text);
    return Words("load", (folder_ / name).string());
}

QString Exam::script() const {
    QStringList lines;
    for (const auto& question : questions_)
        lines.append(question.first);
    folder_.write("questions.txt", lines.join('\n').toStdString());
    return QString::fromStdString((folder_ / "questions.txt").string());
}

QString Exam::faults(const QString& output) const {
    QStringList answers = output.split('\n'), found;
    answers.removeIf([](const QString& line) { return !line.startsWith('='); });
    if (answers.size() != std::ssize(questions_))
        return QString("%1 answers to %2 questions").arg(answers.size()).arg(questions_.size());
    QString file;
    for (qsizetype i = 0; i < answers.size() && found.size() < 3; ++i) {
        const auto& [question, judge] = questions_[i];
        if (question.startsWith("load")) file = question.section('/', -1);
        if (const QString fault = judge(answers[i].mid(1).split('\t')); !fault.isEmpty())
            found.append(file + ": " + question + "\n  " + answers[i].left(300) + "\n  " + fault.left(300));
    }
    return found.join('\n');
}

} // namespace cairn::test
