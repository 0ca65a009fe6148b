#pragma once

#include "engine/bindings/c/LentArrays.h"

#include <cairn/PathRequests.h>

namespace cairn::c {

cairn_status statusOf(RouteStatus status);

/// What lies behind a `cairn_result`. Each `set` replaces all that it held.
class Result : public cairn_result {
public:
    static constexpr std::uint32_t ownTag = 0xCA12'0100;
    static constexpr const char* noun = "the result";

    Result() : cairn_result() { reset(); }
    Result(const Result&) = delete;
    Result& operator=(const Result&) = delete;

    void reset(cairn_status newStatus = CAIRN_STATUS_OK);
    void set(std::span<const Waypoint> waypoints, cairn_status newStatus = CAIRN_STATUS_OK);
    void set(const FoundPath& path);
    void set(const LineVerdict& verdict);
    void set(const Range& found);
    void set(const Answer& answer);
    void setText(std::string written);

    void add(const cairn_point& point);
    void explain(const std::string& why, const std::optional<cairn_point>& where = {});

    LentArrays lent;
    std::optional<Range> range;
    std::optional<GoalField> field;
    std::vector<Answer> answers;

private:
    std::vector<cairn_point> points_;
    std::string reason_;
};

} // namespace cairn::c
