#nullable enable
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>Where an agent can go within a cost, and how. It can be filled again and again.</summary>
    public sealed unsafe class MoveRange : CairnResource
    {
        /// <summary>An empty one, for <see cref="Navigator.FindRange"/> or <see cref="Answer.GetRange"/>.</summary>
        public MoveRange() : base(NativeHandle.NewResult(nameof(MoveRange))) { }

        /// <summary>Each with its cost, the cheapest first. None if the agent cannot stand at the start.</summary>
        public List<Waypoint> Surfaces { get; } = new List<Waypoint>();

        /// <summary>The way to one of them that <see cref="Navigator.FindPath"/> gives.</summary>
        public QueryResult PathTo(Location to, QueryOptions? options = null, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_range_path(call.Read(this), to, call.Options(options), call.Result));
            return QueryResult.From(call, into);
        }
    }
}
