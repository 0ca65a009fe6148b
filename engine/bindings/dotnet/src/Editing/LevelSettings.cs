#nullable enable

namespace Cairn
{
    /// <summary>How many of the two ways round a corner a diagonal needs.</summary>
    public enum CornerRule
    {
        /// <summary>Both.</summary>
        Strict,
        /// <summary>One.</summary>
        One,
        /// <summary>None.</summary>
        Any,
    }

    /// <summary>Whose penalty a move pays.</summary>
    public enum CostRule
    {
        /// <summary>Half of each end's.</summary>
        Mean,
        /// <summary>All of that of the cell entered, as in tactics games.</summary>
        Enter,
    }

    /// <summary>Where the map's right, its down and the sky point in the game.</summary>
    public enum WorldAxes
    {
        /// <summary>+X, +Y, +Z.</summary>
        Cairn,
        /// <summary>+X, +Z, +Y.</summary>
        Godot,
        /// <summary>+X, -Z, +Y.</summary>
        Unity,
        /// <summary>+X, +Y, +Z, in centimetres.</summary>
        Unreal,
        /// <summary>The pixels of the map that the level was imported from.</summary>
        Source,
        /// <summary>The same, or for a level with no pixels its cell size.</summary>
        Godot2D,
        /// <summary>+X, -Y, -Z, with 100 pixels to the unit.</summary>
        Unity2D,
    }

    /// <summary>The rules and measures of a level's grid.</summary>
    public sealed class GridSettings
    {
        /// <summary>When a diagonal may cut a corner.</summary>
        public CornerRule Corners { get; set; }
        /// <summary>Whose penalty a move pays.</summary>
        public CostRule Costs { get; set; }
        /// <summary>10 to 20; a side costs 10.</summary>
        public double DiagonalCost { get; set; } = 14.142135623730951;
        /// <summary>World units between neighbouring centres.</summary>
        public double CellSize { get; set; } = 1;
        /// <summary>World units in one step of height.</summary>
        public double HeightUnit { get; set; } = 0.5;

        internal unsafe Native.cairn_grid_settings ToNative() => new Native.cairn_grid_settings
        {
            struct_size = sizeof(Native.cairn_grid_settings),
            corners = Corners,
            costs = Costs,
            diagonal_cost = DiagonalCost,
            cell_size = CellSize,
            height_unit = HeightUnit,
        };
    }

    /// <summary>A kind of terrain.</summary>
    public sealed class LayerSettings
    {
        /// <summary>What crossing a cell adds to a cost; -9 to 100000.</summary>
        public double Penalty { get; set; }
        /// <summary>Whether nobody can stand on it.</summary>
        public bool Blocked { get; set; }
        /// <summary>If false, it keeps its own penalty whatever lies around it.</summary>
        public bool Blur { get; set; } = true;
        /// <summary>As water is: where it blocks the ground, agents still see and leap over it.</summary>
        public bool Low { get; set; }
        /// <summary>"#rrggbb", for the editor.</summary>
        public string? Color { get; set; }

        internal unsafe Native.cairn_layer_settings ToNative(Call call) => new Native.cairn_layer_settings
        {
            struct_size = sizeof(Native.cairn_layer_settings),
            blocked = Native.Flag(Blocked),
            blur = Native.Flag(Blur),
            low = Native.Flag(Low),
            penalty = Penalty,
            color = call.TextOrNull(Color),
        };
    }
}
