#nullable enable
using System;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>A level that is ready for queries. It never changes, so any thread may use it.</summary>
    public sealed unsafe partial class BakedLevel : CairnResource
    {
        internal BakedLevel(IntPtr navigation) : base(new NativeHandle(navigation, nameof(BakedLevel), changes: false))
        {
            using var call = Call.Begin();
            Check(Native.cairn_navigation_grid(call.Read(this), out GridShape shape, out int width, out int height));
            (Shape, Width, Height) = (shape, width, height);
        }

        /// <summary>Of its cells.</summary>
        public GridShape Shape { get; }
        /// <summary>In cells.</summary>
        public int Width { get; }
        /// <summary>In cells.</summary>
        public int Height { get; }

        /// <summary>Equal for two exports of the same level with the same options.</summary>
        public string Hash
        {
            get
            {
                using var call = Call.Begin();
                Check(Native.cairn_navigation_hash(call.Read(this), out byte* hash));
                return Utf8.Decode(hash);
            }
        }

        /// <summary>Reads a <c>.cairnnav</c>, or reads and bakes a <c>.cairn</c>. It keeps no file open.</summary>
        /// <exception cref="CairnException">The file cannot be read or understood.</exception>
        public static BakedLevel Open(string file)
        {
            using var call = Call.Begin();
            Check(Native.cairn_navigation_open(call.Text(file), out IntPtr navigation));
            return new BakedLevel(navigation);
        }

        /// <summary>The same from bytes, which are copied. The name is for messages.</summary>
        /// <exception cref="CairnException">The bytes cannot be understood.</exception>
        public static BakedLevel Load(byte[] bytes, string? name = null)
        {
            using var call = Call.Begin();
            fixed (byte* start = Call.Given(bytes, nameof(bytes)))
            {
                Check(Native.cairn_navigation_load(start, (nuint)bytes.Length, call.TextOrNull(name), out IntPtr made));
                return new BakedLevel(made);
            }
        }

        /// <summary>A copy whose search tables are finished now. Searches otherwise build them as they go.</summary>
        public BakedLevel WithSearchTables(long memoryBytes = CairnLibrary.TableBytes)
        {
            using var call = Call.Begin();
            nuint budget = Native.Size(memoryBytes, nameof(memoryBytes));
            Check(Native.cairn_navigation_with_tables(call.Read(this), budget, out IntPtr navigation));
            return new BakedLevel(navigation);
        }

        /// <summary>Makes what answers queries for one agent. With no name, that is the first.</summary>
        public Navigator CreateNavigator(string? agent = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_navigator_new(call.Read(this), call.TextOrNull(agent), out IntPtr navigator));
            return new Navigator(navigator);
        }

        /// <summary>Turns a place into a position or back, also off the map and over an empty column.</summary>
        public Waypoint Locate(Location at)
        {
            using var call = Call.Begin();
            Check(Native.cairn_locate(call.Read(this), at, out Waypoint point));
            return point;
        }
    }
}
