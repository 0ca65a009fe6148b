// Loads Cairn's JSON navigation file and finds paths in it, in Unity, Godot .NET or plain C# 7. MIT licence.
//
//     var nav = new CairnNav(text);
//     NavGraph guard = nav.Graph("guard");
//     NavPath path = guard.FindPath(guard.NodeAtWorld(a.x, a.y, a.z), guard.NodeAtWorld(b.x, b.y, b.z), "gate");
//     if (path.Status == PathStatus.Ok) Follow(path.Points, path.Moves);

using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using static System.FormattableString;

namespace Cairn
{
    /// <summary>How an agent gets from one point to the next. Other is a kind that is newer than this loader.</summary>
    public enum MoveKind { Walk, Step, Jump, Drop, Link, Cross, Leap, Other }

    /// <summary>How a search ended.</summary>
    public enum PathStatus { Ok, Unreachable, StartBlocked, GoalBlocked }

    /// <summary>Whether a route follows its drawn line, leaves it, or cannot be walked.</summary>
    public enum RouteStatus { Ok, Detour, Broken }

    /// <summary>A position in the game's axes and units.</summary>
    public struct WorldPoint
    {
        public WorldPoint(double x, double y, double z) { X = x; Y = y; Z = z; }

        public double X { get; }
        public double Y { get; }
        public double Z { get; }

        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A cell of the grid, and a height in steps.</summary>
    public struct Spot
    {
        public Spot(int x, int y, int z) { X = x; Y = y; Z = z; }

        public int X { get; }
        public int Y { get; }
        public int Z { get; }

        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A file that cannot be used. The message reads "place: cause".</summary>
    public sealed class NavFileException : FormatException
    {
        internal NavFileException(string place, string cause) : base(place + ": " + cause) { }
    }

    /// <summary>One navigation file. Any thread may use it.</summary>
    public sealed class CairnNav
    {
        private const int Version = 2;

        private readonly string[] layers;
        private readonly NavPropertyDictionary[] layerProperties;
        private readonly NavGrid grid;
        private readonly NavAreaIndex areaIndex;

        /// <summary>Reads what <c>cairn export</c> wrote.</summary>
        /// <exception cref="NavFileException">The text is not a navigation file that this loader can use.</exception>
        public CairnNav(string text)
        {
            if (text.IndexOf("CNAV", 0, Math.Min(text.Length, 12), StringComparison.Ordinal) >= 0)
                throw new NavFileException("not JSON", "this is a .cairnnav, for the C++ runtime; export a .json");
            object root = new NavJsonReader(text).ReadAll();
            if (!(root is Dictionary<string, object> values) || !values.TryGetValue("format", out var format) ||
                !"cairn-nav".Equals(format))
                throw new NavFileException("format", "expected \"cairn-nav\"; make the file with cairn export");
            var file = new NavFields(root, "");
            int version = file.Whole("version", 1, int.MaxValue);
            if (version > Version)
                throw file.Error("version", Invariant($"{version} is newer than this loader, which reads {Version}"));

            grid = new NavGrid(file);
            areaIndex = new NavAreaIndex(grid);
            MoveKind[] kinds = file.Kinds();
            layers = file.Texts("layers");
            LevelHash = file.Has("levelHash") ? file.Text("levelHash") : "";
            CostScale = file.Whole("costScale", 1, int.MaxValue);
            Properties = file.Properties();
            layerProperties = file.Has("layerProperties")
                ? file.Objects("layerProperties", layer => layer.Properties(), layers.Length)
                : Array.ConvertAll(layers, layer => NavPropertyDictionary.None);
            Graphs = file.Objects("graphs", graph => new NavGraph(graph, grid, layers, kinds, CostScale));
            Routes = file.Objects("routes", route => new NavRoute(route, kinds));
            Markers = file.Objects("markers", marker => new NavMarker(marker));
            Links = file.Has("links") ? file.Objects("links", link => new NavLink(link)) : Array.Empty<NavLink>();
            Checks = file.Has("checks") ? file.Objects("checks", check => new NavCheck(check)) : Array.Empty<NavCheck>();
            Areas = file.Has("areas") ? file.Objects("areas", areaIndex.Read) : Array.Empty<NavArea>();
        }

        /// <summary>Tells one state of the level from another; empty in older files.</summary>
        public string LevelHash { get; }
        /// <summary>Divide a cost by this for the figure that Cairn shows.</summary>
        public double CostScale { get; }
        /// <summary>The level's.</summary>
        public NavPropertyDictionary Properties { get; }
        public IReadOnlyList<string> Layers => layers;
        public IReadOnlyList<NavGraph> Graphs { get; }
        public IReadOnlyList<NavRoute> Routes { get; }
        public IReadOnlyList<NavMarker> Markers { get; }
        public IReadOnlyList<NavLink> Links { get; }
        public IReadOnlyList<NavCheck> Checks { get; }
        public IReadOnlyList<NavArea> Areas { get; }

        /// <exception cref="KeyNotFoundException">There is no such agent.</exception>
        public NavGraph Graph(string agent) => Find(Graphs, graph => graph.Agent, "agent", agent);
        /// <exception cref="KeyNotFoundException">There is no such route.</exception>
        public NavRoute Route(string name) => Find(Routes, route => route.Name, "route", name);
        /// <exception cref="KeyNotFoundException">There is no such marker.</exception>
        public NavMarker Marker(string name) => Find(Markers, marker => marker.Name, "marker", name);
        /// <exception cref="KeyNotFoundException">There is no such link.</exception>
        public NavLink Link(string name) => Find(Links, link => link.Name, "link", name);
        /// <exception cref="KeyNotFoundException">There is no such check.</exception>
        public NavCheck Check(string name) => Find(Checks, check => check.Name, "check", name);
        /// <exception cref="KeyNotFoundException">There is no such area.</exception>
        public NavArea Area(string name) => Find(Areas, area => area.Name, "area", name);

        /// <summary>The areas that hold a body whose feet are at a position: in the air, those of the floor below it.</summary>
        public IReadOnlyList<NavArea> AreasAtWorld(WorldPoint position) =>
            grid.Locate(position, out int x, out int y, out double height)
                ? areaIndex.Holding(x, y, height)
                : Array.Empty<NavArea>();

        /// <inheritdoc cref="AreasAtWorld(WorldPoint)"/>
        public IReadOnlyList<NavArea> AreasAtWorld(double x, double y, double z) => AreasAtWorld(new WorldPoint(x, y, z));

