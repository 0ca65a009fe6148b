#nullable enable
using System;
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>One mesh or shape of a game's scene, or all the tiles or instances of one.</summary>
    public sealed class ScenePart
    {
        /// <summary>A mesh's faces are wound as in Unity and glTF. Reverse Godot's.</summary>
        public PartKind Kind { get; set; }
        /// <summary>In the game's coordinates.</summary>
        public IReadOnlyList<WorldVector> Points { get; set; } = Array.Empty<WorldVector>();
        /// <summary>Of a mesh's corners. With none, the points are those.</summary>
        public IReadOnlyList<int> Indices { get; set; } = Array.Empty<int>();
        /// <summary>How far each is moved. With none there is one, as it is.</summary>
        public IReadOnlyList<WorldVector> Copies { get; set; } = Array.Empty<WorldVector>();
        /// <summary>Null for plain ground.</summary>
        public string? Layer { get; set; }
        /// <summary>Of the layer, if it is new.</summary>
        public double Penalty { get; set; }
        /// <summary>Whether the layer is, if it is new.</summary>
        public bool Blocked { get; set; }

        internal unsafe Native.cairn_part ToNative(Call call) => new Native.cairn_part
        {
            kind = Kind,
            points = call.Copy(Points, out int pointCount),
            point_count = pointCount,
            indices = call.Copy(Indices, out int indexCount),
            index_count = indexCount,
            copies = call.Copy(Copies, out int copyCount),
            copy_count = copyCount,
            layer = call.TextOrNull(Layer),
            penalty = Penalty,
            blocked = Native.Flag(Blocked),
        };
    }

    /// <summary>How a scene becomes a level.</summary>
    public sealed class SceneSettings
    {
        /// <summary>Of the cells.</summary>
        public GridShape Shape { get; set; } = Usual.shape;
        /// <summary>Of meshes: Godot's unless set.</summary>
        public WorldAxes Axes { get; set; } = Usual.axes;
        /// <summary>Of meshes. If null, it suits the scene's size.</summary>
        public double? Cell { get; set; }
        /// <summary>Of meshes. If null, it is 0.1 m.</summary>
        public double? HeightUnit { get; set; }
        /// <summary>In the units of those two.</summary>
        public double Metre { get; set; } = Usual.metre;
        /// <summary>The steepest ground, in degrees.</summary>
        public double Slope { get; set; } = Usual.slope;
        /// <summary>In metres.</summary>
        public double AgentHeight { get; set; } = Usual.agent_height;
        /// <summary>In metres.</summary>
        public double AgentStep { get; set; } = Usual.agent_step;
        /// <summary>In metres, up or down.</summary>
        public double AgentJump { get; set; } = Usual.agent_jump;
        /// <summary>Makes it flat: the centre of the tile (0, 0), and the steps to the next column and row.</summary>
        public (WorldVector Centre, WorldVector Right, WorldVector Down)? Tiles { get; set; }
        /// <summary>1 for hex tiles, and 0 for rows of bricks.</summary>
        public double HexSlope { get; set; } = Usual.hex_slope;

        private static Native.cairn_scene_settings Usual => Native.cairn_scene_settings.Defaults;

        internal Native.cairn_scene_settings ToNative() => new(Usual)
        {
            shape = Shape,
            axes = Axes,
            flat = Native.Flag(Tiles.HasValue),
            cell = Native.Optional(Cell, nameof(Cell)),
            height_unit = Native.Optional(HeightUnit, nameof(HeightUnit)),
            metre = Metre,
            slope = Slope,
            agent_height = AgentHeight,
            agent_step = AgentStep,
            agent_jump = AgentJump,
            hex_slope = HexSlope,
            centre = Tiles.GetValueOrDefault().Centre,
            right = Tiles.GetValueOrDefault().Right,
            down = Tiles.GetValueOrDefault().Down,
        };
    }
}
