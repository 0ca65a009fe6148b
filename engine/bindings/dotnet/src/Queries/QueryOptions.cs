#nullable enable
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>For any query; each reads what applies to it. Keep one, and change it between queries.</summary>
    public sealed class QueryOptions
    {
        /// <summary>The layers that are shut, by name. They act as if blocked.</summary>
        public List<string> Closed { get; } = new List<string>();
        /// <summary>Other units, zones of control and danger.</summary>
        public QueryConditions? Conditions { get; set; }
        /// <summary>Paths: straight segments, or else a point for every cell.</summary>
        public bool Smooth { get; set; } = Native.cairn_options.Defaults.smooth != 0;
        /// <summary>Paths: go as near as possible to a goal that cannot be reached.</summary>
        public bool Partial { get; set; }
        /// <summary>Paths: may end this many cells from a goal, in sight of it.</summary>
        public double? Within { get; set; }
        /// <summary>Paths: what costs more is unreachable.</summary>
        public double? MaxCost { get; set; }
        /// <summary>Paths: <see cref="Within"/> needs no sight.</summary>
        public bool ThroughWalls { get; set; }
        /// <summary>Paths: take the fewest turns, of which each may spend this.</summary>
        public double? PerTurn { get; set; }
        /// <summary>Paths: what the first of those turns may still spend.</summary>
        public double? Left { get; set; }
        /// <summary>Paths and ranges: the way that a vehicle faces, in degrees clockwise from the map's +x.</summary>
        public double? Heading { get; set; }
        /// <summary>Lines: go on to the first point again.</summary>
        public bool Loop { get; set; }
        /// <summary>Lines: how far the path may stray, in cells.</summary>
        public double Tolerance { get; set; } = Native.cairn_options.Defaults.tolerance;
        /// <summary>Lines: the same up and down, in steps.</summary>
        public double HeightTolerance { get; set; } = Native.cairn_options.Defaults.height_tolerance;
        /// <summary>Lines: the wobble to lose, in cells. Null is 0.5, or 0.25 for world positions.</summary>
        public double? Smoothing { get; set; }
        /// <summary>Requests: the higher goes first.</summary>
        public int Priority { get; set; }

        internal unsafe Native.cairn_options ToNative(Call call) => new(Native.cairn_options.Defaults)
        {
            closed = call.Texts(Closed, out int count),
            closed_count = count,
            conditions = Conditions is QueryConditions conditions ? call.Read(conditions) : default,
            smooth = Native.Flag(Smooth),
            partial = Native.Flag(Partial),
            loop = Native.Flag(Loop),
            priority = Priority,
            within = Native.Optional(Within, nameof(Within)),
            max_cost = Native.Optional(MaxCost, nameof(MaxCost)),
            through_walls = Native.Flag(ThroughWalls),
            per_turn = Native.Optional(PerTurn, nameof(PerTurn)),
            left = Native.Optional(Left, nameof(Left)),
            heading = Native.Optional(Heading, nameof(Heading)),
            tolerance = Tolerance,
            height_tolerance = HeightTolerance,
            smoothing = Native.Optional(Smoothing, nameof(Smoothing)),
        };
    }
}
