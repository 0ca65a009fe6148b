#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// A flow field: the cheapest way from every surface to the nearest goal, for any number of units and threads.
    /// </summary>
    public sealed unsafe class GoalField : CairnResource
    {
        /// <summary>A goal that is blocked or closed is passed over. An agent with a turn cost is an error.</summary>
        public GoalField(Navigator navigator, IReadOnlyList<Location> goals, QueryOptions? options = null)
            : this(Create(navigator, goals, options)) { }

        internal GoalField(IntPtr field) : base(new NativeHandle(field, nameof(GoalField), changes: true)) { }

        /// <summary>
        /// Follows a later bake, or other doors, conditions or goals, redoing only what they change. No other thread
        /// may use the field meanwhile; <see cref="PathRequests.UpdateField"/> allows that.
        /// </summary>
        public void Update(Navigator navigator, QueryOptions? options = null, IReadOnlyList<Location>? goals = null)
        {
            using var call = Call.Begin();
            int count = 0;
            Location* ends = goals == null ? null : call.Copy(goals, out count);
            Check(Native.cairn_field_update(
                call.Write(this), call.Read(navigator), ends, count, call.Options(options)));
        }

        /// <summary>Where to go next, and by which move. Null at a goal, or if there is no way.</summary>
        public Waypoint? NextFrom(Location from)
        {
            using var call = Call.Begin();
            Check(Native.cairn_field_next(call.Read(this), from, call.Result));
            return call.Answer->count > 0 ? call.Answer->points[0] : null;
        }

        /// <summary>The cost to the nearest goal, or null if there is no way.</summary>
        public double? CostFrom(Location from)
        {
            using var call = Call.Begin();
            Check(Native.cairn_field_next(call.Read(this), from, call.Result));
            return call.Answer->status == QueryStatus.Ok ? call.Answer->cost : null;
        }

        /// <summary>Every surface from here to the goal, which <see cref="Navigator.Smooth"/> can straighten.</summary>
        public QueryResult PathFrom(Location from, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_field_path(call.Read(this), from, call.Result));
            return QueryResult.From(call, into);
        }

        private static IntPtr Create(Navigator navigator, IReadOnlyList<Location> goals, QueryOptions? options)
        {
            using var call = Call.Begin();
            Location* ends = call.Copy(goals, out int count);
            Check(Native.cairn_field_new(call.Read(navigator), ends, count, call.Options(options), out IntPtr field));
            return field;
        }
    }
}
