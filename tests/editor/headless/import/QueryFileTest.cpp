#include "editor/headless/import/QueryFile.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {

class QueryFileTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsheetsGiveTheSameQueries() {
        const std::vector<PlacePair> wanted{{{1, 2}, {3, 4}}};
        for (const char* text : {"1,2 3,4", "1;2 3;4", "1,2,3,4,,\r\n,,,\r\n", "1\t2\t3\t4", "\"1,2\" \"3,4\"",
                                 "Patrols\nx;y;to x;to y\n1;2;3;4", "# from, to\n1, 2  3, 4"})
            QVERIFY2(parseQueries(text, "queries") == wanted, text);
        QVERIFY((parseQueries("1,2,3,4,5,6", "queries") == std::vector<PlacePair>{{{1, 2, 3}, {4, 5, 6}}}));
    }

    void whatIsUnclearIsRefused() {
        for (const char* text :
             {"1,2,3 4", "1,2,3,4,5", "1,,3,4", "#DIV/0!,2 3,4", "only a title", "1,2 3,4\na footer"})
            QVERIFY_THROWS_EXCEPTION(FileError, parseQueries(text, "queries"));
    }
};

CAIRN_TEST(QueryFileTest);

} // namespace cairn::test

#include "QueryFileTest.moc"
