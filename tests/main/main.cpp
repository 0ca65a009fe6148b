#include "tests/support/TestRegistry.h"

#include <QtTest/qtestcase.h>

#include <iostream>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

// Runs the class that the first argument names. Qt Test gets the other arguments.
int main(int argc, char** argv) {
    const Application application(argc, argv);
    const auto& tests = cairn::test::registeredTests();
    const auto found = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (found == tests.end()) {
        std::cerr << "Name one of these tests:\n";
        for (const auto& [name, make] : tests)
            std::cerr << "  " << name << '\n';
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}
