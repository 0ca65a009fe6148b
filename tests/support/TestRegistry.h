#pragma once

#include <QObject>

#include <map>
#include <memory>
#include <string>

namespace cairn::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// The test classes in this program, by name.
inline std::map<std::string, TestFactory>& registeredTests() {
    static std::map<std::string, TestFactory> tests;
    return tests;
}

template <class Test>
bool registerTest(const char* name) {
    const TestFactory make = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return registeredTests().emplace(name, make).second;
}

} // namespace cairn::test

/// Goes after the class in FooTest.cpp. The file then ends with `#include "FooTest.moc"`.
#define CAIRN_TEST(Class) [[maybe_unused]] const bool registered##Class = ::cairn::test::registerTest<Class>(#Class)