        /// <summary>The same for a cell and a height in steps, or without z for its top floor.</summary>
        public IReadOnlyList<NavArea> AreasAt(int x, int y, int z = short.MaxValue) => areaIndex.Holding(x, y, z);

        /// <exception cref="KeyNotFoundException">There is no such layer.</exception>
        public NavPropertyDictionary LayerProperties(string layer)
        {
            int index = Array.IndexOf(layers, layer);
            return index >= 0 ? layerProperties[index] : throw Missing("layer", layer, layers);
        }

        /// <summary>Searches the file's samples, and gives a line for each cost that is not Cairn's.</summary>
        public IReadOnlyList<string> SelfTest()
        {
            var failures = new List<string>();
            foreach (NavGraph graph in Graphs) failures.AddRange(graph.SelfTest());
            return failures;
        }

        internal static KeyNotFoundException Missing(string what, string name, IReadOnlyCollection<string> names) =>
            new KeyNotFoundException(
                $"there is no {what} \"{name}\"; the file has {(names.Count > 0 ? string.Join(", ", names) : "none")}");

        private static T Find<T>(IReadOnlyList<T> items, Func<T, string> nameOf, string what, string name)
        {
            for (int i = 0; i < items.Count; ++i)
                if (nameOf(items[i]) == name) return items[i];
            throw Missing(what, name, new List<T>(items).ConvertAll(item => nameOf(item)));
        }
    }

    /// <summary>What a search found. The lists are empty unless the status is Ok.</summary>
    public sealed class NavPath
    {
        internal NavPath(PathStatus status) { Status = status; }

        public PathStatus Status { get; }
        /// <summary>Divide by <see cref="CairnNav.CostScale"/> for the figure that Cairn shows.</summary>
        public long Cost { get; internal set; }
        /// <summary>From the start to the goal.</summary>
        public IReadOnlyList<int> Nodes { get; internal set; } = Array.Empty<int>();
        /// <summary>Where each node is.</summary>
        public IReadOnlyList<WorldPoint> Points { get; internal set; } = Array.Empty<WorldPoint>();
        /// <summary>Moves[i] leads from Points[i] to Points[i + 1].</summary>
        public IReadOnlyList<MoveKind> Moves { get; internal set; } = Array.Empty<MoveKind>();
    }

    /// <summary>The game's own data, by name. Each value is a string, a long, a double or a bool.</summary>
    /// <remarks>A getter gives its fallback for an absent name, and throws InvalidCastException for another type.</remarks>
    public sealed class NavPropertyDictionary : ReadOnlyDictionary<string, object>
    {
        internal static readonly NavPropertyDictionary None = new NavPropertyDictionary(new Dictionary<string, object>());

        internal NavPropertyDictionary(Dictionary<string, object> values) : base(values) { }

        public string GetString(string name, string fallback = "") => Get(name, fallback, "a string");
        public long GetInt(string name, long fallback = 0) => Get(name, fallback, "an int");
        /// <summary>Also takes an int.</summary>
        public double GetFloat(string name, double fallback = 0) =>
            TryGetValue(name, out var value) && value is long whole ? whole : Get(name, fallback, "a float");
        public bool GetBool(string name, bool fallback = false) => Get(name, fallback, "a bool");

        private T Get<T>(string name, T fallback, string wanted)
        {
            if (!TryGetValue(name, out var value)) return fallback;
            if (!(value is T)) throw new InvalidCastException($"the property \"{name}\" is not {wanted}");
            return (T)value;
        }
    }

    /// <summary>What all objects have in common.</summary>
    public abstract class NavObject
    {
        internal NavObject(NavFields fields)
        {
            Name = fields.Text("name");
            Id = fields.Has("id") ? fields.Text("id") : "";
            Properties = fields.Properties();
        }

        public string Name { get; }
        /// <summary>Stays the same through renames and moves; empty in older files.</summary>
        public string Id { get; }
        public NavPropertyDictionary Properties { get; }
    }

    /// <summary>A line that the designer drew, smoothed.</summary>
    public sealed class NavRoute : NavObject
    {
        internal NavRoute(NavFields route, MoveKind[] kinds) : base(route)
        {
            Agent = route.Text("agent");
            Status = (RouteStatus)route.Choice("status", "ok", "detour", "broken");
            Loop = route.Flag("loop");
            Cost = route.Cost();
            Spots = route.Spots();
            Points = route.Points("world", Spots.Count);
            Moves = route.Moves("moves", Spots.Count, kinds);
            if (route.Has("curveX"))
            {
                Curve = route.Points("curve");
                CurveMoves = route.Moves("curveMoves", Curve.Count, kinds);
            }
            if (route.Has("stops")) Stops = route.Objects("stops", stop => new NavStop(stop, Spots.Count, Curve.Count));
        }

        public string Agent { get; }
        /// <summary>A broken route has no points.</summary>
        public RouteStatus Status { get; }
        public bool Loop { get; }
        /// <summary>As a path's.</summary>
        public long Cost { get; }
        public IReadOnlyList<Spot> Spots { get; }
        public IReadOnlyList<WorldPoint> Points { get; }
        /// <summary>One for each segment; Walk covers any stretch of walks and steps.</summary>
        public IReadOnlyList<MoveKind> Moves { get; }
        /// <summary>Empty unless the route's corners are rounded.</summary>
        public IReadOnlyList<WorldPoint> Curve { get; } = Array.Empty<WorldPoint>();
        public IReadOnlyList<MoveKind> CurveMoves { get; } = Array.Empty<MoveKind>();
        /// <summary>In the order in which they are reached.</summary>
        public IReadOnlyList<NavStop> Stops { get; } = Array.Empty<NavStop>();
    }

    /// <summary>A point of a route where the agent halts.</summary>
    public sealed class NavStop
    {
        internal NavStop(NavFields stop, int pointCount, int curveCount)
        {
            Point = stop.Whole("point", 0, pointCount - 1);
            CurvePoint = curveCount > 0 ? stop.Whole("curvePoint", 0, curveCount - 1) : 0;
            Wait = stop.Number("wait", 0);
            Facing = stop.Facing();
            Direction = stop.FacingDirection();
            Properties = stop.Properties();
        }

        /// <summary>An index into the route's Points.</summary>
        public int Point { get; }
        /// <summary>The same into its Curve, if it has one.</summary>
        public int CurvePoint { get; }
        /// <summary>In seconds.</summary>
        public double Wait { get; }
        /// <summary>As a marker's.</summary>
        public double? Facing { get; }
        public WorldPoint? Direction { get; }
        public NavPropertyDictionary Properties { get; }
    }

