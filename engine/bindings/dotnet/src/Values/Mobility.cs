#nullable enable

namespace Cairn
{
    /// <summary>What an agent's body can do. Heights are in steps, and a plain cell costs 10.</summary>
    public sealed class Mobility
    {
        /// <summary>The headroom that it needs, at least 1.</summary>
        public int Height { get; set; } = Native.cairn_mobility.Defaults.height;
        /// <summary>The highest step, 0 to <see cref="Height"/>.</summary>
        public int Step { get; set; } = Native.cairn_mobility.Defaults.step;
        /// <summary>The highest jump.</summary>
        public int Jump { get; set; } = Native.cairn_mobility.Defaults.jump;
        /// <summary>The deepest drop.</summary>
        public int Drop { get; set; } = Native.cairn_mobility.Defaults.drop;
        /// <summary>Cells kept clear of walls.</summary>
        public int Radius { get; set; }
        /// <summary>On squares it covers this many cells each way, 1 to 8. Its place is the top left one.</summary>
        public int Size { get; set; } = Native.cairn_mobility.Defaults.size;
        /// <summary>The widest gap that it leaps, 0 to 16 cells; only with a size of 1 and no radius.</summary>
        public int Leap { get; set; }
        /// <summary>Is added to each step.</summary>
        public double StepCost { get; set; }
        /// <summary>Is added to each jump.</summary>
        public double JumpCost { get; set; } = Native.cairn_mobility.Defaults.jump_cost;
        /// <summary>Is added to each drop.</summary>
        public double DropCost { get; set; } = Native.cairn_mobility.Defaults.drop_cost;
        /// <summary>Is added to each leap.</summary>
        public double LeapCost { get; set; } = Native.cairn_mobility.Defaults.leap_cost;
        /// <summary>For each 90 degrees between two moves.</summary>
        public double TurnCost { get; set; }
        /// <summary>How far smoothed paths keep from walls, 0 to 0.5 cells.</summary>
        public double BodyRadius { get; set; } = Native.cairn_mobility.Defaults.body_radius;
        /// <summary>Cells a second on ground with no penalty, 0.01 to 100.</summary>
        public double Speed { get; set; } = Native.cairn_mobility.Defaults.speed;

        internal static Mobility From(Native.cairn_mobility body) => new Mobility
        {
            Height = body.height,
            Step = body.step,
            Jump = body.jump,
            Drop = body.drop,
            Radius = body.radius,
            Size = body.size,
            Leap = body.leap,
            StepCost = body.step_cost,
            JumpCost = body.jump_cost,
            DropCost = body.drop_cost,
            LeapCost = body.leap_cost,
            TurnCost = body.turn_cost,
            BodyRadius = body.body_radius,
            Speed = body.speed,
        };

        internal Native.cairn_mobility ToNative() => new(Native.cairn_mobility.Defaults)
        {
            height = Height,
            step = Step,
            jump = Jump,
            drop = Drop,
            radius = Radius,
            size = Size,
            leap = Leap,
            step_cost = StepCost,
            jump_cost = JumpCost,
            drop_cost = DropCost,
            leap_cost = LeapCost,
            turn_cost = TurnCost,
            body_radius = BodyRadius,
            speed = Speed,
        };
    }
}
