#nullable enable
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    // Sight, the ground nearby, and connections.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Gives one point, its layers, and its penalty as the cost; or no point. Blocked unless the agent can stand
        /// there.
        /// </summary>
        public QueryResult SurfaceAt(Location at, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_surface_at(call.Read(this), at, call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>Ok if the two see each other; otherwise blocked, with a reason and an obstacle.</summary>
        public QueryResult Sight(Location from, Location to, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_sight(call.Read(this), from, to, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>Gives the points that are seen within so many cells.</summary>
        public QueryResult SeenFrom(Location from, double range, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_seen_from(call.Read(this), from, range, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>The nearest open surface within so many cells, if any. The location may be in a wall.</summary>
        public Waypoint? NearestStandingPlace(Location at, double range, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_nearest_standing_place(call.Read(this), at, range, call.Options(options), call.Result));
            return call.Answer->count > 0 ? call.Answer->points[0] : null;
        }

        /// <summary>Gives the end of each open move as a point, with its cost.</summary>
        public QueryResult Neighbours(Location from, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_neighbours(call.Read(this), from, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>Whether the line needs only walks and steps, clears the walls, and passes no halt.</summary>
        public bool CanWalkStraight(Location from, Location to, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_can_walk_straight(call.Read(this), from, to, call.Options(options), out int yes));
            return yes != 0;
        }

        /// <summary>Whether any path leads there. With one-way moves there may be none back.</summary>
        public bool Connected(Location from, Location to, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_connected(call.Read(this), from, to, call.Options(options), out int yes));
            return yes != 0;
        }

        /// <summary>Whether there is a path now, and would be none once the built surfaces are blocked.</summary>
        public bool WouldCut(Location from, Location to, IReadOnlyList<Location> built, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Location* places = call.Copy(built, out int count);
            Check(Native.cairn_would_cut(call.Read(this), from, to, places, count, call.Options(options), out int yes));
            return yes != 0;
        }
    }
}
