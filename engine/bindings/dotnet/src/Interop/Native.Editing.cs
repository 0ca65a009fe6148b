#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_new(GridShape shape, int width, int height, byte* agent,
            out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_open(byte* file, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_load(void* bytes, nuint size, byte* name, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_copy(IntPtr level, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_grid(IntPtr level, out GridShape shape, out int width,
            out int height);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_grid(IntPtr level, cairn_grid_settings* settings);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_world(IntPtr level, WorldAxes axes, double scale,
            WorldVector origin);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_blur(IntPtr level, int radius, double edge);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_layer(IntPtr level, byte* name, cairn_layer_settings* settings);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_agent(IntPtr level, byte* name, cairn_mobility* mobility,
            cairn_penalty* penalties, int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_column(IntPtr level, int x, int y, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_column(IntPtr level, int x, int y, cairn_span* spans,
            int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_paint(IntPtr level, Location at, byte* layer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_erase(IntPtr level, Location at, byte* layer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_barrier(IntPtr level, Location at, cairn_barrier* barrier);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_remove_barrier(IntPtr level, Location at, cairn_barrier* barrier);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_object(IntPtr level, HolderKind holder, byte* name,
            Location* places, int count, cairn_object_settings* settings);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_remove_object(IntPtr level, HolderKind holder, byte* name,
            out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_stop(IntPtr level, byte* route, cairn_stop* stop);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_remove_stop(IntPtr level, byte* route, int point, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_facing(IntPtr level, byte* marker, double facing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_opens(IntPtr level, byte* marker, byte* layer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_closed(IntPtr level, byte* check, byte** layers, int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_properties(IntPtr level, HolderKind holder, byte* name,
            IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_set_properties(IntPtr level, HolderKind holder, byte* name,
            cairn_property* properties, int count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_keep_tables(IntPtr level, nuint budget);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_bake(IntPtr level, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_problems(IntPtr level, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_text(IntPtr level, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_save(IntPtr level, byte* file);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_level_export(IntPtr level, byte* file, int force);
    }
}
