#nullable enable
using System.Runtime.InteropServices;

namespace Cairn
{
    internal static unsafe partial class Native
    {
        public enum PropertyType { String, Int, Float, Bool }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_property
        {
            public byte* name, text;
            public long integer;
            public double number;
            public PropertyType type;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_stop
        {
            public double wait, facing;
            public WorldVector direction;
            public cairn_property* properties;
            public int property_count, point, curve_point;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_barrier
        {
            public byte* layer;
            public int towards_x, towards_y, one_way;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_span
        {
            public byte** layers;
            public cairn_barrier* barriers;
            public int layer_count, barrier_count, has_bottom, bottom, top;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_problem
        {
            public byte* kind, message, agent, subject;
            public ProblemSeverity severity;
            public int x, y, z;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_penalty
        {
            public double penalty;
            public byte* layer;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_result
        {
            public uint tag;
            public QueryStatus status;
            public double cost;
            public ulong ticket, owner;
            public Waypoint obstacle;
            public int has_obstacle, goal;
            public RequestOutcome outcome;
            public RequestKind asked;
            public int count, layer_count;
            public byte* reason;
            public Waypoint* points;
            public byte** layers;
            public int* indices;
            public cairn_property* properties;
            public cairn_span* spans;
            public cairn_problem* problems;
            public byte* text;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_object
        {
            public double cost, facing;
            public WorldVector direction;
            public byte* name, id, kind, agent, opens;
            public cairn_property* properties;
            public Waypoint* points, curve;
            public cairn_stop* stops;
            public byte** agents, closed;
            public int property_count, point_count, curve_count, stop_count, agent_count, closed_count, surface_count;
            public QueryStatus status;
            public int loop, one_way;
        }
    }
}
