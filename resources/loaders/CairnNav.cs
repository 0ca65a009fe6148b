// Loads Cairn's JSON navigation file and finds plain paths in it, in Unity, Godot .NET or plain C# 7. MIT licence.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using static System.FormattableString;

namespace Cairn {
    public enum MoveKind { Walk, Step, Jump, Drop, Link, Cross, Leap, Other }
    public enum PathStatus { Ok, Unreachable, StartBlocked, GoalBlocked }
    public enum RouteStatus { Ok, Detour, Broken }

    public struct WorldPoint { // in the game's axes and units
        public readonly double X, Y, Z;
        public WorldPoint(double x, double y, double z) { X = x; Y = y; Z = z; }
        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }

    public struct Spot { // a cell of the grid, and a height in steps
        public readonly int X, Y, Z;
        public Spot(int x, int y, int z) { X = x; Y = y; Z = z; }
        public override string ToString() => Invariant($"({X}, {Y}, {Z})");
    }

    public sealed class NavFileException : FormatException { // the file is damaged, newer or something else
        internal NavFileException(string place, string cause) : base(place + ": " + cause) { }
    }

    /// <summary>One navigation file. Any thread may use it. An unknown name throws KeyNotFoundException.</summary>
    public sealed class CairnNav {
        public CairnNav(string text) {
            var file = new NavJson(text).Read("", 0) as NavFields ?? new NavFields();
            if (file.Get("format", "") != "cairn-nav") throw file.Error("format", "not a .json from cairn export");
            if (file.Get<double>("version") > 2) throw file.Error("version", "the file is newer than this loader");
            (LevelHash, CostScale) = (file.Get("levelHash", ""), file.Get<double>("costScale"));
            (Properties, Layers, Grid) = (file.Properties(), file.List<string>("layers"), new NavGrid(file));
            List<MoveKind> kinds = file.List<string>("kinds")
                .ConvertAll(name => Enum.TryParse(name, true, out MoveKind kind) ? kind : MoveKind.Other);
            Graphs = file.List<NavFields>("graphs").ConvertAll(graph => new NavGraph(graph, kinds, this));
            Routes = file.List<NavFields>("routes").ConvertAll(route => new NavRoute(route, kinds));
            Markers = file.List<NavFields>("markers").ConvertAll(marker => new NavMarker(marker));
            Links = file.List<NavFields>("links").ConvertAll(link => new NavLink(link));
            Checks = file.List<NavFields>("checks").ConvertAll(check => new NavCheck(check));
            Areas = file.List<NavFields>("areas").ConvertAll(area => new NavArea(area));
        }

        public string LevelHash { get; }
        public double CostScale { get; } // divide a cost by this for the figure that Cairn shows
        public NavPropertyDictionary Properties { get; }
        public IReadOnlyList<string> Layers { get; }
        public IReadOnlyList<NavGraph> Graphs { get; }
        public IReadOnlyList<NavRoute> Routes { get; }
        public IReadOnlyList<NavMarker> Markers { get; }
        public IReadOnlyList<NavLink> Links { get; }
        public IReadOnlyList<NavCheck> Checks { get; }
        public IReadOnlyList<NavArea> Areas { get; }
        internal NavGrid Grid { get; }

        public NavGraph Graph(string agent) => Graphs[Find(Graphs, graph => graph.Agent, "agent", agent)];
        public NavRoute Route(string name) => Routes[Find(Routes, route => route.Name, "route", name)];
        public NavMarker Marker(string name) => Markers[Find(Markers, marker => marker.Name, "marker", name)];
        public NavLink Link(string name) => Links[Find(Links, link => link.Name, "link", name)];
        public NavCheck Check(string name) => Checks[Find(Checks, check => check.Name, "check", name)];
        public NavArea Area(string name) => Areas[Find(Areas, area => area.Name, "area", name)];
        /// <summary>Searches the file's samples, and gives a line for each cost that is not Cairn's.</summary>
        public IReadOnlyList<string> SelfTest() => Graphs.SelectMany(graph => graph.SelfTest()).ToArray();

        internal static int Find<T>(IReadOnlyList<T> items, Func<T, string> nameOf, string what, string name) {
            for (int i = 0; i < items.Count; ++i)
                if (nameOf(items[i]) == name) return i;
            throw new KeyNotFoundException($"there is no {what} \"{name}\"");
        }
    }

