using System;
using System.IO;
using static Cairn.Location;

namespace Cairn.Tests
{
    /// <summary>Flat ground of 20 by 10, parted by a wall at x = 10 that has a gate at y = 5.</summary>
    sealed class Yard : IDisposable
    {
        public static readonly Location West = Cell(2, 5), East = Cell(17, 5), Gate = Cell(10, 5), Wall = Cell(10, 2);
        public static readonly string Shut = "tör 🚪";

        public Yard()
        {
            Builder.SetLayer("wall", new LayerSettings { Blocked = true });
            Builder.SetLayer(Shut);
            for (int y = 0; y < 10; ++y) Builder.Paint(Cell(10, y), y == 5 ? Shut : "wall");
            Builder.SetArea("gateway", new[] { Gate, Cell(9, 5) }, "trigger");
            Bake();
        }

        public static QueryOptions GateClosed => new QueryOptions { Closed = { Shut } };
        public static QueryOptions EveryCell => new QueryOptions { Smooth = false };

        public LevelBuilder Builder { get; } = new LevelBuilder(GridShape.Square8, 20, 10, "guard");
        public BakedLevel Level { get; private set; }
        public Navigator Guard { get; private set; }

        public static string Sample => Path.Combine(Program.Root, "resources/samples/river-crossing.cairn");

        public BakedLevel Bake()
        {
            Level?.Dispose();
            Guard?.Dispose();
            Level = Builder.Bake();
            Guard = Level.CreateNavigator("guard");
            return Level;
        }

        public void Dispose()
        {
            Builder.Dispose();
            Level.Dispose();
            Guard.Dispose();
        }
    }
}