    /// <summary>Ground that means something to the game, such as a trigger.</summary>
    public sealed class NavArea : NavObject
    {
        internal NavArea(NavFields area) : base(area)
        {
            Kind = area.Text("kind");
            Spots = area.Spots();
            Points = area.Points("world", Spots.Count);
        }

        public string Kind { get; }
        /// <summary>Its surfaces.</summary>
        public IReadOnlyList<Spot> Spots { get; }
        /// <summary>The same in the world.</summary>
        public IReadOnlyList<WorldPoint> Points { get; }
    }

    /// <summary>A named place.</summary>
    public sealed class NavMarker : NavObject
    {
        internal NavMarker(NavFields marker) : base(marker)
        {
            Kind = marker.Text("kind");
            Spot = new Spot(marker.Whole("x"), marker.Whole("y"), marker.Whole("z"));
            Position = new WorldPoint(marker.Number("worldX"), marker.Number("worldY"), marker.Number("worldZ"));
            Facing = marker.Facing();
            Direction = marker.FacingDirection();
            Opens = marker.Has("opens") ? marker.Text("opens") : "";
        }

        public string Kind { get; }
        public Spot Spot { get; }
        public WorldPoint Position { get; }
        /// <summary>Degrees clockwise from the map's +x, seen from above.</summary>
        public double? Facing { get; }
        /// <summary>The same in the game's axes, of length 1.</summary>
        public WorldPoint? Direction { get; }
        /// <summary>The layer that it is the key to, or empty.</summary>
        public string Opens { get; }
    }

    /// <summary>A ladder, a teleporter or the like.</summary>
    public sealed class NavLink : NavObject
    {
        internal NavLink(NavFields link) : base(link)
        {
            Cost = link.Cost();
            OneWay = link.Flag("oneWay");
            Agents = link.Texts("agents");
            Spots = link.Spots(2);
            Points = link.Points("world", 2);
        }

        /// <summary>As a path's.</summary>
        public long Cost { get; }
        public bool OneWay { get; }
        /// <summary>Those that can take it.</summary>
        public IReadOnlyList<string> Agents { get; }
        /// <summary>Its start and its end.</summary>
        public IReadOnlyList<Spot> Spots { get; }
        /// <summary>The same in the world.</summary>
        public IReadOnlyList<WorldPoint> Points { get; }
    }

    /// <summary>Two places between which Cairn tests for a path.</summary>
    public sealed class NavCheck : NavObject
    {
        internal NavCheck(NavFields check) : base(check)
        {
            Agent = check.Text("agent");
            Spots = check.Spots(2);
            Points = check.Points("world", 2);
            Closed = check.Has("closed") ? check.Texts("closed") : Array.Empty<string>();
        }

        public string Agent { get; }
        /// <summary>The layers that are shut for it.</summary>
        public IReadOnlyList<string> Closed { get; }
        /// <summary>Its start and its end.</summary>
        public IReadOnlyList<Spot> Spots { get; }
        /// <summary>The same in the world.</summary>
        public IReadOnlyList<WorldPoint> Points { get; }
    }

    /// <summary>Where one agent can stand and move. Nodes are numbered from 0.</summary>
    public sealed class NavGraph
    {
        /// <summary>Stands for a place where the agent cannot stand.</summary>
        public const int NoNode = -1;

        private const int Sky = 32767; // as a height, no limit

        private readonly NavGrid grid;
        private readonly string[] layers;
        private readonly int[] xs, ys, zs, layerStart, layerIndex, edgeStart, edgeTo, edgeCost, edgeKind;
        private readonly MoveKind[] kinds;
        private readonly int[][] doorLayers; // those that close each door, all together
        private readonly NavDoorIndex nodeDoors, edgeDoors;
        private readonly double leastCostPerCell;
        private readonly Sample[] samples;
        private readonly bool knowsStacks;
        // The heights that belong to each node which shares its column, by the node's entry in `stackOf`.
        private readonly Dictionary<int, int> stackOf = new Dictionary<int, int>();
        private readonly int[] stackedFrom = Array.Empty<int>(), stackedTo = Array.Empty<int>();
        private readonly NavScratch scratch = new NavScratch();

        internal NavGraph(NavFields graph, NavGrid grid, string[] layers, MoveKind[] kinds, double costScale)
        {
            this.grid = grid;
            this.layers = layers;
            this.kinds = kinds;
            Agent = graph.Text("agent");
            Properties = graph.Properties();
            CanSearch = !graph.Has("mobility") || !graph.Object("mobility").Has("turnCost") ||
                graph.Object("mobility").Number("turnCost", 0) == 0;
            leastCostPerCell = 10 * costScale * graph.Number("heuristicScale", 0);
            xs = graph.Wholes("x", 0, grid.Width - 1);
            ys = graph.Wholes("y", 0, grid.Height - 1, NodeCount);
            zs = graph.Wholes("z", -Sky, Sky, NodeCount);
            for (int node = 1; node < NodeCount; ++node)
                if (CellKey(node) == CellKey(node - 1) ? zs[node] <= zs[node - 1] : CellKey(node) < CellKey(node - 1))
                    throw graph.Error(Invariant($"x[{node}]"), "the nodes are not sorted by y, x and z");
            layerIndex = graph.Wholes("layerIndex", 0, layers.Length - 1);
            layerStart = graph.Starts("layerStart", NodeCount, layerIndex.Length);
            edgeTo = graph.Wholes("edgeTo", 0, NodeCount - 1);
            edgeStart = graph.Starts("edgeStart", NodeCount, edgeTo.Length);
            edgeCost = graph.Wholes("edgeCost", 0, int.MaxValue, edgeTo.Length);
            edgeKind = graph.Wholes("edgeKind", 0, kinds.Length - 1, edgeTo.Length);
            NavFields[] doors = graph.Has("doors") ? graph.Objects("doors", door => door) : Array.Empty<NavFields>();
            doorLayers = Array.ConvertAll(doors, door => door.Wholes("layers", 0, layers.Length - 1));
            nodeDoors = new NavDoorIndex(doors, "nodes", NodeCount, layers.Length);
            edgeDoors = new NavDoorIndex(doors, "edges", edgeTo.Length, layers.Length);
            samples = graph.Objects("samples", sample => new Sample
            {
                From = sample.Whole("from", 0, NodeCount - 1),
                To = sample.Whole("to", 0, NodeCount - 1),
                Cost = sample.Cost(),
            });
            knowsStacks = graph.Has("stackedNode");
            if (!knowsStacks) return;
            int[] stacked = graph.Wholes("stackedNode", 0, NodeCount - 1);
            stackedFrom = graph.Wholes("stackedFrom", -Sky, Sky, stacked.Length);
            stackedTo = graph.Wholes("stackedTo", -Sky, Sky, stacked.Length);
            for (int i = 0; i < stacked.Length; ++i) stackOf[stacked[i]] = i;
        }

