using System.IO;
using System.Linq;
using static Cairn.Location;
using static Cairn.Tests.Expect;

namespace Cairn.Tests
{
    static class LoadingTests
    {
        public static void ReadsBothKindsOfFileAndTheirBytes()
        {
            string exported = Path.Combine(Program.Scratch, "flüss 川.cairnnav");
            using var builder = LevelBuilder.Load(File.ReadAllBytes(Yard.Sample));
            builder.Export(exported);
            using var baked = builder.Bake();
            using var expected = baked.CreateNavigator("guard");
            QueryResult path = expected.FindPath(Cell(8, 15), Cell(49, 4));
            Equal(QueryStatus.Ok, path.Status);
            True(baked.Hash.Length > 0);

            var levels = new[] { exported, Yard.Sample }
                .SelectMany(file => new[] { BakedLevel.Open(file), BakedLevel.Load(File.ReadAllBytes(file)) });
            foreach (BakedLevel level in levels.Append(baked.WithSearchTables()))
            {
                using (level)
                using (Navigator guard = level.CreateNavigator("guard"))
                {
                    Equal((builder.Shape, builder.Width, builder.Height), (level.Shape, level.Width, level.Height));
                    Equal(baked.Hash, level.Hash);
                    Near(path.Cost, guard.FindPath(Cell(8, 15), Cell(49, 4)).Cost);
                }
            }
        }

        public static void SaysWhyAFileCannotBeRead()
        {
            string missing = Path.Combine(Program.Scratch, "none.cairnnav");
            Equal(CairnError.File, Throws<CairnException>(() => BakedLevel.Open(missing), "none.cairnnav").Error);
            Equal(CairnError.File, Throws<CairnException>(() => LevelBuilder.Open(missing), "none.cairnnav").Error);
            byte[] whole = File.ReadAllBytes(Path.Combine(Program.Root, "tests/data/version-2.cairnnav"));
            foreach (int length in new[] { 0, 3, 40, whole.Length / 2 })
            {
                Throws<CairnException>(() => BakedLevel.Load(whole.Take(length).ToArray(), "cut short"), "cut short");
                Throws<CairnException>(() => LevelBuilder.Load(whole.Take(length).ToArray(), "cut short"), "cut short");
            }
        }

        public static void TurnsPlacesIntoPositionsAndBack()
        {
            using var yard = new Yard();
            yard.Builder.SetGrid(new GridSettings { CellSize = 2, HeightUnit = 0.25 });
            yard.Builder.SetWorld(WorldAxes.Unity, 10, new WorldVector(1, 2, 3));
            yard.Builder.SetColumn(3, 4, new[] { new SolidSpan { Top = 4 } });
            Waypoint point = yard.Bake().Locate(Cell(3, 4));
            Equal(new Waypoint(3, 4, 4, position: new WorldVector(61, 12, -77)), point);
            Equal(point, yard.Level.Locate(point.Position));
            Equal(Place(3, 4, 4), point);
        }

        public static void NamesItselfAndItsWords()
        {
            Holds($"project(Cairn VERSION {CairnLibrary.Version}", File.ReadAllText($"{Program.Root}/CMakeLists.txt"));
            Equal("goal-blocked", CairnLibrary.NameOf(QueryStatus.GoalBlocked));
            Equal("leap", CairnLibrary.NameOf(Movement.Leap));
            Equal("", CairnLibrary.NameOf((Movement)99));
        }

        public static void ValuesCompareAndPrint()
        {
            True(Cell(1, 2) == Cell(1, 2) && Cell(1, 2) != Place(1, 2, 0) && Place(1, 2, 0) != World(1, 2));
            True(new Waypoint(1, 2, 3) != new Waypoint(1, 2, 3, Movement.Jump));
            Equal(2, new object[] { Cell(1, 2), Cell(1, 2), Cell(2, 1) }.Distinct().Count());
            Equal("Cell(1, 2) World(0.5, 2, 0) (1, 2, 3)", $"{Cell(1, 2)} {World(0.5, 2)} {new Waypoint(1, 2, 3)}");
        }
    }
}
