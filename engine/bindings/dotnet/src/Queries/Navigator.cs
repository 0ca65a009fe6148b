#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// Answers for one agent, on the calling thread. It never changes, so any number of threads may ask at once. A
    /// query writes into <c>into</c> and returns it; with none, it makes a new result.
    /// </summary>
    public sealed unsafe partial class Navigator : CairnResource
    {
        internal Navigator(IntPtr navigator) : base(new NativeHandle(navigator, nameof(Navigator), changes: false)) { }

        /// <summary>A copy of what the agent's body can do.</summary>
        public Mobility GetMobility()
        {
            using var call = Call.Begin();
            var body = Native.cairn_mobility.Defaults;
            Check(Native.cairn_navigator_mobility(call.Read(this), ref body));
            return Mobility.From(body);
        }

        /// <summary>The cheapest path, or the reason why there is none.</summary>
        public QueryResult FindPath(Location from, Location to, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_find_path(call.Read(this), from, to, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>The path to the goal that is the cheapest to reach, and which that is.</summary>
        public QueryResult FindNearest(
            Location from, IReadOnlyList<Location> goals, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Location* ends = call.Copy(goals, out int count);
            Check(Native.cairn_find_nearest(call.Read(this), from, ends, count, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>Judges and smooths a drawn line as the editor does: ok, a detour, or broken.</summary>
        public QueryResult Validate(
            IReadOnlyList<Location> line, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Location* points = call.Copy(line, out int count);
            Check(Native.cairn_validate(call.Read(this), points, count, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>Every surface within a cost, and the way to each.</summary>
        public MoveRange FindRange(Location from, double budget, QueryOptions? options = null, MoveRange? into = null)
        {
            into ??= new MoveRange();
            using var call = Call.Begin();
            IntPtr range = call.Write(into);
            Check(Native.cairn_find_range(call.Read(this), from, budget, call.Options(options), range));
            QueryResult.CopyPoints((Native.cairn_result*)range, into.Surfaces);
            return into;
        }

        /// <summary>
        /// Straightens an unsmoothed path, or a stretch of it. Broken if some cell is not one open move from the last.
        /// </summary>
        public QueryResult Smooth(IReadOnlyList<Waypoint> cells, QueryOptions? options = null, QueryResult? into = null,
            int start = 0, int? count = null)
        {
            using var call = Call.Begin();
            int length = Stretch(cells, start, count);
            Waypoint* points = call.Copy(cells, start, length);
            Check(Native.cairn_smooth(call.Read(this), points, length, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }

        /// <summary>
        /// The index of the first point of a kept path that can no longer be reached, or null if the way is clear. The
        /// points before <paramref name="start"/> are behind the unit, and do not matter.
        /// </summary>
        public int? FirstBlocked(IReadOnlyList<Waypoint> path, QueryOptions? options = null, int start = 0)
        {
            using var call = Call.Begin();
            int length = Stretch(path, start, null);
            Waypoint* points = call.Copy(path, start, length);
            Check(Native.cairn_first_blocked(call.Read(this), points, length, call.Options(options), out int index));
            return index < 0 ? null : start + index;
        }

        /// <summary>The same for a unit that is anywhere on its way to the point <paramref name="next"/>.</summary>
        public int? FirstBlocked(Location unit, IReadOnlyList<Waypoint> path, int next, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            int length = Stretch(path, next, null);
            Waypoint* points = call.Copy(path, next, length);
            Check(Native.cairn_first_blocked_from(
                call.Read(this), unit, points, length, call.Options(options), out int index));
            return index < 0 ? null : next + index;
        }

        private static int Stretch(IReadOnlyList<Waypoint> points, int start, int? count)
        {
            int size = Call.Given(points, "a path").Count;
            if (start < 0 || start > size) throw new ArgumentOutOfRangeException(nameof(start));
            if (count < 0 || count > size - start) throw new ArgumentOutOfRangeException(nameof(count));
            return count ?? size - start;
        }
    }
}