    /// <summary>The game's own data. A getter throws InvalidCastException for a value of another type.</summary>
    public sealed class NavPropertyDictionary : System.Collections.ObjectModel.ReadOnlyDictionary<string, object> {
        internal NavPropertyDictionary(Dictionary<string, object> values) : base(values) { }
        public string GetString(string name, string fallback = "") => ContainsKey(name) ? (string)this[name] : fallback;
        public long GetInt(string name, long fallback = 0) => ContainsKey(name) ? (long)this[name] : fallback;
        public bool GetBool(string name, bool fallback = false) => ContainsKey(name) ? (bool)this[name] : fallback;
        public double GetFloat(string name, double fallback = 0) =>
            !TryGetValue(name, out var value) ? fallback : value is long whole ? whole : (double)value;
    }

    public abstract class NavObject {
        internal NavObject(NavFields fields) {
            (Fields, Properties, Spots) = (fields, fields.Properties(), fields.Spots());
            Points = fields.Points("world", Spots.Count);
        }
        internal NavFields Fields { get; }
        public string Name => Fields.Get<string>("name");
        public string Id => Fields.Get("id", ""); // stays the same through renames and moves
        public NavPropertyDictionary Properties { get; }
        public IReadOnlyList<Spot> Spots { get; } // a route's points, an area's surfaces, or two ends
        public IReadOnlyList<WorldPoint> Points { get; } // the same in the world
    }

    public sealed class NavRoute : NavObject {
        internal NavRoute(NavFields route, List<MoveKind> kinds) : base(route) {
            Moves = route.Moves("moves", kinds, Math.Max(Points.Count - 1, 0));
            (Curve, CurveMoves) = (route.Points("curve"), route.Moves("curveMoves", kinds));
            Stops = route.List<NavFields>("stops").ConvertAll(stop => new NavStop(stop));
        }
        public string Agent => Fields.Get<string>("agent");
        public RouteStatus Status => (RouteStatus)Fields.Choice("status", "ok", "detour", "broken");
        public bool Loop => Fields.Get<bool>("loop");
        public long Cost => (long)Fields.Get<double>("cost");
        public IReadOnlyList<MoveKind> Moves { get; } // one for each segment
        public IReadOnlyList<WorldPoint> Curve { get; } // empty unless the corners are rounded
        public IReadOnlyList<MoveKind> CurveMoves { get; }
        public IReadOnlyList<NavStop> Stops { get; }
    }

    public sealed class NavStop {
        private readonly NavFields fields;
        internal NavStop(NavFields stop) { fields = stop; Properties = stop.Properties(); }
        public int Point => (int)fields.Get<double>("point"); // an index into the route's Points
        public int CurvePoint => (int)fields.Get("curvePoint", 0.0);
        public double Wait => fields.Get<double>("wait"); // in seconds
        public double? Facing => fields.Facing;
        public WorldPoint? Direction => fields.Direction;
        public NavPropertyDictionary Properties { get; }
    }

    public sealed class NavMarker : NavObject {
        internal NavMarker(NavFields marker) : base(marker) { }
        public string Kind => Fields.Get<string>("kind");
        public Spot Spot => Spots[0];
        public WorldPoint Position => Points[0];
        public double? Facing => Fields.Facing; // degrees clockwise from the map's +x
        public WorldPoint? Direction => Fields.Direction; // the same in the game's axes
        public string Opens => Fields.Get("opens", "");
    }

    public sealed class NavLink : NavObject {
        internal NavLink(NavFields link) : base(link) { }
        public long Cost => (long)Fields.Get<double>("cost");
        public bool OneWay => Fields.Get<bool>("oneWay");
        public IReadOnlyList<string> Agents => Fields.List<string>("agents");
    }

    public sealed class NavCheck : NavObject {
        internal NavCheck(NavFields check) : base(check) { }
        public string Agent => Fields.Get<string>("agent");
        public IReadOnlyList<string> Closed => Fields.List<string>("closed");
    }

    public sealed class NavArea : NavObject {
        internal NavArea(NavFields area) : base(area) { }
        public string Kind => Fields.Get<string>("kind");
    }

