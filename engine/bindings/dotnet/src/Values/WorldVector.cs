#nullable enable
using System;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>A position or direction in the axes and units that the level was exported with.</summary>
    public readonly partial struct WorldVector : IEquatable<WorldVector>
    {
        /// <summary>A 2D game leaves out <paramref name="z"/>.</summary>
        public WorldVector(double x, double y, double z = 0) => (X, Y, Z) = (x, y, z);

        /// <summary>Whether they are exactly the same.</summary>
        public static bool operator ==(WorldVector left, WorldVector right) => left.Equals(right);
        /// <summary>Whether they differ.</summary>
        public static bool operator !=(WorldVector left, WorldVector right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(WorldVector other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is WorldVector other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z).GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }
}
