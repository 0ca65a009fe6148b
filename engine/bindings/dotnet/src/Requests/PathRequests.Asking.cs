#nullable enable
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    // What can be asked.
    public sealed unsafe partial class PathRequests
    {
        /// <summary>
        /// Asks what <see cref="Navigator.FindPath"/> answers, and returns at once. Like every request, it supersedes
        /// what its owner, such as a unit, asked before.
        /// </summary>
        /// <exception cref="CairnException">The queue is full.</exception>
        public Ticket FindPath(
            ulong owner, Navigator navigator, Location from, Location to, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_request_path(
                call.Read(this), owner, call.Read(navigator), from, &to, 1, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>The same for <see cref="Navigator.FindNearest"/>.</summary>
        public Ticket FindNearest(ulong owner, Navigator navigator, Location from, IReadOnlyList<Location> goals,
            QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Location* ends = call.Copy(goals, out int count);
            Check(Native.cairn_request_path(
                call.Read(this), owner, call.Read(navigator), from, ends, count, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>The same for <see cref="Navigator.Validate"/>.</summary>
        public Ticket Validate(
            ulong owner, Navigator navigator, IReadOnlyList<Location> line, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Location* points = call.Copy(line, out int count);
            Check(Native.cairn_request_line(
                call.Read(this), owner, call.Read(navigator), points, count, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>The same for <see cref="Navigator.FindRange"/>.</summary>
        public Ticket FindRange(
            ulong owner, Navigator navigator, Location from, double budget, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_request_range(
                call.Read(this), owner, call.Read(navigator), from, budget, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>The same for <see cref="Navigator.SeenFrom"/>.</summary>
        public Ticket SeenFrom(
            ulong owner, Navigator navigator, Location from, double range, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_request_seen(
                call.Read(this), owner, call.Read(navigator), from, range, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>The same for making a <see cref="GoalField"/>.</summary>
        public Ticket FindField(
            ulong owner, Navigator navigator, IReadOnlyList<Location> goals, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Location* ends = call.Copy(goals, out int count);
            Check(Native.cairn_request_field(
                call.Read(this), owner, call.Read(navigator), ends, count, call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }

        /// <summary>
        /// Asks for an updated copy of a field, with the goals that it has now. The earlier one stays as it is, and
        /// units can follow it meanwhile.
        /// </summary>
        public Ticket UpdateField(ulong owner, Navigator navigator, GoalField earlier, QueryOptions? options = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_request_field_update(
                call.Read(this), owner, call.Read(navigator), call.Read(earlier), call.Options(options), out ulong id));
            return new Ticket(id, owner);
        }
    }
}
