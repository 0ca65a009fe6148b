#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    /// <summary>cairn.h, under its own names. Every argument is blittable, so no runtime has to marshal any.</summary>
    internal static unsafe partial class Native
    {
        private const string Library = "cairn_c";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* cairn_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* cairn_error_message();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* cairn_status_name(QueryStatus status);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* cairn_move_name(Movement move);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void cairn_free(IntPtr handle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_result_new(out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigation_open(byte* file, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigation_load(void* bytes, nuint size, byte* name, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigation_with_tables(IntPtr navigation, nuint budget, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigation_grid(IntPtr navigation, out GridShape shape, out int width,
            out int height);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigation_hash(IntPtr navigation, out byte* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_locate(IntPtr navigation, Location at, out Waypoint value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigator_new(IntPtr navigation, byte* agent, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_navigator_mobility(IntPtr navigator, ref cairn_mobility value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_object_count(IntPtr navigation, HolderKind holder, out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_object_at(IntPtr navigation, HolderKind holder, int index,
            out cairn_object* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_object_named(IntPtr navigation, HolderKind holder, byte* name,
            out cairn_object* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_areas_at(IntPtr navigation, Location at, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_area_surfaces(IntPtr navigation, byte* area, IntPtr result);
    }
}