    public sealed class NavPath { // Moves[i] leads from Points[i] to Points[i + 1]
        public PathStatus Status { get; internal set; }
        public long Cost { get; internal set; }
        public IReadOnlyList<int> Nodes { get; internal set; } = Array.Empty<int>();
        public IReadOnlyList<WorldPoint> Points { get; internal set; } = Array.Empty<WorldPoint>();
        public IReadOnlyList<MoveKind> Moves { get; internal set; } = Array.Empty<MoveKind>();
    }

    /// <summary>Where one agent can stand and move. Nodes are numbered from 0.</summary>
    public sealed class NavGraph {
        public const int NoNode = -1; // a place where the agent cannot stand
        private const int Sky = 32767; // as a height, no limit
        private readonly CairnNav nav;
        private readonly Spot[] spots;
        private readonly WorldPoint[] points;
        private readonly int[] layerStart, layerIndex, edgeStart, edgeTo, edgeCost, stacked;
        private readonly double[] lows, highs; // the heights that belong to each stacked node
        private readonly MoveKind[] edgeKind;
        private readonly ILookup<(int, int), int> columns; // the nodes of each cell, from the lowest
        private readonly ILookup<int, long> nodeDoors, edgeDoors; // the layers of each door, as bits
        private readonly List<NavFields> samples;
        private readonly double leastCostPerCell;
        private readonly bool listsDoors, listsStacks; // the earliest files do not

        internal NavGraph(NavFields graph, List<MoveKind> kinds, CairnNav file) {
            (nav, listsDoors, listsStacks) = (file, graph.ContainsKey("doors"), graph.ContainsKey("stackedNode"));
            (Agent, Properties, spots) = (graph.Get<string>("agent"), graph.Properties(), graph.Spots());
            CanSearch = graph.Get("mobility", new NavFields()).Get("turnCost", 0.0) == 0;
            leastCostPerCell = 10 * nav.CostScale * graph.Get<double>("heuristicScale");
            points = graph.Points("world", NodeCount);
            columns = Enumerable.Range(0, NodeCount).ToLookup(node => (spots[node].X, spots[node].Y));
            layerIndex = graph.Indices("layerIndex", nav.Layers.Count);
            layerStart = graph.Indices("layerStart", layerIndex.Length + 1, NodeCount + 1);
            edgeTo = graph.Indices("edgeTo", NodeCount);
            edgeStart = graph.Indices("edgeStart", edgeTo.Length + 1, NodeCount + 1);
            edgeCost = graph.Indices("edgeCost", int.MaxValue, edgeTo.Length);
            edgeKind = graph.Moves("edgeKind", kinds, edgeTo.Length);
            stacked = graph.Indices("stackedNode", NodeCount);
            (lows, highs) = (graph.Numbers("stackedFrom", stacked.Length), graph.Numbers("stackedTo", stacked.Length));
            (nodeDoors, edgeDoors) = (graph.Doors("nodes", NodeCount), graph.Doors("edges", edgeTo.Length));
            samples = graph.List<NavFields>("samples");
        }

        public string Agent { get; }
        public NavPropertyDictionary Properties { get; }
        public bool CanSearch { get; } // false for an agent with a turning cost
        public int NodeCount => spots.Length;
        public Spot Spot(int node) => spots[node];
        public WorldPoint Position(int node) => points[node];
        /// <summary>The node in a cell whose height is nearest z, or without z the top floor.</summary>
        public int NodeAt(int x, int y, int z = Sky) => Owner(x, y, z) == NoNode ? NoNode : Nearest(x, y, z);
        /// <summary>The node for feet at a position: in the air, the floor below it.</summary>
        public int NodeAtWorld(WorldPoint position) => NodeAtWorld(position.X, position.Y, position.Z);
        public int NodeAtWorld(double x, double y, double z) {
            var at = nav.Grid.Locate(x, y, z);
            return listsStacks ? Owner(at.X, at.Y, at.Height) : Nearest(at.X, at.Y, at.Height);
        }

        /// <summary>The cheapest path while some layers are closed, like doors.</summary>
        public NavPath FindPath(int start, int goal, params string[] closed) => FindPath(start, goal, closed.ToList());
        public NavPath FindPath(int start, int goal, IEnumerable<string> closed) {
            long shut = 0; // a bit for each layer, of which a level has at most 52
            foreach (string name in closed) shut |= 1L << CairnNav.Find(nav.Layers, layer => layer, "layer", name);
            if (!CanSearch) throw new NotSupportedException($"a loader cannot count the turning cost of \"{Agent}\"");
            if (shut != 0 && !listsDoors) throw new NotSupportedException("the file lists no doors; export it again");
            if (!IsOpen(start, shut)) return new NavPath { Status = PathStatus.StartBlocked };
            return IsOpen(goal, shut) ? Search(start, goal, shut) : new NavPath { Status = PathStatus.GoalBlocked };
        }

