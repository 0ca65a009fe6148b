using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using static Cairn.Location;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class EditingTests
    {
        public static void ALevelFollowsAGamesMeshes()
        {
            static WorldVector At(double x, double z, double y = 0) => new WorldVector(x, y, z);
            var floor = new ScenePart { Points = new[] { At(0, 0), At(0, 4), At(4, 4), At(4, 0) } };
            floor.Indices = new[] { 0, 1, 2, 0, 2, 3 };
            var wall = new ScenePart { Points = new[] { At(2, 0), At(2, 4), At(2, 4, 3), At(2, 0, 3) } };
            wall.Indices = floor.Indices;
            var settings = new SceneSettings { Axes = WorldAxes.Unity, Cell = 0.5 };
            using var builder = LevelBuilder.FromScene(new[] { floor }, settings);
            QueryStatus Across()
            {
                using BakedLevel level = builder.Bake();
                using Navigator agent = level.CreateNavigator();
                return agent.FindPath(World(1, 0, 1), World(3, 0, 1)).Status;
            }
            Equal(QueryStatus.Ok, Across());
            Equal(0, builder.UpdateScene(new[] { floor, wall }, settings, (At(2, 0), At(2, 4, 3))));
            Equal(QueryStatus.Unreachable, Across());
            int width = builder.Width;
            floor.Copies = new[] { At(0, 0), At(-4, 0) };
            builder.UpdateScene(new[] { floor }, settings);
            Equal(width + 8, builder.Width);
            Equal(QueryStatus.Ok, Across());
        }

        public static void AnAgentKeepsItsBodyAndPenalties()
        {
            using var yard = new Yard();
            var body = new Mobility { Height = 9, Step = 3, Jump = 4, Drop = 5, Leap = 2, StepCost = 6, JumpCost = 7 };
            (body.DropCost, body.LeapCost, body.TurnCost, body.BodyRadius) = (8, 10, 11, 0.4);
            yard.Builder.SetAgent("goat", body);
            yard.Builder.SetAgent("giant", new Mobility { Size = 3 });
            yard.Builder.SetAgent("cart", new Mobility { Radius = 2 });
            yard.Builder.SetAgent("ghost", penalties: new Dictionary<string, double?> { ["wall"] = 0, [Shut] = null });
            Same(new[] { "guard", "goat", "giant", "cart", "ghost" }, yard.Bake().Agents);
            Same(new[] { "wall", Shut }, yard.Level.Layers);

            Mobility Of(string name)
            {
                using Navigator agent = yard.Level.CreateNavigator(name);
                return agent.GetMobility();
            }
            foreach (var member in typeof(Mobility).GetProperties())
                Equal(member.GetValue(body), member.GetValue(Of("goat")));
            Equal((3, 2), (Of("giant").Size, Of("cart").Radius));
            using Navigator ghost = yard.Level.CreateNavigator("ghost");
            Equal((QueryStatus.Ok, QueryStatus.Blocked), (ghost.SurfaceAt(Wall).Status, ghost.SurfaceAt(Gate).Status));
        }

        public static void AColumnComesBackAsItWasSet()
        {
            using var yard = new Yard();
            var deck = new SolidSpan { Bottom = 3, Top = 4, Layers = { "wall", Shut } };
            deck.Barriers.Add(new SideBarrier("wall", 2, 2, oneWay: true));
            yard.Builder.SetColumn(1, 2, new[] { new SolidSpan { Top = -2 }, deck });
            List<SolidSpan> column = yard.Builder.GetColumn(1, 2);
            Same(new (int?, int)[] { (null, -2), (3, 4) }, column.Select(span => (span.Bottom, span.Top)));
            Same(deck.Layers, column[1].Layers);
            SideBarrier barrier = column[1].Barriers.Single();
            Equal(("wall", 2, 2, true), (barrier.Layer, barrier.TowardsX, barrier.TowardsY, barrier.OneWay));
            yard.Builder.SetColumn(1, 2, Array.Empty<SolidSpan>());
            Equal(0, yard.Builder.GetColumn(1, 2).Count);
        }

        public static void WallsGoUpAndComeDown()
        {
            using var yard = new Yard();
            yard.Builder.KeepSearchTables();
            bool OpenAfter(Action<LevelBuilder> edit)
            {
                edit(yard.Builder);
                yard.Bake();
                return yard.Guard.Connected(West, East);
            }
            True(!OpenAfter(level => level.Paint(Cell(9, 5), "wall")));
            True(OpenAfter(level => level.Erase(Cell(9, 5), "wall")));
            True(!OpenAfter(level => level.SetBarrier(Gate, new SideBarrier("wall", 11, 5))));
            True(!OpenAfter(level => level.RemoveBarrier(Gate, 11, 5, Shut)));
            True(OpenAfter(level => level.RemoveBarrier(Gate, 11, 5)));
        }

        public static void SettingsChangeTheCosts()
        {
            using var yard = new Yard();
            yard.Builder.SetLayer("mud", new LayerSettings { Penalty = 90, Color = "#123456" });
            yard.Builder.SetLayer("road", new LayerSettings { Blur = false });
            yard.Builder.SetLayer("wall", new LayerSettings { Blocked = true, Low = true });
            yard.Builder.Paint(Cell(4, 4), "mud");
            yard.Builder.Paint(Cell(4, 3), "road");
            var grid = new GridSettings { DiagonalCost = 15, Costs = CostRule.Enter, Corners = CornerRule.Any };
            yard.Builder.SetGrid(grid);
            yard.Bake();
            Equal(100, yard.Guard.FindPath(Cell(3, 4), Cell(4, 4)).Cost);
            Equal(15, yard.Guard.FindPath(Cell(9, 4), Gate).Cost);
            Equal(QueryStatus.Ok, yard.Guard.Sight(Cell(2, 1), Cell(17, 1)).Status);
            Holds("#123456", yard.Builder.ToText());

            yard.Builder.SetBlur(1, edgePenalty: 9);
            yard.Bake();
            True(yard.Guard.SurfaceAt(Cell(5, 4)).Cost > 0 && yard.Guard.SurfaceAt(Cell(11, 2)).Cost > 0);
            Equal(0, yard.Guard.SurfaceAt(Cell(4, 3)).Cost);
        }

        public static void SavesCopiesAndExports()
        {
            using var yard = new Yard();
            string file = Path.Combine(Program.Scratch, "yard.cairn"), export = file + "nav";
            yard.Builder.Save(file);
            using var opened = LevelBuilder.Open(file);
            using LevelBuilder copy = opened.Copy();
            copy.SetRoute("lost", new[] { West, Wall });
            Equal(yard.Builder.ToText(), File.ReadAllText(file));
            Equal(yard.Builder.ToText(), opened.ToText());

            Equal(CairnError.Refused, Throws<CairnException>(() => copy.Export(export), "lost").Error);
            True(!File.Exists(export));
            copy.Export(export, force: true);
            using var level = BakedLevel.Open(export);
            Equal(QueryStatus.Broken, level.Routes.Single().Status);
            Equal(CairnError.File, Throws<CairnException>(() => copy.Save(Path.Combine(file, "in.cairn"))).Error);
        }
    }
}
