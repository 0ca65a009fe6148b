#nullable enable
using System;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>Where a query starts or ends. A waypoint or a world vector serves as one too.</summary>
    public readonly partial struct Location : IEquatable<Location>
    {
        private Location(double x, double y, double z, LocationKind kind) => (X, Y, Z, Kind) = (x, y, z, kind);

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