        public IReadOnlyList<string> SelfTest() => (from sample in samples
            let start = (int)sample.Get<double>("from") let goal = (int)sample.Get<double>("to")
            where CanSearch && FindPath(start, goal).Cost != sample.Get<double>("cost")
            select Invariant($"{Agent}: node {start} to {goal} should cost {sample.Get<double>("cost")}")).ToArray();

        private int Owner(int x, int y, double z) => columns[(x, y)].Where(node => {
            int i = Array.BinarySearch(stacked, node);
            return i < 0 || ((z >= lows[i] || lows[i] == -Sky) && (z < highs[i] || highs[i] == Sky));
        }).DefaultIfEmpty(NoNode).First();
        private int Nearest(int x, int y, double z) =>
            columns[(x, y)].OrderBy(node => Math.Abs(spots[node].Z - z)).DefaultIfEmpty(NoNode).First();

        private static bool AnyClosed(IEnumerable<long> doors, long shut) => doors.Any(bits => (bits & shut) == bits);
        private bool IsOpen(int node, long shut) {
            if (node < 0 || node >= NodeCount) return false;
            for (int i = layerStart[node]; i < layerStart[node + 1]; ++i)
                if ((shut >> layerIndex[i] & 1) != 0) return false;
            return !nodeDoors.Contains(node) || !AnyClosed(nodeDoors[node], shut);
        }
        // The open node that a walk or a step into a cell leads to.
        private int OnFoot(int node, int x, int y, long shut) {
            for (int edge = node < 0 ? 0 : edgeStart[node]; edge < edgeStart[node + 1]; ++edge)
                if (edgeKind[edge] <= MoveKind.Step && spots[edgeTo[edge]].X == x && spots[edgeTo[edge]].Y == y)
                    return IsOpen(edgeTo[edge], shut) ? edgeTo[edge] : NoNode;
            return NoNode;
        }
        // A closed door also shuts the diagonals that cut its corner.
        private bool Allows(int from, int edge, long shut) {
            int to = edgeTo[edge];
            if (!IsOpen(to, shut) || (edgeDoors.Contains(edge) && AnyClosed(edgeDoors[edge], shut))) return false;
            Spot a = spots[from], b = spots[to];
            if (nav.Grid.WaysNeeded == 0 || edgeKind[edge] > MoveKind.Step || a.X == b.X || a.Y == b.Y) return true;
            bool one = OnFoot(OnFoot(from, b.X, a.Y, shut), b.X, b.Y, shut) == to;
            bool other = OnFoot(OnFoot(from, a.X, b.Y, shut), b.X, b.Y, shut) == to;
            return nav.Grid.WaysNeeded == 1 ? one || other : one && other;
        }

        private NavPath Search(int start, int goal, long shut) { // A*
            var best = new Dictionary<int, (long Cost, int Previous, int Edge)> { [start] = (0, NoNode, 0) };
            var open = new SortedSet<(long Key, long Cost, int Node)> { (0, 0, start) };
            while (open.Count > 0 && open.Min.Node != goal) {
                var (key, cost, node) = open.Min;
                open.Remove((key, cost, node));
                if (cost > best[node].Cost) continue;
                for (int edge = edgeStart[node]; edge < edgeStart[node + 1]; ++edge) {
                    int to = edgeTo[edge];
                    long total = cost + edgeCost[edge];
                    if (best.TryGetValue(to, out var known) && known.Cost <= total) continue;
                    if (shut != 0 && !Allows(node, edge, shut)) continue;
                    best[to] = (total, node, edge);
                    open.Add((total + (long)(nav.Grid.Distance(spots[to], spots[goal]) * leastCostPerCell), total, to));
                }
            }
            if (open.Count == 0) return new NavPath { Status = PathStatus.Unreachable };
            var nodes = new List<int>();
            for (int node = goal; node != NoNode; node = best[node].Previous) nodes.Insert(0, node);
            var path = new NavPath { Cost = best[goal].Cost, Nodes = nodes, Points = nodes.ConvertAll(Position) };
            path.Moves = nodes.Skip(1).Select(node => edgeKind[best[node].Edge]).ToArray();
            return path;
        }
    }