        public string Agent { get; }
        /// <summary>The agent's.</summary>
        public NavPropertyDictionary Properties { get; }
        public int NodeCount => xs.Length;
        /// <summary>False for an agent with a turning cost, whose paths only the C++ runtime finds.</summary>
        public bool CanSearch { get; }

        /// <summary>The node for a body whose feet are at a position: in the air, the floor below it.</summary>
        /// <returns>NoNode if the agent cannot stand on that floor.</returns>
        public int NodeAtWorld(WorldPoint position)
        {
            if (!grid.Locate(position, out int x, out int y, out double height)) return NoNode;
            return knowsStacks ? Owner(x, y, height) : Nearest(x, y, height);
        }

        /// <inheritdoc cref="NodeAtWorld(WorldPoint)"/>
        public int NodeAtWorld(double x, double y, double z) => NodeAtWorld(new WorldPoint(x, y, z));

        /// <summary>The node in a cell whose height is nearest z, or without z the top floor.</summary>
        /// <returns>NoNode if the agent cannot stand on that floor.</returns>
        public int NodeAt(int x, int y, int z = Sky) => Owner(x, y, z) == NoNode ? NoNode : Nearest(x, y, z);

        public Spot Spot(int node)
        {
            Require(node);
            return new Spot(xs[node], ys[node], zs[node]);
        }

        /// <summary>The middle of a node's floor.</summary>
        public WorldPoint Position(int node) => grid.ToWorld(Spot(node));

        /// <summary>The last is the node's terrain.</summary>
        public IReadOnlyList<string> LayersAt(int node)
        {
            Require(node);
            var names = new string[layerStart[node + 1] - layerStart[node]];
            for (int i = 0; i < names.Length; ++i) names[i] = layers[layerIndex[layerStart[node] + i]];
            return names;
        }

        /// <inheritdoc cref="FindPath(int, int, IEnumerable{string})"/>
        public NavPath FindPath(int start, int goal, params string[] closed) =>
            FindPath(start, goal, (IEnumerable<string>)closed);

        /// <summary>The cheapest path between two nodes. Searches on one graph take turns.</summary>
        /// <param name="start">May be NoNode.</param>
        /// <param name="goal">May be NoNode.</param>
        /// <param name="closed">The layers that are shut, like doors.</param>
        /// <exception cref="KeyNotFoundException">There is no such layer.</exception>
        /// <exception cref="NotSupportedException"><see cref="CanSearch"/> is false.</exception>
        public NavPath FindPath(int start, int goal, IEnumerable<string> closed)
        {
            if (!CanSearch)
                throw new NotSupportedException(
                    $"agent \"{Agent}\" has a turning cost, which only the C++ runtime counts");
            bool[] shut = Shut(closed);
            if (!Has(start) || !IsOpen(start, shut)) return new NavPath(PathStatus.StartBlocked);
            if (!Has(goal) || !IsOpen(goal, shut)) return new NavPath(PathStatus.GoalBlocked);
            lock (scratch) return Search(start, goal, shut) ? Trace(start, goal) : new NavPath(PathStatus.Unreachable);
        }

        /// <summary>As <see cref="CairnNav.SelfTest"/>, for this agent.</summary>
        public IReadOnlyList<string> SelfTest()
        {
            var failures = new List<string>();
            if (!CanSearch) return failures;
            foreach (Sample sample in samples)
            {
                NavPath path = FindPath(sample.From, sample.To);
                if (path.Status == PathStatus.Ok && path.Cost == sample.Cost) continue;
                string found = path.Status == PathStatus.Ok ? Invariant($"{path.Cost}") : "no path";
                failures.Add(
                    Invariant($"{Agent}: node {sample.From} to {sample.To} should cost {sample.Cost}, found {found}"));
            }
            return failures;
        }

        private bool Has(int node) => node >= 0 && node < NodeCount;

        private void Require(int node)
        {
            if (!Has(node)) throw new ArgumentOutOfRangeException(nameof(node), Invariant($"there is no node {node}"));
        }

        private int CellKey(int node) => ys[node] * grid.Width + xs[node];

        private bool IsIn(int node, int x, int y) => node < NodeCount && xs[node] == x && ys[node] == y;

        // The lowest node of a cell, if it has any.
        private int FirstIn(int x, int y)
        {
            long key = (long)y * grid.Width + x;
            int first = 0;
            for (int end = NodeCount; first < end;)
            {
                int middle = first + (end - first) / 2;
                if (CellKey(middle) < key) first = middle + 1;
                else end = middle;
            }
            return first;
        }

        private int Owner(int x, int y, double height)
        {
            for (int node = FirstIn(x, y); IsIn(node, x, y); ++node)
            {
                if (!stackOf.TryGetValue(node, out int i)) return node;
                bool above = stackedFrom[i] == -Sky || height >= stackedFrom[i];
                if (above && (stackedTo[i] == Sky || height < stackedTo[i])) return node;
            }
            return NoNode;
        }

        private int Nearest(int x, int y, double height)
        {
            int node = FirstIn(x, y);
            if (!IsIn(node, x, y)) return NoNode;
            while (IsIn(node + 1, x, y) && 2 * height > zs[node] + zs[node + 1]) ++node;
            return node;
        }

        // True for each closed layer, and after the layers for each closed door; empty while all are open.
        private bool[] Shut(IEnumerable<string> names)
        {
            bool[] shut = Array.Empty<bool>();
            foreach (string name in names)
            {
                int index = Array.IndexOf(layers, name);
                if (index < 0) throw CairnNav.Missing("layer", name, layers);
                if (shut.Length == 0) shut = new bool[layers.Length + doorLayers.Length];
                shut[index] = true;
            }
            for (int door = 0; layers.Length + door < shut.Length; ++door)
                shut[layers.Length + door] = Array.TrueForAll(doorLayers[door], layer => shut[layer]);
            return shut;
        }

        private bool IsOpen(int node, bool[] shut)
        {
            if (shut.Length == 0) return true;
            for (int i = layerStart[node]; i < layerStart[node + 1]; ++i)
                if (shut[layerIndex[i]]) return false;
            return !nodeDoors.Closes(node, shut);
        }

