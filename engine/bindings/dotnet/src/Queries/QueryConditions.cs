#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// What changes every frame, and so is never baked: other units, zones of control and danger. It serves every
    /// agent. A request keeps the conditions as they were when it was made. A location off the map is an error.
    /// </summary>
    public sealed unsafe class QueryConditions : CairnResource
    {
        /// <summary>With nothing set. It stays valid for later bakes of the same level.</summary>
        public QueryConditions(BakedLevel level) : base(Create(level)) { }

        private QueryConditions(NativeHandle handle) : base(handle) { }

        /// <summary>Reads what <see cref="ToText"/> gave. The name is for messages.</summary>
        /// <exception cref="CairnException">The text cannot be understood, or names a place off the map.</exception>
        public static QueryConditions FromText(BakedLevel level, string text, string? name = null)
        {
            using var call = Call.Begin();
            byte* bytes = call.Text(text);
            Check(Native.cairn_conditions_load(
                call.Read(level), bytes, (nuint)Utf8.Length(bytes), call.TextOrNull(name), out IntPtr conditions));
            return new QueryConditions(new NativeHandle(conditions, nameof(QueryConditions), changes: true));
        }

        /// <summary>A closed surface is as if blocked, unless the agent starts on it.</summary>
        public void SetClosed(Location at, bool closed = true)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_set_closed(call.Write(this), at, Native.Flag(closed)));
        }

        /// <summary>A path may start or end on a halt, but not pass through it.</summary>
        public void SetHalt(Location at, bool halt = true)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_set_halt(call.Write(this), at, Native.Flag(halt)));
        }

        /// <summary>The cost, 0 to 4,000,000, is added to each move that ends there.</summary>
        public void SetExtra(Location at, double cost)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_set_extra(call.Write(this), at, cost));
        }

        /// <summary>What is set there.</summary>
        public (bool Closed, bool Halt, double Extra) At(Location at)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_at(call.Read(this), at, out int closed, out int halt, out double extra));
            return (closed != 0, halt != 0, extra);
        }

        /// <summary>Every surface on which anything is set, by y, then x, then z.</summary>
        public List<(Waypoint Surface, bool Closed, bool Halt, double Extra)> ToList()
        {
            var surfaces = new List<Waypoint>();
            using (var call = Call.Begin())
            {
                Check(Native.cairn_conditions_list(call.Read(this), call.Result));
                QueryResult.CopyPoints(call.Answer, surfaces);
            }
            var all = new List<(Waypoint, bool, bool, double)>(surfaces.Count);
            foreach (Waypoint surface in surfaces)
            {
                var (closed, halt, extra) = At(surface);
                all.Add((surface, closed, halt, extra));
            }
            return all;
        }

        /// <summary>The same as JSON, for a saved game or for <c>cairn path --conditions</c>.</summary>
        public string ToText()
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_text(call.Read(this), call.Result));
            return Utf8.Decode(call.Answer->text, call.Answer->count);
        }

        /// <summary>Forgets all that is set.</summary>
        public void Clear()
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_clear(call.Write(this)));
        }

        /// <summary>
        /// Looks locations up in a later bake from now on, after surfaces were added, removed or moved.
        /// </summary>
        public void Follow(BakedLevel level)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_follow(call.Write(this), call.Read(level)));
        }

        private static NativeHandle Create(BakedLevel level)
        {
            using var call = Call.Begin();
            Check(Native.cairn_conditions_new(call.Read(level), out IntPtr conditions));
            return new NativeHandle(conditions, nameof(QueryConditions), changes: true);
        }
    }
}
