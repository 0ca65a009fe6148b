using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class AllocationTests
    {
        public static void TheMeasureSeesAnAllocation()
        {
            using var yard = new Yard();
            True(Allocated(() => yard.Guard.FindPath(West, East)) > 0);
        }

        public static void QueriesAllocateNothing()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            using var range = new MoveRange();
            Navigator guard = yard.Guard;
            var options = new QueryOptions { Closed = { Shut, "wall" }, Conditions = now, MaxCost = 999, Within = 0 };
            var result = new QueryResult();
            var areas = new List<PlacedArea>();
            var drawn = new List<Location> { West, Cell(5, 1), East };
            Location[] goals = { East, Cell(0, 0) };
            List<Waypoint> kept = guard.FindPath(West, East, EveryCell).Points;

            None(() => guard.FindPath(West, East, into: result));
            None(() => guard.FindPath(West, Wall, options, result));
            None(() => guard.FindNearest(West, goals, options, result));
            None(() => guard.Validate(drawn, options, result));
            None(() => guard.FindRange(West, 60, options, range).PathTo(Cell(5, 5), options, result));
            None(() => guard.Smooth(kept, into: result));
            None(() => guard.FirstBlocked(kept, options, start: 2));
            None(() => guard.SurfaceAt(Gate, result));
            None(() => guard.Sight(West, East, options, result));
            None(() => guard.SeenFrom(West, 4, options, result));
            None(() => guard.NearestStandingPlace(Wall, 4, options));
            None(() => guard.Neighbours(West, options, result));
            None(() => guard.CanWalkStraight(West, East, options));
            None(() => guard.Connected(West, East, options));
            None(() => guard.WouldCut(West, Gate, goals, options));
            None(() => yard.Level.Locate(World(1, 1)));
            None(() => yard.Level.AreasAt(Gate, areas));
            None(() => yard.Level.AreaSurfaces("gateway", result));
        }

        public static void ConditionsAndFieldsAllocateNothing()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            using var field = new GoalField(yard.Guard, new[] { East });
            var options = new QueryOptions { Conditions = now };
            var result = new QueryResult();
            None(() =>
            {
                now.Clear();
                now.SetClosed(Cell(4, 5));
                now.SetHalt(Cell(4, 4));
                now.SetExtra(Gate, now.At(Gate).Extra + 1);
                field.Update(yard.Guard, options);
                field.NextFrom(West);
                field.CostFrom(West);
                field.PathFrom(West, result);
            });
        }

        public static void AFrameOfRequestsAllocatesNothing()
        {
            using var yard = new Yard();
            using var answers = new AnswerList();
            using var requests = new PathRequests(new RequestOptions { Threads = 0, OnAnswers = _ => { } });
            QueryOptions options = GateClosed;
            int points = 0;
            None(() =>
            {
                for (ulong unit = 0; unit < 8; ++unit) requests.FindPath(unit, yard.Guard, West, Cell(0, 0), options);
                requests.Cancel(requests.FindPath(9, yard.Guard, West, East));
                while (requests.WorkFor(TimeSpan.FromMilliseconds(1))) { }
                foreach (Answer answer in requests.Drain(answers))
                {
                    foreach (Waypoint point in answer.Points) ++points;
                }
            });
            True(points > 0);
        }

        public static void ACrowdsFrameAllocatesNothing()
        {
            using var yard = new Yard();
            using var crowd = new Crowd(yard.Level);
            uint chaser = crowd.Add("guard", West), runner = crowd.Add("guard", East);
            crowd.Chase(chaser, runner);
            while (crowd.Step(0.1).Count == 0) { }
            double sum = 0;
            None(() =>
            {
                crowd.MoveTo(runner, West);
                foreach (UnitEvent happened in crowd.Step(0.1)) sum += happened.Unit;
                foreach (UnitPose pose in crowd.Poses()) sum += pose.Position.X + crowd.Facing(pose.Unit).X;
            });
            True(sum > 0);
        }

        static void None(Action action, [CallerLineNumber] int line = 0) => Equal(0, Allocated(action), line);

        static long Allocated(Action action)
        {
            for (int i = 0; i < 3; ++i) action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 200; ++i) action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
