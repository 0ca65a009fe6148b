#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_requests_new(cairn_request_options* options, out IntPtr value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_path(IntPtr requests, ulong owner, IntPtr navigator,
            Location from, Location* goals, int count, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_line(IntPtr requests, ulong owner, IntPtr navigator,
            Location* line, int count, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_range(IntPtr requests, ulong owner, IntPtr navigator,
            Location from, double budget, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_seen(IntPtr requests, ulong owner, IntPtr navigator,
            Location from, double range, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_field(IntPtr requests, ulong owner, IntPtr navigator,
            Location* goals, int count, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_request_field_update(IntPtr requests, ulong owner, IntPtr navigator,
            IntPtr earlier, cairn_options* options, out ulong ticket);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_requests_cancel(IntPtr requests, ulong owner, ulong ticket,
            out int value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_requests_work(IntPtr requests, double milliseconds, out int busy);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_requests_wait(IntPtr requests);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_requests_drain(IntPtr requests, IntPtr answers);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_answer_at(IntPtr answers, int index, IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CairnError cairn_answer_field(IntPtr result, out IntPtr value);
    }
}
