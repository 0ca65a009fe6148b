using System.Linq;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class QueryTests
    {
        public static void FindsAPathOrSaysWhyNot()
        {
            using var yard = new Yard();
            QueryResult path = yard.Guard.FindPath(West, East);
            Equal((QueryStatus.Ok, 150.0, ""), (path.Status, path.Cost, path.Reason));
            Same(new[] { 2, 17 }, path.Points.Select(point => point.X));
            Equal(16, yard.Guard.FindPath(West, East, EveryCell).Points.Count);

            Equal(path, yard.Guard.FindPath(West, Wall, into: path));
            Equal((QueryStatus.GoalBlocked, 0), (path.Status, path.Points.Count));
            Holds("wall", path.Reason);
            Equal(QueryStatus.StartBlocked, yard.Guard.FindPath(Cell(-1, 0), East).Status);
            Equal(QueryStatus.Unreachable, yard.Guard.FindPath(West, East, GateClosed).Status);
            Equal("", yard.Guard.FindPath(West, East, into: path).Reason);
        }

        public static void KeepsToItsGoalsAndLimits()
        {
            using var yard = new Yard();
            Equal(1, yard.Guard.FindNearest(West, new[] { East, Gate }).Goal);
            Equal(130, yard.Guard.FindPath(West, East, new QueryOptions { Within = 2 }).Cost);
            var options = new QueryOptions { MaxCost = 55 };
            Equal(QueryStatus.Unreachable, yard.Guard.FindPath(West, East, options).Status);
            options.Partial = true;
            QueryResult path = yard.Guard.FindPath(West, East, options);
            Equal((QueryStatus.Partial, 7), (path.Status, path.Points.Last().X));
        }

        public static void JudgesADrawnLine()
        {
            using var yard = new Yard();
            Equal(150, yard.Guard.Validate(new[] { West, Gate, East }).Cost);
            Equal(300, yard.Guard.Validate(new[] { West, East }, new QueryOptions { Loop = true }).Cost);
            Location[] throughTheWall = { Cell(2, 1), Cell(17, 1) };
            QueryResult line = yard.Guard.Validate(throughTheWall);
            Equal((QueryStatus.Detour, 10), (line.Status, line.Obstacle.Value.X));
            Holds("wall", line.Reason);
            Equal(QueryStatus.Broken, yard.Guard.Validate(throughTheWall, GateClosed).Status);
            QueryResult part = yard.Guard.Validate(throughTheWall, GateClosed);
            True(part.Points.Count >= 2 && part.SmoothCost > 0);
            yard.Guard.Validate(throughTheWall, new QueryOptions { Tolerance = 6 }, line);
            Equal((QueryStatus.Ok, (Waypoint?)null), (line.Status, line.Obstacle));
        }

        public static void TakesALineLongerThanItsScratchMemory()
        {
            using var yard = new Yard();
            foreach (int count in new[] { 201, 40001, 3 })
            {
                var line = Enumerable.Range(0, count).Select(i => Cell(i % 2, 0)).ToList();
                Equal(10.0 * (count - 1), yard.Guard.Validate(line, GateClosed).Cost);
            }
        }

        public static void SmoothsAndRechecksAKeptPath()
        {
            using var yard = new Yard();
            QueryResult path = yard.Guard.FindPath(West, East, EveryCell);
            Same(new[] { 5, 8 }, yard.Guard.Smooth(path.Points, start: 3, count: 4).Points.Select(point => point.X));
            Equal(QueryStatus.Broken, yard.Guard.Smooth(path.Points, GateClosed).Status);
            Equal(null, yard.Guard.FirstBlocked(path.Points));
            Equal(8, yard.Guard.FirstBlocked(path.Points, GateClosed));
            Equal(8, yard.Guard.FirstBlocked(path.Points, GateClosed, start: 5));
            Equal(null, yard.Guard.FirstBlocked(path.Points, GateClosed, start: 9));
            Equal(null, yard.Guard.FirstBlocked(path.Points[4].Position, path.Points, 5));
            Equal(8, yard.Guard.FirstBlocked(path.Points[4].Position, path.Points, 5, GateClosed));
            Equal(2, yard.Guard.Smooth(path.Points, into: path).Points.Count);
        }

        public static void GivesARangeAndItsPaths()
        {
            using var yard = new Yard();
            using MoveRange range = yard.Guard.FindRange(West, 10);
            Same(new double[] { 0, 10, 10, 10, 10 }, range.Surfaces.Select(point => point.Cost));
            Equal(QueryStatus.Unreachable, range.PathTo(Gate).Status);
            yard.Guard.FindRange(West, 80, into: range);
            Equal((2, 9), (range.PathTo(Gate).Points.Count, range.PathTo(Gate, EveryCell).Points.Count));
            Equal(0, yard.Guard.FindRange(Wall, 80, into: range).Surfaces.Count);
        }

        public static void DescribesTheGround()
        {
            using var yard = new Yard();
            QueryResult surface = yard.Guard.SurfaceAt(Gate);
            Equal((QueryStatus.Ok, Shut), (surface.Status, surface.Layers.Single()));
            yard.Guard.SurfaceAt(Wall, surface);
            Equal((QueryStatus.Blocked, "wall"), (surface.Status, surface.Layers.Single()));
            yard.Guard.SurfaceAt(Cell(99, 0), surface);
            Equal((0, 0), (surface.Points.Count, surface.Layers.Count));

            Equal(Place(19, 3, 0), yard.Guard.NearestStandingPlace(Cell(22, 3), 5).Value);
            Equal(null, yard.Guard.NearestStandingPlace(Wall, 0.5));
            Same(new double[] { 10, 10 }, yard.Guard.Neighbours(Gate).Points.Select(point => point.Cost));
            True(yard.Guard.CanWalkStraight(West, East) && !yard.Guard.CanWalkStraight(West, East, GateClosed));
            True(yard.Guard.Connected(West, East) && !yard.Guard.Connected(West, East, GateClosed));
            True(yard.Guard.WouldCut(West, East, new[] { Gate }));
            True(!yard.Guard.WouldCut(West, East, new[] { Cell(5, 5) }));
        }

        public static void Sees()
        {
            using var yard = new Yard();
            Equal(QueryStatus.Ok, yard.Guard.Sight(West, East).Status);
            QueryResult sight = yard.Guard.Sight(West, East, GateClosed);
            Equal((QueryStatus.Blocked, 10), (sight.Status, sight.Obstacle.Value.X));
            Holds(Shut, sight.Reason);
            Equal(5, yard.Guard.SeenFrom(West, 1).Points.Count);
        }

        public static void CountsTurns()
        {
            using var yard = new Yard();
            QueryResult path = yard.Guard.FindPath(West, East, new QueryOptions { PerTurn = 75, Left = 20 });
            Equal((3, 15.0), (path.Turns, path.Left));
            Same(new[] { 1, 1, 2, 3 }, path.InTurn);
            Same(new double[] { 0, 20, 90, 150 }, path.Points.Select(point => point.Cost));
        }

        public static void SavesConditions()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            now.SetHalt(Gate);
            now.SetExtra(Gate, 7);
            using var loaded = QueryConditions.FromText(yard.Level, now.ToText());
            var (surface, closed, halt, extra) = loaded.ToList().Single();
            Equal((10, false, true, 7.0), (surface.X, closed, halt, extra));
            Throws<CairnException>(() => QueryConditions.FromText(yard.Level, "{\"halts\": []}"), "unknown key");
        }

        public static void HeedsConditions()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            var options = new QueryOptions { Conditions = now };
            now.SetExtra(Gate, 7);
            Equal(157, yard.Guard.FindPath(West, East, options).Cost);
            now.SetHalt(Gate);
            Equal((false, true, 7.0), now.At(Gate));
            True(yard.Guard.Connected(West, Gate, options) && !yard.Guard.Connected(West, East, options));
            now.SetHalt(Gate, false);
            now.SetClosed(Gate);
            Equal((true, false, 7.0), now.At(Gate));
            now.Clear();
            Equal(150, yard.Guard.FindPath(West, East, options).Cost);

            yard.Builder.SetColumn(0, 0, new[] { new SolidSpan(), new SolidSpan { Bottom = 5, Top = 6 } });
            now.Follow(yard.Bake());
            now.SetClosed(Place(0, 0, 6));
            Equal((true, false), (now.At(Place(0, 0, 6)).Closed, now.At(Place(0, 0, 0)).Closed));
        }

        public static void FollowsAField()
        {
            using var yard = new Yard();
            using var field = new GoalField(yard.Guard, new[] { East });
            Equal((3, 150.0), (field.NextFrom(West).Value.X, field.CostFrom(West).Value));
            Equal(((Waypoint?)null, (double?)0), (field.NextFrom(East), field.CostFrom(East)));
            Equal(16, field.PathFrom(West).Points.Count);
            field.Update(yard.Guard, GateClosed);
            Equal(((Waypoint?)null, (double?)null), (field.NextFrom(West), field.CostFrom(West)));
            Equal(QueryStatus.Unreachable, field.PathFrom(West).Status);
            field.Update(yard.Guard, goals: new[] { Gate });
            Equal(80, field.CostFrom(West));
        }
    }
}