        private bool IsOnFoot(int edge) => kinds[edgeKind[edge]] <= MoveKind.Step;

        // Where a walk or step into a cell leads.
        private int OnFoot(int node, int x, int y)
        {
            for (int edge = edgeStart[node]; edge < edgeStart[node + 1]; ++edge)
                if (IsOnFoot(edge) && IsIn(edgeTo[edge], x, y)) return edgeTo[edge];
            return NoNode;
        }

        // 1 if two walks or steps lead from one node to another by an open node in the cell (x, y), else 0.
        private int WayRound(int from, int x, int y, int to, bool[] shut)
        {
            int via = OnFoot(from, x, y);
            return via != NoNode && IsOpen(via, shut) && OnFoot(via, xs[to], ys[to]) == to ? 1 : 0;
        }

        // A closed door also shuts the diagonals that cut its corner.
        private bool Allows(int from, int edge, bool[] shut)
        {
            int to = edgeTo[edge];
            if (!IsOpen(to, shut) || edgeDoors.Closes(edge, shut)) return false;
            if (grid.WaysNeeded == 0 || !IsOnFoot(edge) || xs[from] == xs[to] || ys[from] == ys[to]) return true;
            int ways = WayRound(from, xs[to], ys[from], to, shut) + WayRound(from, xs[from], ys[to], to, shut);
            return ways >= grid.WaysNeeded;
        }

        // A*.
        private bool Search(int start, int goal, bool[] shut)
        {
            double goalX = grid.CentreX(xs[goal], ys[goal]), goalY = grid.CentreY(xs[goal], ys[goal]);
            int queued = scratch.Begin(NodeCount), expanded = queued + 1;
            NavScratch.Visit[] visits = scratch.Visits;
            visits[start] = new NavScratch.Visit { Mark = queued };
            scratch.Push(start, 0);
            while (scratch.TryPop(out int node))
            {
                if (node == goal) return true;
                if (visits[node].Mark == expanded) continue;
                visits[node].Mark = expanded;
                for (int edge = edgeStart[node]; edge < edgeStart[node + 1]; ++edge)
                {
                    int to = edgeTo[edge];
                    long total = visits[node].Cost + edgeCost[edge];
                    if (visits[to].Mark >= queued && total >= visits[to].Cost) continue;
                    if (shut.Length > 0 && !Allows(node, edge, shut)) continue;
                    visits[to] = new NavScratch.Visit { Cost = total, Previous = node, Edge = edge, Mark = queued };
                    double dx = grid.CentreX(xs[to], ys[to]) - goalX, dy = grid.CentreY(xs[to], ys[to]) - goalY;
                    scratch.Push(to, total + (long)(Math.Sqrt(dx * dx + dy * dy) * leastCostPerCell));
                }
            }
            return false;
        }

        private NavPath Trace(int start, int goal)
        {
            NavScratch.Visit[] visits = scratch.Visits;
            int count = 1;
            for (int node = goal; node != start; node = visits[node].Previous) ++count;
            var nodes = new int[count];
            var points = new WorldPoint[count];
            var moves = new MoveKind[count - 1];
            for (int i = count - 1, node = goal; i >= 0; --i, node = visits[node].Previous)
            {
                nodes[i] = node;
                points[i] = Position(node);
                if (i > 0) moves[i - 1] = kinds[edgeKind[visits[node].Edge]];
            }
            long cost = visits[goal].Cost;
            return new NavPath(PathStatus.Ok) { Cost = cost, Nodes = nodes, Points = points, Moves = moves };
        }

        private struct Sample
        {
            public int From, To;
            public long Cost;
        }
    }

    // For each node, or for each edge, the doors that close it: linked lists in flat arrays, which end at 0.
    internal sealed class NavDoorIndex
    {
        private readonly int[] first;
        private readonly List<int> next = new List<int> { 0 }, flag = new List<int> { 0 };

        // `firstFlag` is where the doors begin in the array that Closes is given.
        public NavDoorIndex(NavFields[] doors, string key, int count, int firstFlag)
        {
            first = new int[doors.Length > 0 ? count : 0];
            for (int door = 0; door < doors.Length; ++door)
            {
                foreach (int item in doors[door].Wholes(key, 0, count - 1))
                {
                    next.Add(first[item]);
                    first[item] = flag.Count;
                    flag.Add(firstFlag + door);
                }
            }
        }

        public bool Closes(int item, bool[] shut)
        {
            if (first.Length == 0) return false;
            for (int entry = first[item]; entry != 0; entry = next[entry])
                if (shut[flag[entry]]) return true;
            return false;
        }
    }

    // For each cell, a linked list of the areas' surfaces in it, the latest first.
    internal sealed class NavAreaIndex
    {
        private const int Sky = short.MaxValue; // as a height, no limit
        private const int End = -1;

        private readonly NavGrid grid;
        private readonly Dictionary<int, int> latestIn = new Dictionary<int, int>();
        private readonly List<Entry> entries = new List<Entry>();

        public NavAreaIndex(NavGrid grid) { this.grid = grid; }

        public NavArea Read(NavFields fields)
        {
            var area = new NavArea(fields);
            int first = entries.Count;
            for (int i = 0; i < area.Spots.Count; ++i)
            {
                int key = KeyOf(area.Spots[i].X, area.Spots[i].Y);
                if (key < 0) throw fields.Error(Invariant($"x[{i}]"), "the surface is off the map");
                entries.Add(new Entry { Area = area, From = -Sky, To = Sky, Next = Latest(key) });
                latestIn[key] = first + i;
            }
            int[] stacked = fields.Wholes("stackedSurface", 0, area.Spots.Count - 1);
            int[] from = fields.Wholes("stackedFrom", -Sky, Sky, stacked.Length);
            int[] to = fields.Wholes("stackedTo", -Sky, Sky, stacked.Length);
            for (int i = 0; i < stacked.Length; ++i)
            {
                int at = first + stacked[i];
                entries[at] = new Entry { Area = area, From = from[i], To = to[i], Next = entries[at].Next };
            }
            return area;
        }

        public IReadOnlyList<NavArea> Holding(int x, int y, double height)
        {
            int at = Latest(KeyOf(x, y));
            if (at == End) return Array.Empty<NavArea>();
            var areas = new List<NavArea>();
            for (; at != End; at = entries[at].Next)
            {
                Entry entry = entries[at];
                if ((entry.From == -Sky || height >= entry.From) && (entry.To == Sky || height < entry.To))
                    areas.Add(entry.Area);
            }
            areas.Reverse();
            return areas;
        }

