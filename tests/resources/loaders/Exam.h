#pragma once

#include "tests/support/Scratch.h"

#include <QStringList>

#include <cairn/Types.h>

#include <concepts>
#include <functional>
#include <vector>

namespace cairn::test {

/// The words of a question or an answer. A driver reads and writes them a line at a time, with tabs between.
struct Words : QStringList {
    Words() = default;
    template <class... Items>
    explicit Words(const Items&... items) {
        (add(items), ...);
    }

    void add(const char* text) { append(text); }
    void add(std::string_view text) { append(QString::fromUtf8(text.data(), std::ssize(text))); }
    void add(std::integral auto number) { append(QString::number(static_cast<qint64>(number))); }
    void add(double number) { append(QString::number(number, 'f', 30)); }
    void add(Spot spot) { append(QString("%1,%2,%3").arg(spot.x).arg(spot.y).arg(spot.z)); }
    void add(MoveKind move) { add(nameIn(moveKindNames, move)); }
    /// Three words, of which the last may be "top".
    void add(const Place& place);
    /// "@x,y,z", which `differences` compares as numbers.
    void add(WorldPoint point);
    template <class Item>
    void add(const std::vector<Item>& items) {
        for (const Item& item : items)
            add(item);
    }
};

/// Empty if the two agree. Positions may differ by `tolerance`, and by the rounding of a 32-bit float.
QString differences(const QStringList& answer, const QStringList& expected, double tolerance);

/// Says what is wrong with an answer, or nothing.
using Judge = std::function<QString(const QStringList& answer)>;
/// Takes any answer with this first word that holds the phrase.
Judge startingWith(const QString& first, const QString& phrase = {});

/// Questions for a loader, each with a judge of its answer, and the files that they name.
class Exam {
public:
    void ask(const Words& question, Judge judge);
    void ask(const Words& question, const Words& expected, double tolerance = 0);
    /// Writes a file, and gives the question that loads it.
    Words load(const std::string& text);

    /// Writes the questions, and gives their file.
    QString script() const;
    /// The first few wrong answers among the lines of a driver's output that start with "=", or nothing.
    QString faults(const QString& output) const;

private:
    Scratch folder_;
    int fileCount_ = 0;
    std::vector<std::pair<QString, Judge>> questions_;
};

} // namespace cairn::test
