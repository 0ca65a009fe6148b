using System;
using System.Collections.Generic;
using System.Linq;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    /// <summary>What the builder sets, the baked level gives back.</summary>
    static class ObjectTests
    {
        public static void Routes()
        {
            using var yard = new Yard();
            yard.Builder.SetAgent("cart");
            var settings = new RouteSettings { Agent = "cart", Loop = true, Rounded = true };
            yard.Builder.SetRoute("round", new[] { Cell(1, 1), Cell(7, 1), Cell(7, 8) }, settings);
            var halt = new StopSettings { Wait = 2.5, Facing = 90, Properties = { ["say"] = "hm" } };
            yard.Builder.SetStop("round", 1, halt);
            yard.Builder.SetStop("round", 2);
            True(yard.Builder.RemoveStop("round", 2) && !yard.Builder.RemoveStop("round", 2));
            yard.Builder.SetRoute("strict", new[] { Cell(2, 1), Cell(17, 1) });
            yard.Builder.SetRoute("loose", new[] { Cell(2, 1), Cell(17, 1) }, new RouteSettings { Tolerance = 6 });

            PlacedRoute route = yard.Bake().GetRoute("round");
            Equal(("round", "cart", true), (route.Name, route.Agent, route.Loop));
            Equal(yard.Builder.GetId(HolderKind.Route, "round"), route.Id);
            True(route.Id.Length > 0 && route.Cost > 130 && route.Curve.Count > route.Points.Count);
            Same(new[] { QueryStatus.Ok, QueryStatus.Detour, QueryStatus.Ok },
                yard.Level.Routes.Select(it => it.Status));
            PlacedStop stop = route.Stops.Single();
            Equal((7, 1), (route.Points[stop.Point].X, route.Points[stop.Point].Y));
            Equal(route.Points[stop.Point].Position, route.Curve[stop.CurvePoint].Position);
            Equal((2.5, 90.0, (object)"hm"), (stop.Wait, stop.Facing.Degrees, stop.Properties["say"]));
            Near(1, stop.Facing.Direction.Y);
        }

        public static void Markers()
        {
            using var yard = new Yard();
            yard.Builder.SetMarker("key", West, "item");
            yard.Builder.SetFacing("key", 180);
            yard.Builder.SetOpens("key", Shut);
            PlacedMarker key = yard.Bake().Markers.Single();
            Equal(("item", Shut, 2, 180.0), (key.Kind, key.Opens, key.Point.X, key.Facing.Degrees));
            yard.Builder.SetFacing("key", null);
            yard.Builder.SetOpens("key", null);
            key = yard.Bake().GetMarker("key");
            Equal(("", (PlacedFacing)null), (key.Opens, key.Facing));
            True(yard.Builder.Remove(HolderKind.Marker, "key") && !yard.Builder.Remove(HolderKind.Marker, "key"));
            Equal(0, yard.Bake().Markers.Count);
        }

        public static void Links()
        {
            using var yard = new Yard();
            yard.Builder.SetAgent("cart");
            yard.Builder.SetLink("zip", West, East, 33, new LinkSettings { OneWay = true, Agents = new[] { "guard" } });
            yard.Builder.SetLink("all", Cell(0, 0), Cell(0, 9), 500);
            yard.Builder.SetLink("none", East, Gate, 500, new LinkSettings { Agents = Array.Empty<string>() });
            PlacedLink zip = yard.Bake().GetLink("zip");
            Equal((2, 17, 33.0, true), (zip.From.X, zip.To.X, zip.Cost, zip.OneWay));
            Same(new[] { "guard", "guard cart", "" }, yard.Level.Links.Select(link => string.Join(" ", link.Agents)));
            Equal(Movement.Link, yard.Guard.FindPath(West, East).Points.Last().Move);
        }

        public static void Checks()
        {
            using var yard = new Yard();
            yard.Builder.SetAgent("cart");
            yard.Builder.SetCheck("locked", West, East, new CheckSettings { Agent = "cart", Reachable = false });
            yard.Builder.SetClosed("locked", new[] { Shut });
            yard.Builder.SetCheck("quick", West, East, new CheckSettings { MaxCost = 100 });
            PlacedCheck check = yard.Bake().GetCheck("locked");
            Equal(("cart", 2, 17, Shut), (check.Agent, check.From.X, check.To.X, check.Closed.Single()));
            Equal(2, yard.Level.Checks.Count);
            LevelProblem problem = yard.Builder.FindProblems().Single(it => it.Severity == ProblemSeverity.Error);
            Equal(("quick", "guard", 5.0), (problem.Subject, problem.Agent, problem.Place.Y));
            Holds("check", problem.Kind);
            Holds("150", problem.Message);
        }

        public static void Areas()
        {
            using var yard = new Yard();
            PlacedArea area = yard.Level.GetArea("gateway");
            Equal(("trigger", 2), (area.Kind, area.SurfaceCount));
            List<PlacedArea> found = yard.Level.AreasAt(Gate);
            Same(yard.Level.Areas, found);
            Equal(0, yard.Level.AreasAt(West, found).Count);
            Same(new[] { 9, 10 }, yard.Level.AreaSurfaces("gateway").Points.Select(point => point.X));
        }

        public static void PropertiesKeepTheirTypes()
        {
            var given = new Dictionary<string, object>
            {
                ["a"] = "007 ü",
                ["b"] = long.MaxValue,
                ["c"] = 3,
                ["d"] = 2.0,
                ["e"] = 0.5f,
                ["f"] = true,
            };
            object[] expected = { "007 ü", long.MaxValue, 3L, 2.0, 0.5, true };
            HolderKind[] holders = { HolderKind.Level, HolderKind.Layer, HolderKind.Agent, HolderKind.Area };
            foreach (var (holder, name) in holders.Zip(new[] { "", "wall", "guard", "gateway" }, ValueTuple.Create))
            {
                using var yard = new Yard();
                yard.Builder.SetProperties(holder, name, given);
                Same(expected, given.Keys.Select(key => yard.Builder.GetProperties(holder, name)[key]));
                Same(expected, given.Keys.Select(key => yard.Bake().GetProperties(holder, name)[key]));
                Equal(holder == HolderKind.Area ? 6 : 0, yard.Level.Areas[0].Properties.Count);
            }
        }
    }
}