        // -1 off the map.
        private int KeyOf(int x, int y) => x >= 0 && x < grid.Width && y >= 0 && y < grid.Height ? y * grid.Width + x : -1;

        private int Latest(int key) => latestIn.TryGetValue(key, out int at) ? at : End;

        private struct Entry
        {
            public NavArea Area;
            public int From, To, Next;
        }
    }

    // What searches reuse. Marks only rise, so nothing is cleared between them.
    internal sealed class NavScratch
    {
        private int lastMark;
        // A binary heap, with the least key first.
        private Entry[] heap = new Entry[256];
        private int size;

        public Visit[] Visits { get; private set; } = Array.Empty<Visit>();

        // Empties the heap, and gives the first of two marks that no node has yet.
        public int Begin(int nodeCount)
        {
            size = 0;
            if (Visits.Length != nodeCount || lastMark > int.MaxValue - 2)
            {
                Visits = new Visit[nodeCount];
                lastMark = 0;
            }
            lastMark += 2;
            return lastMark - 1;
        }

        public void Push(int node, long key)
        {
            if (size == heap.Length) Array.Resize(ref heap, 2 * size);
            int at = size++;
            for (; at > 0 && heap[(at - 1) / 2].Key > key; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
            heap[at] = new Entry { Key = key, Node = node };
        }

        public bool TryPop(out int node)
        {
            node = heap[0].Node;
            if (size == 0) return false;
            Entry last = heap[--size];
            int at = 0;
            for (int child = 1; child < size; at = child, child = 2 * at + 1)
            {
                if (child + 1 < size && heap[child + 1].Key < heap[child].Key) ++child;
                if (heap[child].Key >= last.Key) break;
                heap[at] = heap[child];
            }
            heap[at] = last;
            return true;
        }

        public struct Visit
        {
            public long Cost;
            public int Previous, Edge, Mark;
        }

        private struct Entry
        {
            public long Key;
            public int Node;
        }
    }

    // The cells, and how they lie in the world.
    internal sealed class NavGrid
    {
        private const double HexSpacing = 0.8660254037844386; // half the root of 3
        private const int Farthest = 1 << 20; // in cells; well off any map

        private readonly bool shiftsRows, shiftsColumns;
        private readonly int shiftedParity;
        private readonly WorldPoint origin, right, down, up;
        private readonly double hexSlope = 1;

        public NavGrid(NavFields file)
        {
            NavFields grid = file.Object("grid");
            var shape = (Shape)grid.Choice(
                "shape", "square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q");
            Width = grid.Whole("width", 1, short.MaxValue);
            Height = grid.Whole("height", 1, short.MaxValue);
            WaysNeeded = shape == Shape.Square8 ? grid.Choice("corners", "any", "one", "strict") : 0;
            shiftsRows = shape == Shape.HexOddR || shape == Shape.HexEvenR;
            shiftsColumns = shape == Shape.HexOddQ || shape == Shape.HexEvenQ;
            shiftedParity = shape == Shape.HexOddR || shape == Shape.HexOddQ ? 1 : 0;
            if (file.Has("world"))
            {
                NavFields world = file.Object("world");
                origin = world.Vector("origin");
                right = world.Direction("right");
                down = world.Direction("down");
                up = world.Direction("up");
                if (world.Has("hexSlope")) hexSlope = world.Number("hexSlope", 0);
            }
            else
            {
                double cellSize = grid.Number("cellSize", 0);
                right = new WorldPoint(cellSize, 0, 0);
                down = new WorldPoint(0, cellSize, 0);
                up = new WorldPoint(0, 0, grid.Number("heightUnit", 0));
            }
        }

        private enum Shape { Square4, Square8, HexOddR, HexEvenR, HexOddQ, HexEvenQ }

        public int Width { get; }
        public int Height { get; }
        // How many of the two ways round a corner a diagonal needs.
        public int WaysNeeded { get; }

        // In cells.
        public double CentreX(int x, int y) => shiftsRows ? x + Shift(y) : shiftsColumns ? x * HexSpacing : x;
        public double CentreY(int x, int y) => shiftsColumns ? y + Shift(x) : shiftsRows ? y * HexSpacing : y;

        public WorldPoint ToWorld(Spot spot)
        {
            double x = CentreX(spot.X, spot.Y), y = CentreY(spot.X, spot.Y);
            return new WorldPoint(
                origin.X + right.X * x + down.X * y + up.X * spot.Z,
                origin.Y + right.Y * x + down.Y * y + up.Y * spot.Z,
                origin.Z + right.Z * x + down.Z * y + up.Z * spot.Z);
        }

        // The cell whose outline holds it, and the height unrounded. False far off the map, and for NaN.
        public bool Locate(WorldPoint position, out int x, out int y, out double height)
        {
            var offset = new WorldPoint(position.X - origin.X, position.Y - origin.Y, position.Z - origin.Z);
            // On an isometric map, a stride down also leads some way along the right, and the other way round.
            double a = Along(right, offset), b = Along(down, offset), u = Along(right, down), v = Along(down, right);
            double across = (a - u * b) / (1 - u * v), downwards = (b - v * a) / (1 - u * v);
            height = Along(up, offset);
            x = y = 0;
            if (!(Math.Abs(across) + Math.Abs(downwards) < Farthest)) return false;
            if (shiftsRows)
            {
                NearestHex(across, downwards, out x, out y);
            }
            else if (shiftsColumns)
            {
                NearestHex(downwards, across, out y, out x);
            }
            else
            {
                x = (int)Math.Floor(across + 0.5);
                y = (int)Math.Floor(downwards + 0.5);
            }
            return true;
        }

        // The nearest centre lies on one of the two lines of hexes that enclose the point.
        private void NearestHex(double onLine, double offLine, out int index, out int line)
        {
            line = (int)Math.Floor(offLine / HexSpacing);
            double away = NearestOn(line, onLine, offLine, out index);
            if (NearestOn(line + 1, onLine, offLine, out int other) >= away) return;
            index = other;
            ++line;
        }

        // Gives the squared distance.
        private double NearestOn(int line, double onLine, double offLine, out int index)
        {
            index = (int)Math.Floor(onLine - Shift(line) + 0.5);
            double a = onLine - Shift(line) - index, b = offLine - line * HexSpacing;
            return hexSlope * a * a + b * b;
        }

        private double Shift(int line) => (line & 1) == shiftedParity ? 0.5 : 0;

        // How many strides an offset is long.
        private static double Along(WorldPoint stride, WorldPoint offset) =>
            (stride.X * offset.X + stride.Y * offset.Y + stride.Z * offset.Z) /
            (stride.X * stride.X + stride.Y * stride.Y + stride.Z * stride.Z);
    }