    // The cells, and how they lie in the world.
    internal sealed class NavGrid {
        private const double HexSpacing = 0.8660254037844386; // half the root of 3
        private readonly bool hexRows, hexColumns, shiftsOdd;
        private readonly double[] origin, right, down, up;
        private readonly double hexSlope;
        public NavGrid(NavFields file) {
            NavFields grid = file.Get<NavFields>("grid"), world = file.Get("world", new NavFields());
            string shape = grid.Get<string>("shape");
            grid.Choice("shape", "square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q");
            (hexRows, hexColumns, shiftsOdd) = (shape.Last() == 'r', shape.Last() == 'q', shape.Contains("odd"));
            WaysNeeded = shape == "square-8" ? grid.Choice("corners", "any", "one", "strict") : 0;
            double size = grid.Get<double>("cellSize"), step = grid.Get<double>("heightUnit");
            (origin, up) = (world.Vector("origin", 0, 0, 0), world.Vector("up", 0, 0, step));
            (right, down) = (world.Vector("right", size, 0, 0), world.Vector("down", 0, size, 0));
            hexSlope = world.Get("hexSlope", 1.0);
        }
        public int WaysNeeded { get; } // of the two round a corner, for a diagonal

        public double Distance(Spot a, Spot b) { // in cells
            double x = hexColumns ? (a.X - b.X) * HexSpacing : a.X - b.X + (hexRows ? Shift(a.Y) - Shift(b.Y) : 0);
            double y = hexRows ? (a.Y - b.Y) * HexSpacing : a.Y - b.Y + (hexColumns ? Shift(a.X) - Shift(b.X) : 0);
            return Math.Sqrt(x * x + y * y);
        }
        public (int X, int Y, double Height) Locate(double x, double y, double z) {
            double[] offset = { x - origin[0], y - origin[1], z - origin[2] };
            // On an isometric map, a stride down also leads some way along the right, and the other way round.
            double a = Along(right, offset), b = Along(down, offset), u = Along(right, down), v = Along(down, right);
            double east = (a - u * b) / (1 - u * v), south = (b - v * a) / (1 - u * v), height = Along(up, offset);
            if (!(Math.Abs(east) + Math.Abs(south) < 1e6)) return (-1, -1, 0); // also NaN
            if (!hexRows && !hexColumns) return ((int)Math.Floor(east + 0.5), (int)Math.Floor(south + 0.5), height);
            // The nearest centre is on one of the two lines of hexes that enclose the point.
            double on = hexRows ? east : south, off = hexRows ? south : east;
            (double Away, int Line, int Index) hex = Enumerable.Range((int)Math.Floor(off / HexSpacing), 2).Min(n => {
                double i = Math.Floor(on - Shift(n) + 0.5);
                return (hexSlope * Math.Pow(on - Shift(n) - i, 2) + Math.Pow(off - n * HexSpacing, 2), n, (int)i);
            });
            return hexRows ? (hex.Index, hex.Line, height) : (hex.Line, hex.Index, height);
        }
        private double Shift(int line) => (line & 1) == (shiftsOdd ? 1 : 0) ? 0.5 : 0;
        private static double Along(double[] stride, double[] offset) => // how many strides an offset is long
            stride.Zip(offset, (a, b) => a * b).Sum() / stride.Sum(a => a * a);
    }

