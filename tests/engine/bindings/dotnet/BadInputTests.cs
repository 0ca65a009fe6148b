using System;
using System.Collections.Generic;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class BadInputTests
    {
        public static void UnknownNamesGetTheLibrarysMessage()
        {
            using var yard = new Yard();
            var closed = new QueryOptions { Closed = { "möat" } };
            Throws<ArgumentException>(() => yard.Guard.FindPath(West, East, closed), "möat");
            Throws<ArgumentException>(() => yard.Level.CreateNavigator("nobody"), "nobody");
            Throws<ArgumentException>(() => yard.Level.GetMarker("nowhere"), "nowhere");
            Throws<ArgumentException>(() => yard.Level.AreaSurfaces("nowhere"), "nowhere");
            Throws<ArgumentException>(() => yard.Builder.Paint(West, "lava"), "lava");
            Throws<ArgumentException>(() => yard.Builder.SetStop("nothing", 0), "nothing");
        }

        public static void NumbersOutOfRange()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            using var requests = new PathRequests();
            using var empty = new MoveRange();
            List<Waypoint> path = yard.Guard.FindPath(West, East).Points;
            EachThrows<ArgumentException>(
                () => yard.Guard.FindPath(World(double.NaN, 0), East),
                () => yard.Guard.FindPath(West, East, new QueryOptions { Within = -1 }),
                () => yard.Guard.FindPath(West, East, new QueryOptions { MaxCost = double.NaN }),
                () => yard.Guard.FindNearest(West, Array.Empty<Location>()),
                () => yard.Guard.SeenFrom(West, -1),
                () => yard.Guard.Smooth(path, start: 1, count: 2),
                () => yard.Guard.Smooth(path, count: -1),
                () => yard.Guard.Smooth(new[] { new Waypoint(0, 0, 0, (Movement)99) }),
                () => yard.Guard.FirstBlocked(path, start: 3),
                () => yard.Level.WithSearchTables(-1),
                () => yard.Level.GetProperties((HolderKind)99),
                () => empty.PathTo(West),
                () => now.SetClosed(Cell(99, 99)),
                () => now.SetExtra(West, -1),
                () => requests.WorkFor(TimeSpan.FromSeconds(-1)),
                () => new PathRequests(new RequestOptions { Threads = -1 }).Dispose(),
                () => new PathRequests(new RequestOptions { QueueLimit = -1 }).Dispose(),
                () => new LevelBuilder(GridShape.Square4, 0, 5).Dispose(),
                () => new LevelBuilder((GridShape)99, 5, 5).Dispose(),
                () => yard.Builder.GetColumn(-1, 0),
                () => yard.Builder.Paint(World(1, 1), "wall"),
                () => yard.Builder.SetWorld((WorldAxes)99));
        }

        public static void Nulls()
        {
            using var yard = new Yard();
            using var requests = new PathRequests();
            EachThrows<ArgumentNullException>(
                () => BakedLevel.Open(null),
                () => BakedLevel.Load(null),
                () => LevelBuilder.Load(null),
                () => yard.Guard.Validate(null),
                () => yard.Guard.Smooth(null),
                () => yard.Guard.FindPath(West, East, new QueryOptions { Closed = { null } }),
                () => new QueryConditions(null).Dispose(),
                () => new GoalField(null, new[] { West }).Dispose(),
                () => requests.FindPath(1, null, West, East),
                () => requests.Drain(null),
                () => yard.Builder.SetGrid(null),
                () => yard.Builder.SetColumn(0, 0, new SolidSpan[1]),
                () => yard.Builder.SetColumn(0, 0, new[] { new SolidSpan { Barriers = { null } } }),
                () => yard.Builder.SetProperties(HolderKind.Level, "", null));
        }

        public static void TextThatWouldBeMisread()
        {
            using var yard = new Yard();
            var dated = new Dictionary<string, object> { ["when"] = DateTime.MinValue };
            Throws<ArgumentException>(() => yard.Level.CreateNavigator("guard\0two"), "NUL");
            Throws<ArgumentException>(() => yard.Builder.SetLayer("half \ud83d"));
            Throws<ArgumentException>(() => yard.Builder.SetProperties(HolderKind.Level, "", dated), "when");
        }

        public static void AFailedCallChangesNothing()
        {
            using var yard = new Yard();
            string text = yard.Builder.ToText();
            Throws<ArgumentException>(() => yard.Builder.SetLayer("mud", new LayerSettings { Penalty = -99 }));
            Equal(text, yard.Builder.ToText());
            QueryResult path = yard.Guard.FindPath(West, East);
            Throws<ArgumentException>(() => yard.Guard.SeenFrom(West, -1, into: path));
            Equal((150.0, 2), (path.Cost, path.Points.Count));
        }

        static void EachThrows<T>(params Action[] actions) where T : Exception
        {
            for (int i = 0; i < actions.Length; ++i)
            {
                try
                {
                    actions[i]();
                }
                catch (T)
                {
                    continue;
                }
                True(false, $"action {i} threw no {typeof(T).Name}");
            }
        }
    }
}