    // A JSON object, whose values are checked as they are read.
    internal sealed class NavFields
    {
        private const int AnyCount = -1;
        private const long MaxCost = (1L << 53) - 1;

        private static readonly Regex IntPattern = new Regex(@"^-?[0-9]+\z");
        private static readonly Regex FloatPattern = new Regex(@"^-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?\z");

        private readonly Dictionary<string, object> values;
        private readonly string prefix;

        public NavFields(object value, string place)
        {
            values = value as Dictionary<string, object> ?? throw new NavFileException(place, "expected an object");
            prefix = place.Length == 0 ? "" : place + ".";
        }

        public NavFileException Error(string key, string cause) => new NavFileException(prefix + key, cause);

        public bool Has(string key) => values.ContainsKey(key);

        public string Text(string key) => Value(key) as string ?? throw Error(key, "expected text");

        public int Choice(string key, params string[] names)
        {
            int index = Array.IndexOf(names, Value(key) as string ?? "");
            if (index < 0) throw Error(key, "expected one of " + string.Join(", ", names));
            return index;
        }

        public bool Flag(string key) => Value(key) as bool? ?? throw Error(key, "expected true or false");

        public double Number(string key, double least = double.MinValue)
        {
            double value = AsNumber(Value(key));
            if (!IsFinite(value)) throw Error(key, "expected a number");
            if (value < least) throw Error(key, Invariant($"expected at least {least}"));
            return value;
        }

        public int Whole(string key, int least = -int.MaxValue, int most = int.MaxValue) => (int)Long(key, least, most);

        public long Cost() => Long("cost", 0, MaxCost);

        public NavFields Object(string key) => new NavFields(Value(key), prefix + key);

        public T[] Objects<T>(string key, Func<NavFields, T> read, int count = AnyCount)
        {
            Array items = Items(key, count);
            var result = new T[items.Length];
            for (int i = 0; i < result.Length; ++i)
                result[i] = read(new NavFields(items.GetValue(i) ?? NavJsonReader.Null, prefix + Entry(key, i)));
            return result;
        }

        public NavPropertyDictionary Properties()
        {
            if (!Has("properties")) return NavPropertyDictionary.None;
            var properties = new Dictionary<string, object>();
            foreach (NavFields property in Objects("properties", fields => fields))
                properties[property.Text("name")] = property.TypedValue();
            return new NavPropertyDictionary(properties);
        }

        public string[] Texts(string key)
        {
            Array items = Items(key, AnyCount);
            var result = new string[items.Length];
            for (int i = 0; i < result.Length; ++i)
                result[i] = items.GetValue(i) as string ?? throw Error(Entry(key, i), "expected text");
            return result;
        }

        public double? Facing() => Has("facing") ? Number("facing") : (double?)null;

        public WorldPoint? FacingDirection() =>
            Has("facing")
                ? new WorldPoint(Number("directionX"), Number("directionY"), Number("directionZ"))
                : (WorldPoint?)null;

        public WorldPoint Vector(string key)
        {
            double[] parts = Numbers(key, 3);
            return new WorldPoint(parts[0], parts[1], parts[2]);
        }

        public WorldPoint Direction(string key)
        {
            WorldPoint stride = Vector(key);
            if (stride.X == 0 && stride.Y == 0 && stride.Z == 0) throw Error(key, "expected a direction");
            return stride;
        }

        public int[] Wholes(string key, int least, int most, int count = AnyCount)
        {
            double[] items = Doubles(key, count);
            var result = new int[items.Length];
            for (int i = 0; i < items.Length; ++i)
            {
                if (!IsWhole(items[i], least, most)) throw NotWhole(Entry(key, i), least, most);
                result[i] = (int)items[i];
            }
            return result;
        }

        // Where each node's share of `total` entries begins.
        public int[] Starts(string key, int nodes, int total)
        {
            int[] starts = Wholes(key, 0, total, nodes + 1);
            bool rises = starts[0] == 0 && starts[nodes] == total;
            for (int i = 0; i < nodes; ++i) rises &= starts[i] <= starts[i + 1];
            if (!rises) throw Error(key, Invariant($"expected numbers that rise from 0 to {total}"));
            return starts;
        }

        public Spot[] Spots(int count = AnyCount)
        {
            const int Most = int.MaxValue;
            int[] x = Wholes("x", -Most, Most, count);
            int[] y = Wholes("y", -Most, Most, x.Length), z = Wholes("z", -Most, Most, x.Length);
            var spots = new Spot[x.Length];
            for (int i = 0; i < spots.Length; ++i) spots[i] = new Spot(x[i], y[i], z[i]);
            return spots;
        }

        public WorldPoint[] Points(string stem, int count = AnyCount)
        {
            double[] x = Numbers(stem + "X", count);
            double[] y = Numbers(stem + "Y", x.Length), z = Numbers(stem + "Z", x.Length);
            var points = new WorldPoint[x.Length];
            for (int i = 0; i < points.Length; ++i) points[i] = new WorldPoint(x[i], y[i], z[i]);
            return points;
        }

        // What the file's indices of moves stand for.
        public MoveKind[] Kinds()
        {
            if (!Has("kinds")) return new[] { MoveKind.Walk, MoveKind.Step, MoveKind.Jump, MoveKind.Drop, MoveKind.Link };
            string[] known = { "walk", "step", "jump", "drop", "link", "cross", "leap" }; // in MoveKind's order
            int[] indices = Array.ConvertAll(Texts("kinds"), name => Array.IndexOf(known, name));
            return Array.ConvertAll(indices, index => index < 0 ? MoveKind.Other : (MoveKind)index);
        }

        public MoveKind[] Moves(string key, int pointCount, MoveKind[] kinds) =>
            Array.ConvertAll(Wholes(key, 0, kinds.Length - 1, Math.Max(pointCount - 1, 0)), kind => kinds[kind]);

        private static string Entry(string key, int index) => Invariant($"{key}[{index}]");

        private static double AsNumber(object value) => value as double? ?? double.NaN;

        private static bool IsFinite(double value) => Math.Abs(value) <= double.MaxValue;

        private static bool IsWhole(double value, long least, long most) =>
            value >= least && value <= most && value == (long)value;

