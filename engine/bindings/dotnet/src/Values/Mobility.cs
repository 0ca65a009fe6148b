#nullable enable

namespace Cairn
{
    /// <summary>What an agent's body can do. Heights are in steps, and a plain cell costs 10.</summary>
    public sealed class Mobility
    {
        /// <summary>The headroom that it needs, at least 1.</summary>
        public int Height { get; set; } = 2;
        /// <summary>The highest step, 0 to <see cref="Height"/>.</summary>
        public int Step { get; set; } = 1;
        /// <summary>The highest jump.</summary>
        public int Jump { get; set; } = 2;
        /// <summary>The deepest drop.</summary>
        public int Drop { get; set; } = 3;
        /// <summary>Cells kept clear of walls.</summary>
        public int Radius { get; set; }
        /// <summary>On squares it covers this many cells each way, 1 to 8. Its place is the top left one.</summary>
        public int Size { get; set; } = 1;
        /// <summary>The widest gap that it leaps, 0 to 16 cells; only with a size of 1 and no radius.</summary>
        public int Leap { get; set; }
        /// <summary>Is added to each step.</summary>
        public double StepCost { get; set; }
        /// <summary>Is added to each jump.</summary>
        public double JumpCost { get; set; } = 20;
        /// <summary>Is added to each drop.</summary>
        public double DropCost { get; set; } = 5;
        /// <summary>Is added to each leap.</summary>
        public double LeapCost { get; set; } = 20;
        /// <summary>For each 90 degrees between two moves.</summary>
        public double TurnCost { get; set; }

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
        };

        internal unsafe Native.cairn_mobility ToNative() => new Native.cairn_mobility
        {
            struct_size = sizeof(Native.cairn_mobility),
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
        };
    }
}
