#pragma once

#include <cairn/Navigation.h>

#include <filesystem>
#include <string>
#include <vector>

namespace courier {

/// A letter to carry, and what `cairn path` says of the way.
struct Errand {
    cairn::Place from;
    cairn::Place to;
    std::string status;
    double cost = 0;
};

/// Reads a queries file, and what `cairn path --queries --json` printed for it.
std::vector<Errand> readErrands(const std::filesystem::path& queries, const std::filesystem::path& answers);

/// Ends the game with `std::runtime_error` unless it holds.
void expect(bool holds, const std::string& what);
void expectSameAnswer(const Errand& errand, const cairn::FoundPath& path);

} // namespace courier
