#nullable enable
using System;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>Names one request. Every ticket ends in exactly one answer.</summary>
    public readonly struct Ticket : IEquatable<Ticket>
    {
        internal Ticket(ulong id, ulong owner) => (Id, Owner) = (id, owner);

        /// <summary>Counts up from 1.</summary>
        public ulong Id { get; }
        /// <summary>Whoever asked, such as one unit.</summary>
        public ulong Owner { get; }

        /// <summary>Whether they name the same request.</summary>
        public static bool operator ==(Ticket left, Ticket right) => left.Equals(right);
        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Ticket left, Ticket right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Ticket other) => Id == other.Id && Owner == other.Owner;
        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Ticket other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => Invariant($"ticket {Id} of {Owner}");
    }
}
