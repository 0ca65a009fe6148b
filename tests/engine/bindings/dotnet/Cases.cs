using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Cairn.Tests
{
    /// <summary>The driver for cases.txt, whose head gives the grammar.</summary>
    sealed class Cases : IDisposable
    {
        readonly string root;
        readonly PathRequests requests = new PathRequests(new RequestOptions { Threads = 0 });
        readonly AnswerList answers = new AnswerList();
        LevelBuilder builder;
        BakedLevel level;
        Navigator agent;
        string agentName;
        QueryOptions options = new QueryOptions();

        public Cases(string root) => this.root = root;

        QueryConditions Conditions => options.Conditions ??= new QueryConditions(level);

        public void Dispose()
        {
            foreach (var held in new IDisposable[] { requests, answers, builder, level, agent, options.Conditions })
                held?.Dispose();
        }

        public string Answer(string line)
        {
            if (line.Length == 0 || line[0] == '#') return line;
            string question = line.Split(" =>")[0];
            string[] words = question.Split(' ');
            if (question != line) return question + " => " + Ask(words[0], words.Skip(1).ToArray());
            Do(words[0], words.Skip(1).ToArray());
            return line;
        }

        void Do(string verb, string[] words)
        {
            switch (verb)
            {
                case "load": Start(BakedLevel.Open(Path.Combine(root, words[0]))); break;
                case "edit":
                    builder?.Dispose();
                    builder = LevelBuilder.Open(Path.Combine(root, words[0]));
                    Start(builder.Bake());
                    break;
                case "paint":
                    builder.Paint(Place(words[0]), words[1]);
                    Use(builder.Bake(), agentName);
                    break;
                case "tables": Use(level.WithSearchTables(), agentName); break;
                case "agent": Use(level, words[0]); break;
                case "set": Set(words[0], words[1]); break;
                case "closed": Conditions.SetClosed(Place(words[0])); break;
                case "halt": Conditions.SetHalt(Place(words[0])); break;
                case "extra": Conditions.SetExtra(Place(words[0]), Number(words[1])); break;
                case "reset": Reset(); break;
                default: throw new FormatException("unknown command " + verb);
            }
        }

        void Set(string key, string value)
        {
            switch (key)
            {
                case "smooth": options.Smooth = value == "1"; break;
                case "partial": options.Partial = value == "1"; break;
                case "loop": options.Loop = value == "1"; break;
                case "within": options.Within = Number(value); break;
                case "throughWalls": options.ThroughWalls = value == "1"; break;
                case "perTurn": options.PerTurn = Number(value); break;
                case "left": options.Left = Number(value); break;
                case "heading": options.Heading = Number(value); break;
                case "maxCost": options.MaxCost = Number(value); break;
                case "tolerance": options.Tolerance = Number(value); break;
                case "closed": options.Closed.Add(value); break;
                default: throw new FormatException("unknown option " + key);
            }
        }

        string Ask(string verb, string[] words)
        {
            Location At(int index) => Place(words[index]);
            Location[] From(int index) => words.Skip(index).Select(Place).ToArray();
            switch (verb)
            {
                case "path": return PathText(agent.FindNearest(At(0), From(1), options));
                case "request":
                    requests.FindNearest(1, agent, At(0), From(1), options);
                    requests.WaitUntilIdle();
                    return PathText(requests.Drain(answers).Single());
                case "cost": return Head(agent.FindPath(At(0), At(1), options));
                case "validate":
                    QueryResult line = agent.Validate(From(0), options);
                    return Head(line) + (line.Status == QueryStatus.Broken ? "" : Points(line.Points)) + Reason(line);
                case "range":
                    using (MoveRange range = agent.FindRange(At(0), Number(words[1]), options))
                        return $"{range.Surfaces.Count} {range.Surfaces.Sum(point => Thousandths(point.Cost))}";
                case "field":
                    using (var field = new GoalField(agent, From(1), options))
                        return field.CostFrom(At(0)) is double cost ? $"{Thousandths(cost)}" : "none";
                case "sight":
                    QueryResult sight = agent.Sight(At(0), At(1), options);
                    return sight.Status == QueryStatus.Ok ? "yes" : "no" + Reason(sight);
                case "seen": return $"{agent.SeenFrom(At(0), Number(words[1]), options).Points.Count}";
                case "connected": return agent.Connected(At(0), At(1), options) ? "yes" : "no";
                case "crowd": return CrowdAfter(Number(words[0]), From(1));
                case "objects":
                    return $"{level.Routes.Count} {level.Markers.Count} {level.Links.Count} {level.Checks.Count}";
                default: throw new FormatException("unknown question " + verb);
            }
        }

        string CrowdAfter(double seconds, Location[] places)
        {
            using var crowd = new Crowd(level);
            uint[] units = places.Select(place => crowd.Add(agentName ?? "", place)).ToArray();
            for (int i = 0; i < units.Length; ++i) crowd.MoveTo(units[i], places[(i + units.Length / 2) % units.Length]);
            int arrived = 0;
            for (int step = 0; step < 30 * seconds; ++step)
                arrived += crowd.Step(1.0 / 30).Count(happened => happened.Kind == UnitEventKind.Arrived);
            long sum = crowd.Poses().Sum(pose => Thousandths(10 * pose.Position.X) + Thousandths(10 * pose.Position.Y));
            return $"{arrived} {sum}";
        }

        void Start(BakedLevel loaded)
        {
            Reset();
            Use(loaded, null);
        }

        void Use(BakedLevel next, string name)
        {
            agent?.Dispose();
            if (next != level) level?.Dispose();
            (level, agentName, agent) = (next, name, next.CreateNavigator(name));
        }

        void Reset()
        {
            options.Conditions?.Dispose();
            options = new QueryOptions();
        }

        static double Number(string word) => double.Parse(word, CultureInfo.InvariantCulture);

        static Location Place(string word)
        {
            double[] parts = word.TrimStart('@').Split(',').Select(Number).ToArray();
            if (word[0] == '@') return Location.World(parts[0], parts[1], parts[2]);
            var (x, y) = ((int)parts[0], (int)parts[1]);
            return parts.Length == 2 ? Location.Cell(x, y) : Location.Place(x, y, (int)parts[2]);
        }

        static long Thousandths(double cost) => (long)Math.Round(cost * 1000, MidpointRounding.AwayFromZero);

        static string Head(QueryResult result) => $"{CairnLibrary.NameOf(result.Status)} {Thousandths(result.Cost)}";

        static string PathText(QueryResult path) => $"{Head(path)} {path.Goal}{Points(path.Points)}";

        static string Reason(QueryResult result) => result.Reason.Length == 0 ? "" : " | " + result.Reason;

        static string Points(List<Waypoint> points) => string.Concat(points.Select((point, index) =>
            $" {(index == 0 ? "" : CairnLibrary.NameOf(point.Move) + ":")}{point.X},{point.Y},{point.Z}"));
    }
}
