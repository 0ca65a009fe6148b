#include "engine/runtime/support/JsonDocument.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/Types.h>

namespace cairn::test {

class JsonDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void textsAreReadAsTheLibraryReadsThem() {
        const std::array<std::string, 9> pieces{"", "plain", "\\\\", "\\\"", "\\", "\"", "\\u00e9", "\xC3\xA9", "\n"};
        for (const std::string& one : pieces)
            for (const std::string& other : pieces) {
                const std::string file = QString(R"({"%1%2": ["%1%2", 1, "", "next"], "last": "%1%2"})")
                                             .arg(one.c_str(), other.c_str())
                                             .toStdString();
                if (nlohmann::json::accept(file))
                    QVERIFY2(parseJson(file, "a.json") == nlohmann::json::parse(file), file.c_str());
                else
                    QVERIFY_THROWS_EXCEPTION(FileError, parseJson(file, "a.json"));
            }
    }
};

CAIRN_TEST(JsonDocumentTest);

} // namespace cairn::test

#include "JsonDocumentTest.moc"
