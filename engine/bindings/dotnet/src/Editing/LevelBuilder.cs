#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// A level that can be changed and baked during play. Locations are cells or places, not positions. Each <c>Set</c>
    /// with a name replaces what has that name, or adds it. A change needs the builder to itself; to bake on another
    /// thread, hand that a <see cref="Copy"/>.
    /// </summary>
    public sealed unsafe partial class LevelBuilder : CairnResource
    {
        /// <summary>Plain ground at height 0, 1 to 4096 cells each way, with no layers and one agent.</summary>
        public LevelBuilder(GridShape shape, int width, int height, string? firstAgent = null)
            : this(Create(shape, width, height, firstAgent)) { }

        private LevelBuilder(IntPtr level) : base(new NativeHandle(level, nameof(LevelBuilder), changes: true)) =>
            ReadGrid();

        /// <summary>Of its cells.</summary>
        public GridShape Shape { get; private set; }
        /// <summary>In cells.</summary>
        public int Width { get; private set; }
        /// <summary>In cells.</summary>
        public int Height { get; private set; }

        /// <summary>Reads a <c>.cairn</c> file.</summary>
        /// <exception cref="CairnException">The file cannot be read or understood.</exception>
        public static LevelBuilder Open(string file)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_open(call.Text(file), out IntPtr level));
            return new LevelBuilder(level);
        }

        /// <summary>The same from bytes. The name is for messages.</summary>
        /// <exception cref="CairnException">The bytes cannot be understood.</exception>
        public static LevelBuilder Load(byte[] bytes, string? name = null)
        {
            using var call = Call.Begin();
            fixed (byte* start = Call.Given(bytes, nameof(bytes)))
            {
                Check(Native.cairn_level_load(start, (nuint)bytes.Length, call.TextOrNull(name), out IntPtr level));
                return new LevelBuilder(level);
            }
        }

        /// <summary>An independent copy. It is cheap, as the two share their cells and their last bake.</summary>
        public LevelBuilder Copy()
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_copy(call.Read(this), out IntPtr level));
            return new LevelBuilder(level);
        }

        /// <summary>Makes each bake finish the search tables, as searches otherwise do. 0 turns them off.</summary>
        public void KeepSearchTables(long memoryBytes = CairnLibrary.TableBytes)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_keep_tables(call.Write(this), Native.Size(memoryBytes, nameof(memoryBytes))));
        }

        /// <summary>The level as it is now. Only what has changed is baked again.</summary>
        public BakedLevel Bake()
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_bake(call.Write(this), out IntPtr navigation));
            return new BakedLevel(navigation);
        }

        /// <summary>What <c>cairn check</c> would list, the worst first.</summary>
        public IReadOnlyList<LevelProblem> FindProblems()
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_problems(call.Write(this), call.Result));
            var problems = new LevelProblem[call.Answer->count];
            for (int i = 0; i < problems.Length; ++i) problems[i] = new LevelProblem(call.Answer->problems[i]);
            return problems;
        }

        /// <summary>What <see cref="Save"/> would write.</summary>
        public string ToText()
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_text(call.Read(this), call.Result));
            return Utf8.Decode(call.Answer->text, call.Answer->count);
        }

        /// <summary>Writes a <c>.cairn</c> file.</summary>
        /// <exception cref="CairnException">It cannot be written. The old file is then as it was.</exception>
        public void Save(string file)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_save(call.Read(this), call.Text(file)));
        }

        /// <summary>Writes what <c>cairn export</c> would, in the format that the ending names; any but PNG.</summary>
        /// <exception cref="CairnException">It cannot be written, or it has errors and is not forced.</exception>
        public void Export(string file, bool force = false)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_export(call.Write(this), call.Text(file), Native.Flag(force)));
        }

        private void ReadGrid()
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_grid(call.Read(this), out GridShape shape, out int width, out int height));
            (Shape, Width, Height) = (shape, width, height);
        }

        private static IntPtr Create(GridShape shape, int width, int height, string? firstAgent)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_new(shape, width, height, call.TextOrNull(firstAgent), out IntPtr level));
            return level;
        }
    }
}
