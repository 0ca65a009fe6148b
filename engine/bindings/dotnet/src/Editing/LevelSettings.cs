#nullable enable

namespace Cairn
{
    /// <summary>The rules and measures of a level's grid.</summary>
    public sealed class GridSettings
    {
        /// <summary>When a diagonal may cut a corner.</summary>
        public CornerRule Corners { get; set; }
        /// <summary>Whose penalty a move pays.</summary>
        public CostRule Costs { get; set; }
        /// <summary>10 to 20; a side costs 10.</summary>
        public double DiagonalCost { get; set; } = Native.cairn_grid_settings.Defaults.diagonal_cost;
        /// <summary>World units between neighbouring centres.</summary>
        public double CellSize { get; set; } = Native.cairn_grid_settings.Defaults.cell_size;
        /// <summary>World units in one step of height.</summary>
        public double HeightUnit { get; set; } = Native.cairn_grid_settings.Defaults.height_unit;

        internal Native.cairn_grid_settings ToNative() => new(Native.cairn_grid_settings.Defaults)
        {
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
        public bool Blur { get; set; } = Native.cairn_layer_settings.Defaults.blur != 0;
        /// <summary>As water is: where it blocks the ground, agents still see and leap over it.</summary>
        public bool Low { get; set; }
        /// <summary>"#rrggbb", for the editor.</summary>
        public string? Color { get; set; }

        internal unsafe Native.cairn_layer_settings ToNative(Call call) => new(Native.cairn_layer_settings.Defaults)
        {
            blocked = Native.Flag(Blocked),
            blur = Native.Flag(Blur),
            low = Native.Flag(Low),
            penalty = Penalty,
            color = call.TextOrNull(Color),
        };
    }
}
