#nullable enable

namespace Cairn
{
    /// <summary>The shape of a level's cells, and their neighbours.</summary>
    public enum GridShape
    {
        /// <summary>Squares, with no diagonal moves.</summary>
        Square4,
        /// <summary>Squares, with diagonal moves.</summary>
        Square8,
        /// <summary>Hexes in rows, the odd ones shifted.</summary>
        HexOddR,
        /// <summary>Hexes in rows, the even ones shifted.</summary>
        HexEvenR,
        /// <summary>Hexes in columns, the odd ones shifted.</summary>
        HexOddQ,
        /// <summary>Hexes in columns, the even ones shifted.</summary>
        HexEvenQ,
    }
}
