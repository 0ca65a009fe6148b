#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    internal static unsafe partial class Native
    {
        /// <summary>CAIRN_NONE.</summary>
        public const double None = double.NaN;

        public static int Flag(bool value) => value ? 1 : 0;

        /// <summary>The library would take NaN for "not given", which C# says with null.</summary>
        public static double Optional(double? value, string name) =>
            value is double given && double.IsNaN(given)
                ? throw new ArgumentException(name + " is not a number")
                : value ?? None;

        public static nuint Size(long value, string name) =>
            value < 0 ? throw new ArgumentException(name + " must be 0 or more") : checked((nuint)value);

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_options
        {
            public int struct_size, closed_count;
            public byte** closed;
            public IntPtr conditions;
            public int smooth, partial, loop, priority;
            public double within, max_cost, tolerance, height_tolerance;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_request_options
        {
            public int struct_size, threads;
            public IntPtr on_answers, user;
            public nuint queue_limit, cache_bytes;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_mobility
        {
            public int struct_size, height, step, jump, drop, radius, size, leap;
            public double step_cost, jump_cost, drop_cost, leap_cost, turn_cost;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_grid_settings
        {
            public int struct_size;
            public CornerRule corners;
            public CostRule costs;
            public double diagonal_cost, cell_size, height_unit;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_layer_settings
        {
            public int struct_size, blocked, blur, low;
            public double penalty;
            public byte* color;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct cairn_object_settings
        {
            public int struct_size, loop, rounded, one_way, reachable, agent_count;
            public byte** agents;
            public byte* agent, kind;
            public double tolerance, height_tolerance, cost, max_cost;

            public static cairn_object_settings Defaults => new cairn_object_settings
            {
                struct_size = sizeof(cairn_object_settings),
                reachable = 1,
                tolerance = 1.5,
                height_tolerance = 2,
                cost = 10,
                max_cost = None,
            };
        }
    }
}