    // A JSON object, whose values are checked as they are read. An absent list is an empty one.
    internal sealed class NavFields : Dictionary<string, object> {
        public string Prefix = "";
        public double? Facing => ContainsKey("facing") ? Get<double>("facing") : (double?)null;
        public WorldPoint? Direction => ContainsKey("facing") ? Points("direction", 1)[0] : (WorldPoint?)null;
        public NavFileException Error(string key, string cause) => new NavFileException(Prefix + key, cause);
        public T Get<T>(string key, T fallback) => ContainsKey(key) ? Get<T>(key) : fallback;
        public T Get<T>(string key) => ContainsKey(key) ? As<T>(key, this[key]) : throw Error(key, "missing");
        private T As<T>(string key, object value) => value is T ? (T)value : throw Error(key, "of the wrong type");
        public int Choice(string key, params string[] names) =>
            names.Contains(Get<string>(key)) ? Array.IndexOf(names, this[key]) : throw Error(key, "not a known choice");
        public List<T> List<T>(string key) => Get(key, new List<object>()).ConvertAll(item => As<T>(key, item));
        public double[] Numbers(string key, int count = -1) {
            object value = Get<object>(key, Array.Empty<double>()); // a single number counts as a list of one
            var items = value as double[] ?? (value is double one ? new[] { one } : List<double>(key).ToArray());
            return count < 0 || items.Length == count ? items : throw Error(key, $"expected {count} entries");
        }
        public double[] Vector(string key, params double[] fallback) => ContainsKey(key) ? Numbers(key, 3) : fallback;
        public int[] Indices(string key, int end, int count = -1) => Array.ConvertAll(
            Numbers(key, count), item => item >= 0 && item < end ? (int)item : throw Error(key, "out of range"));
        public MoveKind[] Moves(string key, List<MoveKind> kinds, int count = -1) =>
            Array.ConvertAll(Indices(key, kinds.Count, count), kind => kinds[kind]);
        public Spot[] Spots() => Array.ConvertAll(Points("", -1, "xyz"), p => new Spot((int)p.X, (int)p.Y, (int)p.Z));
        public WorldPoint[] Points(string stem, int count = -1, string axes = "XYZ") {
            double[] x = Numbers(stem + axes[0], count), y = Numbers(stem + axes[1], x.Length);
            return Numbers(stem + axes[2], x.Length).Select((z, i) => new WorldPoint(x[i], y[i], z)).ToArray();
        }
        public ILookup<int, long> Doors(string key, int count) => (
            from door in List<NavFields>("doors") let bits = door.Indices("layers", 63).Sum(layer => 1L << layer)
            from item in door.Indices(key, count) select (item, bits)).ToLookup(pair => pair.Item1, pair => pair.Item2);
        public NavPropertyDictionary Properties() => new NavPropertyDictionary(
            List<NavFields>("properties").ToDictionary(entry => entry.Get<string>("name"), entry => entry.Typed()));
        private object Typed() {
            string type = Get<string>("type"), text = Get<string>("value");
            if (type == "int" && long.TryParse(text, NumberStyles.Integer, NavJson.Plain, out long whole)) return whole;
            if (type == "int" || type == "float") return NavJson.Number(text);
            return type == "bool" ? Choice("value", "true", "false") == 0 : (object)text;
        }
    }

    // Reads JSON, taking commas and colons as space. For speed, an array of numbers is one token, and a double[].
    internal sealed class NavJson {
        private static readonly Regex Token = new Regex(
            @"\[\s*[-0-9][^\]]*\]|""(?:[^""\\]|\\[""\\/bfnrt]|\\u[0-9a-fA-F]{4})*""|[-+.\w]+|[^\s,:\uFEFF]");
        public static readonly CultureInfo Plain = CultureInfo.InvariantCulture;
        private Match next;
        public NavJson(string text) { next = Token.Match(text); }
        public object Read(string place, int depth) {
            if (!next.Success || depth > 64) throw new NavFileException("not JSON", "it is incomplete");
            string word = next.Value;
            next = next.NextMatch();
            if (word == "{") {
                var fields = new NavFields { Prefix = depth > 0 ? place + "." : "" };
                for (string key; !Takes("}"); fields[key] = Read(fields.Prefix + key, depth + 1))
                    key = $"{Read(place, depth + 1)}";
                return fields;
            }
            if (word == "[") {
                var items = new List<object>();
                while (!Takes("]")) items.Add(Read($"{place}[{items.Count}]", depth + 1));
                return items;
            }
            if (word[0] == '[') return Array.ConvertAll(word.Trim('[', ']').Split(','), Number);
            if (word[0] == '"' && word.Length > 1) return Regex.Unescape(word.Substring(1, word.Length - 2));
            return word == "null" ? new object() : bool.TryParse(word, out bool flag) ? flag : (object)Number(word);
        }
        private bool Takes(string word) => next.Value == word && (next = next.NextMatch()) != null;
        public static double Number(string word) => double.TryParse(word, NumberStyles.Float, Plain, out double number)
            ? number : throw new NavFileException("not JSON", "a value is garbled");
    }
}
