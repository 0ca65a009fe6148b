using System;
using System.Collections.Generic;
using System.Linq;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;
using static Cairn.UnitEventKind;

namespace Cairn.Tests
{
    static class CrowdTests
    {
        public static void AUnitWalksThroughDoorsAndEdits()
        {
            using var yard = new Yard();
            using var crowd = new Crowd(yard.Level, new CrowdOptions { Threads = 2 });
            uint unit = crowd.Add("guard", West);
            crowd.SetSituation(GateClosed);
            crowd.MoveTo(unit, East);
            Same(new[] { Blocked }, Play(crowd, 5));
            Equal(UnitState.Blocked, crowd.Pose(unit).State);
            crowd.SetKeys(unit, new[] { Shut });
            yard.Builder.Paint(Cell(14, 5), "wall");
            crowd.SetLevel(yard.Bake());
            crowd.Step(0.1);
            True(crowd.PathAhead(unit).Points.Count > 1);
            Same(new[] { Arrived }, Play(crowd, 5));
            Equal(new WorldVector(17, 5), crowd.Position(unit));
        }

        public static void AUnitTakesEachKindOfOrder()
        {
            using var yard = new Yard();
            yard.Builder.SetRoute("round", new[] { Cell(0, 0), Cell(3, 0) });
            yard.Builder.SetColumn(1, 8, new[] { new SolidSpan { Top = 2 } });
            using var crowd = new Crowd(yard.Bake());
            uint unit = crowd.Add("", West), other = crowd.Add("", East);
            crowd.HoldGround(other);
            crowd.SetSpeed(unit, 6);
            crowd.Follow(unit, yard.Level.Routes[0]);
            Same(new[] { Arrived }, Play(crowd, 3));
            Equal(QueryStatus.Ok, crowd.Follow(unit, new[] { Cell(3, 0), Cell(3, 6) }).Status);
            Same(new[] { Arrived }, Play(crowd, 3));
            crowd.PlayMoves(unit);
            crowd.MoveTo(unit, Cell(1, 8));
            Same(new[] { MoveBegan }, Play(crowd, 3));
            crowd.FinishMove(unit);
            Same(new[] { MoveEnded, Arrived }, Play(crowd, 1));
            crowd.Place(unit, West);
            crowd.SetVelocity(unit, new WorldVector(0, -1));
            Play(crowd, 1);
            Near(-1, crowd.Pose(unit).Velocity.Y);
            crowd.Chase(unit, other);
            Same(new[] { Arrived }, Play(crowd, 5));
            crowd.Stop(unit);
            crowd.Remove(other);
            True(!crowd.Contains(other) && crowd.Count == 1);
            Throws<ArgumentException>(() => crowd.Stop(other), "unit 2 has been removed");
        }

        public static void ASavedCrowdGoesOnAlike()
        {
            using var yard = new Yard();
            using var crowd = new Crowd(yard.Level, new CrowdOptions { OnePerCell = true });
            crowd.MoveTo(crowd.Add("", West), East);
            crowd.MoveTo(crowd.Add("", East), West);
            Play(crowd, 2);
            using var restored = Crowd.Restore(yard.Level, crowd.Save());
            Same(Play(crowd, 3), Play(restored, 3));
            Same(crowd.Poses(), restored.Poses());
            Throws<CairnException>(() => Crowd.Restore(yard.Level, "{"), "saved crowd");
        }

        static List<UnitEventKind> Play(Crowd crowd, int seconds) =>
            Enumerable.Range(0, 10 * seconds).SelectMany(_ => crowd.Step(0.1)).Select(each => each.Kind).ToList();
    }
}
