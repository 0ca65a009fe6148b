#include "app/cli/Console.h"

#include "engine/runtime/support/Text.h"

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
// It must come second.
#include <shellapi.h>
#endif

namespace cairn::cli {

#ifdef _WIN32

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(pathText(wide[index]));
    LocalFree(wide);
    return arguments;
}

Utf8Console::Utf8Console() : before_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
}

Utf8Console::~Utf8Console() {
    SetConsoleOutputCP(before_);
}

#else

std::vector<std::string> utf8Arguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

#endif

} // namespace cairn::cli
