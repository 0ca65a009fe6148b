#nullable enable
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>Something that the designer put on the level.</summary>
    public abstract unsafe class PlacedObject
    {
        private protected PlacedObject(in Native.cairn_object item)
        {
            (Name, Id) = (Utf8.Decode(item.name), Utf8.Decode(item.id));
            Properties = NativeProperties.Read(item.properties, item.property_count);
        }

        /// <summary>As the editor shows it.</summary>
        public string Name { get; }
        /// <summary>Survives a rename.</summary>
        public string Id { get; }
        /// <summary>Each is a string, long, double or bool.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;
    }

    /// <summary>A named place.</summary>
    public sealed unsafe class PlacedMarker : PlacedObject
    {
        internal PlacedMarker(in Native.cairn_object item) : base(item)
        {
            (Kind, Opens, Point) = (Utf8.Decode(item.kind), Utf8.Decode(item.opens), item.points[0]);
            Facing = PlacedFacing.From(item.facing, item.direction);
        }

        /// <summary>Such as "spawn".</summary>
        public string Kind { get; }
        /// <summary>Where it is.</summary>
        public Waypoint Point { get; }
        /// <summary>The way that it looks, if it has one.</summary>
        public PlacedFacing? Facing { get; }
        /// <summary>The layer that it is the key to, or empty.</summary>
        public string Opens { get; }
    }

    /// <summary>A move of its own, such as a ladder.</summary>
    public sealed unsafe class PlacedLink : PlacedObject
    {
        internal PlacedLink(in Native.cairn_object item) : base(item)
        {
            (From, To, Cost, OneWay) = (item.points[0], item.points[1], item.cost, item.one_way != 0);
            Agents = Utf8.Decode(item.agents, item.agent_count);
        }

        /// <summary>One end.</summary>
        public Waypoint From { get; }
        /// <summary>The other.</summary>
        public Waypoint To { get; }
        /// <summary>Of taking it.</summary>
        public double Cost { get; }
        /// <summary>Whether there is no way back.</summary>
        public bool OneWay { get; }
        /// <summary>Those who can take it.</summary>
        public IReadOnlyList<string> Agents { get; }
    }

    /// <summary>Two places between which the designer expects a way, or none.</summary>
    public sealed unsafe class PlacedCheck : PlacedObject
    {
        internal PlacedCheck(in Native.cairn_object item) : base(item)
        {
            (Agent, From, To) = (Utf8.Decode(item.agent), item.points[0], item.points[1]);
            Closed = Utf8.Decode(item.closed, item.closed_count);
        }

        /// <summary>Whom it is about.</summary>
        public string Agent { get; }
        /// <summary>The start.</summary>
        public Waypoint From { get; }
        /// <summary>The goal.</summary>
        public Waypoint To { get; }
        /// <summary>The layers that are shut for it.</summary>
        public IReadOnlyList<string> Closed { get; }
    }

    /// <summary>Ground that means something to the game, such as a trigger.</summary>
    public sealed unsafe class PlacedArea : PlacedObject
    {
        internal PlacedArea(in Native.cairn_object item) : base(item) =>
            (Kind, SurfaceCount) = (Utf8.Decode(item.kind), item.surface_count);

        /// <summary>Such as "trigger".</summary>
        public string Kind { get; }
        /// <summary>How many surfaces it holds.</summary>
        public int SurfaceCount { get; }
    }

    /// <summary>The way that a marker or a waiting agent looks.</summary>
    public sealed class PlacedFacing
    {
        private PlacedFacing(double degrees, WorldVector direction) => (Degrees, Direction) = (degrees, direction);

        /// <summary>Clockwise from the map's +x, seen from above.</summary>
        public double Degrees { get; }
        /// <summary>The same in the game's axes, of length 1.</summary>
        public WorldVector Direction { get; }

        internal static PlacedFacing? From(double degrees, WorldVector direction) =>
            double.IsNaN(degrees) ? null : new PlacedFacing(degrees, direction);
    }
}
