#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_find_path(IntPtr navigator, Location from, Location to,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_find_nearest(IntPtr navigator, Location from, Location* goals, int count,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_validate(IntPtr navigator, Location* line, int count,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_range_path(IntPtr range, Location to, cairn_options* options,
            IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_find_range(IntPtr navigator, Location from, double budget,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_smooth(IntPtr navigator, Waypoint* cells, int count,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_first_blocked(IntPtr navigator, Waypoint* points, int count,
            cairn_options* options, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_surface_at(IntPtr navigator, Location at, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_sight(IntPtr navigator, Location from, Location to,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_seen_from(IntPtr navigator, Location from, double range,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_nearest_standing_place(IntPtr navigator, Location at, double range,
            cairn_options* options, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_neighbours(IntPtr navigator, Location from, cairn_options* options,
            IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_can_walk_straight(IntPtr navigator, Location from, Location to,
            cairn_options* options, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_connected(IntPtr navigator, Location from, Location to,
            cairn_options* options, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_would_cut(IntPtr navigator, Location from, Location to, Location* built,
            int count, cairn_options* options, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_new(IntPtr navigation, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_set_closed(IntPtr conditions, Location at, int closed);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_set_halt(IntPtr conditions, Location at, int halt);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_set_extra(IntPtr conditions, Location at, double cost);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_at(IntPtr conditions, Location at, out int closed,
            out int halt, out double extra);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_clear(IntPtr conditions);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_conditions_follow(IntPtr conditions, IntPtr navigation);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_field_new(IntPtr navigator, Location* goals, int count,
            cairn_options* options, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_field_update(IntPtr field, IntPtr navigator, Location* goals, int count,
            cairn_options* options);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_field_next(IntPtr field, Location from, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_field_path(IntPtr field, Location from, IntPtr result);
    }
}
