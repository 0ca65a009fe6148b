#include "editor/headless/import/queries/QueryFile.h"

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

    void columnsAreFoundByTheirNames() {
        const std::vector<PlacePair> wanted{{{1, 2}, {3, 4}}};
        for (const char* text :
             {"id,from_x,from_y,to_x,to_y,expected\n9,1,2,3,4,250", "From X;To X;From Y;To Y\r\n1,0;3,0;2;4.00\r\n",
              "Run 7, 2024\n\ngoalX,goalY,note,startX,startY\n3,4,\"a, b\",1,2", "x2 y2 x1 y1\n3 4 1 2",
              "gx\tgy\t\tsx\tsy\n3\t4\t\t1\t2", "# to_x to_y from_x from_y\n3 4 1 2", "#,x,y,x,y\n7,1,2,3,4",
              ",start_row,start_col,end_row,end_col\n0,2,1,4,3", "name,goal,start\na,\"(3, 4)\",\"1,2\"",
              "nr;von x;von y;nach x;nach y\n7;1;2;3;4", "fromx,fromy,fromz,tox,toy,toz\n1,2,,3,4,",
              "To X To Y From X From Y\n3 4 1 2", "from,to\n1,2 3,4", "X,Y X,Y\n1,2 3,4",
              "note,x1,y1,x2,y2\n\"two\nlines\",1,2,3,4", "a,b,c,d\n1,2,3,4", "# from_x from_y to_x to_y\n1,2 3,4",
              "1.0,2.0 3.0,4.0", "1,0;2;3,0;4"})
            QVERIFY2(parseQueries(text, "queries") == wanted, text);
        QVERIFY(
            (parseQueries("z2,y2,x2,x1,y1,z1\n6,5,4,1,2,3", "q") == std::vector<PlacePair>{{{1, 2, 3}, {4, 5, 6}}}));
    }

    void aDoubtfulTableNamesTheLine() {
        const std::vector<std::pair<const char*, const char*>> cases{
            {"id,a,b,c,d,cost\n1,8,15,33,15,250", "line 1: these names"},
            {"id,x,y,z\n1,2,3,4", "line 1: these names"},
            {"x1,y1,x2,y2\n1,2.5,3,4", "line 2: expected a whole number under \"y1\""},
            {"x1;y1;x2;y2\n1.000;2;3;4", "thousands"},
            {"id,x1,y1,x2,y2\n1,2,3,4", "under \"y2\""},
            {"x1,y1,x2,y2\n1,0,2,3,0,4", "line 2: this row has 6 values"},
            {"id,x1,y1,x2,y2\n1,1,2,3,4\nTotal,1,2,3,4", "line 3: this row holds totals"},
            {"8,5;15;33,5;15", "line 1"},
            {"1,2 3,x\n1,2 3,4", "line 1"},
            {"version 1\n0 a.map 9 9 1 2 3 4", "line 2"}};
        for (const auto& [text, wanted] : cases) {
            QString message;
            try {
                parseQueries(text, "queries");
            } catch (const FileError& error) {
                message = error.what();
            }
            QVERIFY2(message.contains(wanted), text);
        }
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
