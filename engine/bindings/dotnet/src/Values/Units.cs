#nullable enable
using static System.FormattableString;

namespace Cairn
{
    /// <summary>A unit as a game draws it.</summary>
    public readonly partial struct UnitPose
    {
        /// <inheritdoc/>
        public override string ToString() => Invariant($"unit {Unit}: {State} at {Position}");
    }

    /// <summary>Something that happened to a unit during a step.</summary>
    public readonly partial struct UnitEvent
    {
        /// <inheritdoc/>
        public override string ToString() => Invariant($"unit {Unit}: {Kind} at {Position}");
    }
}
