// Answers LoaderTest's questions with CairnNav.cs.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Cairn;

static class Driver
{
    static readonly CultureInfo Plain = CultureInfo.InvariantCulture;
    static CairnNav nav;
    static NavGraph graph;

    static void Main()
    {
        // A player's own way of writing numbers must not matter.
        var foreign = (CultureInfo)Plain.Clone();
        foreign.NumberFormat.NumberDecimalSeparator = ",";
        foreign.NumberFormat.NumberGroupSeparator = ".";
        foreign.NumberFormat.NegativeSign = "~";
        CultureInfo.CurrentCulture = foreign;
        using (var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)))
            foreach (string line in File.ReadAllLines(Environment.GetEnvironmentVariable("CAIRN_QUESTIONS")))
                output.Write("=" + string.Join("\t", Flatten(TryAnswer(line.Split('\t')))) + "\n");
    }

    static object TryAnswer(string[] words)
    {
        try { return Answer(words); }
        catch (NavFileException error) { return List("error", error.Message); }
        catch (NotSupportedException) { return List("not-supported", graph.CanSearch); }
        catch (KeyNotFoundException error) when (error.Message.Contains(words.Last())) { return List("missing", error.Message); }
    }

    static object Answer(string[] words)
    {
        switch (words[0])
        {
            case "load":
                // Unlike ReadAllText, this leaves a byte order mark in.
                nav = new CairnNav(Encoding.UTF8.GetString(File.ReadAllBytes(words[1])));
                return List("ok", nav.LevelHash, nav.CostScale, nav.Graphs.Count, nav.Routes.Count, nav.Markers.Count,
                    nav.Links.Count, nav.Layers);
            case "self-test":
                var failures = nav.SelfTest();
                return List(failures.Count, failures);
            case "agent":
                graph = nav.Graph(words[1]);
                return graph.NodeCount;
            case "place":
                return Describe(Place(words, 1));
            case "world":
                double[] at = words.Skip(1).Select(word => double.Parse(word, Plain)).ToArray();
                return Describe(graph.NodeAtWorld(at[0], at[1], at[2]));
            case "path":
                NavPath path = graph.FindPath(Place(words, 1), Place(words, 4), words.Skip(7).ToArray());
                return List(path.Status, path.Cost,
                    path.Nodes.Select((node, i) => List(i == 0 ? "start" : (object)path.Moves[i - 1], node, path.Points[i])));
            case "route":
                NavRoute route = nav.Route(words[1]);
                return List(route.Agent, route.Status, route.Loop, route.Cost, route.Spots, route.Points, route.Moves,
                    route.Curve, route.CurveMoves);
            case "marker":
                NavMarker marker = nav.Marker(words[1]);
                return List(marker.Kind, marker.Spot, marker.Position);
            case "link":
                NavLink link = nav.Link(words[1]);
                return List(link.Cost, link.OneWay, link.Spots, link.Points, link.Agents);
            case "check":
                NavCheck check = nav.Check(words[1]);
                return List(check.Agent, check.Closed, check.Spots);
            case "area":
                return List(nav.Area(words[1]).Kind, nav.Area(words[1]).Spots);
            case "key":
                NavMarker key = nav.Marker(words[1]);
                return List(key.Id, key.Opens, Facing(key.Facing, key.Direction));
            case "stops":
                return nav.Route(words[1]).Stops.Select(stop => List(stop.Point, stop.CurvePoint, stop.Wait * 1000,
                    stop.Properties.Count, Facing(stop.Facing, stop.Direction)));
            case "property":
                return DescribeProperty(PropertiesOf(words[1], words[2]), words[3]);
            default:
                throw new ArgumentException(words[0]);
        }
    }

    static object List(params object[] items) => items;

    static object Facing(double? degrees, WorldPoint? direction) =>
        degrees.HasValue ? List(degrees.Value, direction.Value) : "none";

    static NavPropertyDictionary PropertiesOf(string kind, string name) =>
        kind == "level" ? nav.Properties : kind == "agent" ? nav.Graph(name).Properties : nav.Marker(name).Properties;

    // By the first getter that takes it.
    static object DescribeProperty(NavPropertyDictionary all, string name)
    {
        if (!all.ContainsKey(name)) return all.GetString(name, "none");
        try { return List("string", all.GetString(name)); }
        catch (InvalidCastException) { }
        try { return List("bool", all.GetBool(name)); }
        catch (InvalidCastException) { }
        double number = all.GetFloat(name);
        try { return List(all.GetInt(name) == number ? "int" : "inconsistent", all.GetInt(name)); }
        catch (InvalidCastException) { return List("float", BitConverter.DoubleToInt64Bits(number)); }
    }

    static int Place(string[] words, int at)
    {
        int x = int.Parse(words[at], Plain), y = int.Parse(words[at + 1], Plain);
        return words[at + 2] == "top" ? graph.NodeAt(x, y) : graph.NodeAt(x, y, int.Parse(words[at + 2], Plain));
    }

    static object Describe(int node) =>
        node == NavGraph.NoNode ? "none" : List(graph.Spot(node), graph.Position(node));

    static IEnumerable<string> Flatten(object value) =>
        value is IEnumerable && !(value is string)
            ? ((IEnumerable)value).Cast<object>().SelectMany(Flatten)
            : new[] { Word(value) };

    static string Word(object value)
    {
        if (value is bool) return (bool)value ? "1" : "0";
        if (value is Enum) return Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "-$0").ToLowerInvariant();
        if (value is Spot || value is WorldPoint)
            return (value is Spot ? "" : "@") + Regex.Replace(value.ToString(), "[() ]", "");
        return Convert.ToString(value, Plain);
    }
}