        // A property's value. One of an unknown type stays a text.
        private object TypedValue()
        {
            string type = Text("type"), text = Text("value");
            CultureInfo plain = CultureInfo.InvariantCulture;
            switch (type)
            {
                case "int":
                    if (IntPattern.IsMatch(text) && long.TryParse(text, NumberStyles.Integer, plain, out long whole))
                        return whole;
                    throw Error("value", "expected a 64-bit whole number");
                case "float":
                    if (FloatPattern.IsMatch(text) &&
                        double.TryParse(text, NumberStyles.Float, plain, out double number) && IsFinite(number))
                        return number;
                    throw Error("value", "expected a number");
                case "bool":
                    return Choice("value", "true", "false") == 0;
                default:
                    return text;
            }
        }

        private NavFileException NotWhole(string key, long least, long most) =>
            Error(key, Invariant($"expected a whole number from {least} to {most}"));

        private object Value(string key) => values.TryGetValue(key, out var value) ? value : NavJsonReader.Null;

        private long Long(string key, long least, long most)
        {
            double value = AsNumber(Value(key));
            if (!IsWhole(value, least, most)) throw NotWhole(key, least, most);
            return (long)value;
        }

        private Array Items(string key, int count)
        {
            Array items = Value(key) as Array ?? throw Error(key, "expected an array");
            if (count != AnyCount && items.Length != count)
                throw Error(key, Invariant($"expected {count} entries, found {items.Length}"));
            return items;
        }

        // NaN stands for an entry that is no number.
        private double[] Doubles(string key, int count)
        {
            Array items = Items(key, count);
            return items as double[] ?? Array.ConvertAll((object[])items, AsNumber);
        }

        private double[] Numbers(string key, int count)
        {
            double[] items = Doubles(key, count);
            int bad = Array.FindIndex(items, value => !IsFinite(value));
            if (bad >= 0) throw Error(Entry(key, bad), "expected a number");
            return items;
        }
    }

    // Reads JSON into dictionaries, object[], strings, doubles and bools. An array of numbers becomes a double[].
    internal sealed class NavJsonReader
    {
        public static readonly object Null = new object();

        private const int MaxDepth = 64;
        private const int ExactDigits = 15; // a double holds any whole number this long

        private readonly string text;
        private int at;
        private double[] numbers = new double[1024];

        public NavJsonReader(string text)
        {
            this.text = text;
            at = Next == '\uFEFF' ? 1 : 0;
        }

        private char Next => at < text.Length ? text[at] : '\0';

        public object ReadAll()
        {
            object value = ReadValue(0);
            SkipSpace();
            if (at < text.Length) throw Expected("the end of the file");
            return value;
        }

        private static bool IsDigit(char c) => c >= '0' && c <= '9';

        private NavFileException Expected(string what)
        {
            int line = 1;
            for (int i = 0; i < at; ++i)
                if (text[i] == '\n') ++line;
            return new NavFileException("not JSON", Invariant($"line {line}: expected {what}"));
        }

        private char SkipSpace()
        {
            char c = Next;
            for (; c == ' ' || c == '\n' || c == '\r' || c == '\t'; c = Next) ++at;
            return c;
        }

        private bool Take(char symbol)
        {
            if (SkipSpace() != symbol) return false;
            ++at;
            return true;
        }

        private bool Take(string word)
        {
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        private bool AtNumber() => IsDigit(SkipSpace()) || Next == '-';

        // After an entry: whether another follows.
        private bool GoesOn(char closing)
        {
            if (Take(',')) return true;
            if (Take(closing)) return false;
            throw Expected("a comma or " + closing);
        }

        private object ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Expected("less nesting");
            if (AtNumber()) return ReadNumber();
            if (Take('{')) return ReadObject(depth + 1);
            if (Take('[')) return ReadArray(depth + 1);
            if (Take('"')) return ReadString();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return Null;
            throw Expected("a value");
        }

        private Dictionary<string, object> ReadObject(int depth)
        {
            var members = new Dictionary<string, object>();
            for (bool more = !Take('}'); more; more = GoesOn('}'))
            {
                if (!Take('"')) throw Expected("a key");
                string key = ReadString();
                if (!Take(':')) throw Expected("a colon");
                members[key] = ReadValue(depth);
            }
            return members;
        }

        private Array ReadArray(int depth)
        {
            int count = 0;
            bool more = !Take(']');
            for (; more && AtNumber(); more = GoesOn(']'))
            {
                if (count == numbers.Length) Array.Resize(ref numbers, 2 * count);
                numbers[count++] = ReadNumber();
            }
            if (!more)
            {
                var result = new double[count];
                Array.Copy(numbers, result, count);
                return result;
            }
            var items = new List<object>();
            for (int i = 0; i < count; ++i) items.Add(numbers[i]);
            for (; more; more = GoesOn(']')) items.Add(ReadValue(depth));
            return items.ToArray();
        }

        private double ReadNumber()
        {
            int start = at;
            bool negative = Next == '-';
            if (negative) ++at;
            double digits = 0, divisor = 1;
            int count = ReadDigits(ref digits);
            if (Next == '.')
            {
                ++at;
                for (int decimals = ReadDigits(ref digits); decimals > 0; --decimals, ++count) divisor *= 10;
            }
            if (Next == 'e' || Next == 'E')
            {
                ++at;
                if (Next == '+' || Next == '-') ++at;
                ReadDigits(ref digits);
            }
            else if (count <= ExactDigits)
            {
                return (negative ? -digits : digits) / divisor;
            }
            string number = text.Substring(start, at - start);
            bool fits = double.TryParse(number, NumberStyles.Float, CultureInfo.InvariantCulture, out double value);
            return fits ? value : double.NaN;
        }

        // Appends to `digits`, and says how many there were.
        private int ReadDigits(ref double digits)
        {
            int start = at;
            for (char c = Next; IsDigit(c); ++at, c = Next) digits = 10 * digits + (c - '0');
            if (at == start) throw Expected("a digit");
            return at - start;
        }

        private string ReadString()
        {
            var result = new StringBuilder();
            for (char c = Next; c != '"'; c = Next)
            {
                if (c < ' ') throw Expected("a closing quote");
                ++at;
                result.Append(c == '\\' ? ReadEscape() : c);
            }
            ++at;
            return result.ToString();
        }

        private char ReadEscape()
        {
            int simple = "\"\\/bfnrt".IndexOf(Next);
            if (simple >= 0)
            {
                ++at;
                return "\"\\/\b\f\n\r\t"[simple];
            }
            string hex = Next == 'u' && at + 5 <= text.Length ? text.Substring(at + 1, 4) : "";
            if (!ushort.TryParse(hex, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out ushort code))
                throw Expected("an escape");
            at += 5;
            return (char)code;
        }
    }
}
