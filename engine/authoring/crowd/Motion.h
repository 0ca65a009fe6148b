#pragma once

#include "engine/authoring/crowd/Traffic.h"
#include "engine/authoring/crowd/Walker.h"

namespace cairn {

enum class Stride : std::uint8_t { Going, Arrived, Blocked };

/// Puts a walker on the centre of a surface.
void standAt(Walker& walker, const Grid& grid, Spot spot);

/// Starts it on a path that begins in its cell, keeping the headway that it has made there.
void setOut(Walker& walker, const Grid& grid, std::shared_ptr<const SmoothPath> path, std::uint64_t revision);

/// Moves it along its path. On a path from an older graph, it stops short of any move that is no longer possible.
Stride followPath(Walker& walker, const NavGraph& graph, double seconds, Traffic& traffic);

/// The place itself if the agent can stand there, or else the nearest such surface within a few cells.
std::optional<Spot> footingNear(const OpenGraph& view, const Place& place);

} // namespace cairn
