#include "Referee.h"

#include <cmath>
#include <fstream>
#include <stdexcept>

namespace courier {
namespace {

std::istream& readPlace(std::istream& text, cairn::Place& place) {
    char comma = 0;
    return text >> place.x >> comma >> place.y >> comma >> place.z.emplace();
}

/// Enough JSON for one flat object.
std::string valueOf(const std::string& line, const std::string& key) {
    const auto found = line.find('"' + key + "\":");
    if (found == std::string::npos) return {};
    const auto start = line.find_first_not_of(" \"", found + key.size() + 3);
    return line.substr(start, line.find_first_of("\",}", start) - start);
}

} // namespace

std::vector<Errand> readErrands(const std::filesystem::path& queries, const std::filesystem::path& answers) {
    std::ifstream places(queries), lines(answers);
    std::vector<Errand> errands;
    for (Errand errand; readPlace(places, errand.from) && readPlace(places, errand.to);) {
        std::string line;
        expect(!std::getline(lines, line).fail(), "every errand has an answer from the command line");
        errand.status = valueOf(line, "status");
        errand.cost = errand.status == "ok" ? std::stod(valueOf(line, "cost")) : 0;
        errands.push_back(errand);
    }
    expect(!errands.empty(), "there are errands");
    return errands;
}

void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("expected that " + what);
}

void expectSameAnswer(const Errand& errand, const cairn::FoundPath& path) {
    const std::string status(cairn::nameIn(cairn::pathStatusNames, path.status));
    expect(status == errand.status, "the status is " + errand.status + ", not " + status);
    if (path.status != cairn::PathStatus::Ok) return;
    expect(std::abs(path.cost - errand.cost) < 1e-6,
           "the cost is " + std::to_string(errand.cost) + ", not " + std::to_string(path.cost));
    expect(cairn::placeOf(path.points.front().spot) == errand.from &&
               cairn::placeOf(path.points.back().spot) == errand.to,
           "the path joins the errand's two places");
}

} // namespace courier
