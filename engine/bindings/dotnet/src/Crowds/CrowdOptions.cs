#nullable enable
namespace Cairn
{
    /// <summary>How a <see cref="Crowd"/> works.</summary>
    public sealed class CrowdOptions
    {
        /// <summary>For tile and tactics games: units move from centre to centre, and never share a cell.</summary>
        public bool OnePerCell { get; set; }
        /// <summary>0 to 256, which share a step's searches. The run is the same with any number.</summary>
        public int Threads { get; set; }
        /// <summary>The most that one step makes. Units that need more wait for a later step.</summary>
        public int SearchesPerStep { get; set; } = Native.cairn_crowd_options.Defaults.searches_per_step;

        internal Native.cairn_crowd_options ToNative() => new(Native.cairn_crowd_options.Defaults)
        {
            one_per_cell = Native.Flag(OnePerCell),
            threads = Threads,
            searches_per_step = SearchesPerStep,
        };
    }
}
