#nullable enable
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>A route as the designer drew it, smoothed.</summary>
    public sealed unsafe class PlacedRoute : PlacedObject
    {
        internal PlacedRoute(in Native.cairn_object item) : base(item)
        {
            (Agent, Status, Loop, Cost) = (Utf8.Decode(item.agent), item.status, item.loop != 0, item.cost);
            Points = Copy(item.points, item.point_count);
            Curve = Copy(item.curve, item.curve_count);
            var stops = new PlacedStop[item.stop_count];
            for (int i = 0; i < stops.Length; ++i) stops[i] = new PlacedStop(item.stops[i]);
            Stops = stops;
        }

        /// <summary>Who walks it.</summary>
        public string Agent { get; }
        /// <summary>Ok, a detour, or broken and then with no points.</summary>
        public QueryStatus Status { get; }
        /// <summary>If so, the last point is the first again.</summary>
        public bool Loop { get; }
        /// <summary>Along <see cref="Points"/>.</summary>
        public double Cost { get; }
        /// <summary>The path to follow.</summary>
        public IReadOnlyList<Waypoint> Points { get; }
        /// <summary>The same with rounded corners, if the designer asked for that.</summary>
        public IReadOnlyList<Waypoint> Curve { get; }
        /// <summary>In the order in which they are reached.</summary>
        public IReadOnlyList<PlacedStop> Stops { get; }

        private static Waypoint[] Copy(Waypoint* points, int count)
        {
            var copy = new Waypoint[count];
            for (int i = 0; i < count; ++i) copy[i] = points[i];
            return copy;
        }
    }

    /// <summary>A point of a route where the agent halts.</summary>
    public sealed unsafe class PlacedStop
    {
        internal PlacedStop(in Native.cairn_stop stop)
        {
            (Point, CurvePoint, Wait) = (stop.point, stop.curve_point, stop.wait);
            Facing = PlacedFacing.From(stop.facing, stop.direction);
            Properties = NativeProperties.Read(stop.properties, stop.property_count);
        }

        /// <summary>An index into the route's points.</summary>
        public int Point { get; }
        /// <summary>The same into its curve, if it has one.</summary>
        public int CurvePoint { get; }
        /// <summary>In seconds.</summary>
        public double Wait { get; }
        /// <summary>The way to look meanwhile, if there is one.</summary>
        public PlacedFacing? Facing { get; }
        /// <summary>Each is a string, long, double or bool.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }
    }
}
