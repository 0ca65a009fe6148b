#nullable enable
using System;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>A surface on a path, or in the answer to another query.</summary>
    public readonly partial struct Waypoint : IEquatable<Waypoint>
    {
        /// <summary>For a path that a game has saved and loaded again.</summary>
        public Waypoint(int x, int y, int z, Movement move = Movement.Walk, WorldVector position = default) =>
            (X, Y, Z, Move, Position, Cost) = (x, y, z, move, position, 0);

        /// <summary>Whether all their members are the same.</summary>
        public static bool operator ==(Waypoint left, Waypoint right) => left.Equals(right);
        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Waypoint left, Waypoint right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Waypoint other) =>
            (X, Y, Z, Move) == (other.X, other.Y, other.Z, other.Move) && Position == other.Position &&
            Cost.Equals(other.Cost);
        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Waypoint other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z).GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }
}
