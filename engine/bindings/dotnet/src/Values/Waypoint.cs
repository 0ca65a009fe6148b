#nullable enable
using System;
using System.Runtime.InteropServices;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>How a point is reached from the one before: which animation to play.</summary>
    public enum Movement
    {
        /// <summary>On level ground.</summary>
        Walk,
        /// <summary>A small rise or fall.</summary>
        Step,
        /// <summary>Up a ledge.</summary>
        Jump,
        /// <summary>Down a ledge.</summary>
        Drop,
        /// <summary>By a link, such as a ladder.</summary>
        Link,
        /// <summary>Through a barrier.</summary>
        Cross,
        /// <summary>Over a gap.</summary>
        Leap,
    }

    /// <summary>A surface on a path, or in the answer to another query.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Waypoint : IEquatable<Waypoint>
    {
        /// <summary>For a path that a game has saved and loaded again.</summary>
        public Waypoint(int x, int y, int z, Movement move = Movement.Walk, WorldVector position = default) =>
            (X, Y, Z, Move, Position, Cost) = (x, y, z, move, position, 0);

        /// <summary>The cell's column.</summary>
        public int X { get; }
        /// <summary>The cell's row.</summary>
        public int Y { get; }
        /// <summary>The height, in steps.</summary>
        public int Z { get; }
        /// <summary>How it is reached from the point before.</summary>
        public Movement Move { get; }
        /// <summary>Where it is in the game.</summary>
        public WorldVector Position { get; }
        /// <summary>Of reaching it, in a range and among neighbours; otherwise 0.</summary>
        public double Cost { get; }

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
