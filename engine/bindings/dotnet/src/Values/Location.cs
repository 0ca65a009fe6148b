#nullable enable
using System;
using System.Runtime.InteropServices;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>How a <see cref="Location"/> is given.</summary>
    public enum LocationKind
    {
        /// <summary>A cell.</summary>
        Cell,
        /// <summary>A cell and a height in steps.</summary>
        Place,
        /// <summary>A position in the game's axes and units.</summary>
        World,
    }

    /// <summary>Where a query starts or ends. A waypoint or a world vector serves as one too.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Location : IEquatable<Location>
    {
        private Location(double x, double y, double z, LocationKind kind) => (X, Y, Z, Kind) = (x, y, z, kind);

        /// <summary>A whole number, except in the world.</summary>
        public double X { get; }
        /// <summary>Likewise.</summary>
        public double Y { get; }
        /// <summary>Likewise, and 0 for a cell.</summary>
        public double Z { get; }
        /// <summary>What the numbers mean.</summary>
        public LocationKind Kind { get; }

        /// <summary>The highest surface of a cell.</summary>
        public static Location Cell(int x, int y) => new Location(x, y, 0, LocationKind.Cell);

        /// <summary>The surface of a cell that is nearest to a height, in steps.</summary>
        public static Location Place(int x, int y, int z) => new Location(x, y, z, LocationKind.Place);

        /// <summary>The surface under somebody's feet. A 2D game leaves out <paramref name="z"/>.</summary>
        public static Location World(double x, double y, double z = 0) => new Location(x, y, z, LocationKind.World);

        /// <summary>The waypoint's own surface.</summary>
        public static implicit operator Location(Waypoint point) => Place(point.X, point.Y, point.Z);
        /// <summary>The surface under that position.</summary>
        public static implicit operator Location(WorldVector position) => World(position.X, position.Y, position.Z);

        /// <summary>Whether they are given in the same way, with the same numbers.</summary>
        public static bool operator ==(Location left, Location right) => left.Equals(right);
        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Location left, Location right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Location other) =>
            Kind == other.Kind && X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Location other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y, Z, (int)Kind).GetHashCode();
        /// <inheritdoc/>
        public override string ToString() =>
            Kind == LocationKind.Cell ? Invariant($"Cell({X}, {Y})") : Invariant($"{Kind}({X}, {Y}, {Z})");
    }
}
