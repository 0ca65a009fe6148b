using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Cairn.Tests
{
    /// <summary>The same queries from C# and from native_loops.c, taking turns in one process.</summary>
    static class Benchmark
    {
        const int Size = 512, Rounds = 15;
        const string Loops = "native_loops";

        public static void Run()
        {
            var random = new Random(1);
            byte[] bytes = Encoding.UTF8.GetBytes(WalledLevel(random));
            using var level = BakedLevel.Load(bytes);
            using var agent = level.CreateNavigator();
            Location Open(int x, int y) => agent.NearestStandingPlace(Location.Cell(x, y), 64).Value;
            Location[] Pairs(int count, int nearest, int farthest) => Enumerable.Range(0, count).SelectMany(_ =>
            {
                int apart = random.Next(nearest, farthest);
                int x = random.Next(Size - apart), y = random.Next(Size - apart);
                return new[] { Open(x, y), Open(x + apart, y + random.Next(apart)) };
            }).ToArray();

            Location[] far = Pairs(500, 300, 500), near = Pairs(5000, 4, 16), goals = { Open(Size / 2, Size / 2) };
            using var field = new GoalField(agent, goals);
            prepare(bytes, bytes.Length, goals[0]);

            var result = new QueryResult();
            Compare("long paths, smoothed", far.Length / 2, () => paths(far, far.Length, 1), () => Paths(far, true));
            Compare("long paths, every cell", far.Length / 2, () => paths(far, far.Length, 0), () => Paths(far, false));
            Compare("short paths", near.Length / 2, () => paths(near, near.Length, 1), () => Paths(near, true));
            Compare("short lines", near.Length / 2, () => lines(near, near.Length), Lines);
            Compare("field steps", near.Length, () => fieldSteps(near, near.Length), FieldSteps);

            using var crowd = new Crowd(level);
            for (int i = 0; i < near.Length; ++i) crowd.MoveTo(crowd.Add("", near[i]), far[i % far.Length]);
            muster(near, near.Length, far, far.Length);
            for (int step = 0; step < 400; ++step) Expect.Equal(march(), March());
            Compare("a unit's step and pose", near.Length, march, March);
            Compare("a unit's pose", near.Length, poses, Poses);

            double March() => crowd.Step(1.0 / 60).Count + Poses();

            double Poses()
            {
                double sum = 0;
                foreach (UnitPose pose in crowd.Poses()) sum += pose.Position.X;
                return sum;
            }

            double Paths(Location[] ends, bool smooth)
            {
                var options = new QueryOptions { Smooth = smooth };
                double sum = 0;
                for (int i = 0; i < ends.Length; i += 2)
                    sum += agent.FindPath(ends[i], ends[i + 1], options, result).Cost + result.Points.Count;
                return sum;
            }

            double Lines()
            {
                var line = new Location[2];
                double sum = 0;
                for (int i = 0; i < near.Length; i += 2)
                {
                    (line[0], line[1]) = (near[i], near[i + 1]);
                    sum += agent.Validate(line, into: result).Cost + result.Points.Count;
                }
                return sum;
            }

            double FieldSteps()
            {
                double sum = 0;
                foreach (Location place in near) sum += field.NextFrom(place)?.X ?? 0;
                return sum;
            }
        }

        static string WalledLevel(Random random)
        {
            using var builder = new LevelBuilder(GridShape.Square8, Size, Size);
            builder.SetLayer("wall", new LayerSettings { Blocked = true });
            for (int wall = 0; wall < 1500; ++wall)
            {
                int x = random.Next(Size - 24), y = random.Next(Size - 24), across = random.Next(2);
                for (int i = random.Next(4, 24); i >= 0; --i)
                    builder.Paint(Location.Cell(x + i * across, y + i * (1 - across)), "wall");
            }
            return builder.ToText();
        }

        static void Compare(string name, int queries, Func<double> native, Func<double> managed)
        {
            var rounds = new List<(double Native, double Managed)>();
            for (int round = 0; round < Rounds; ++round)
            {
                double start = threadSeconds(), expected = native(), middle = threadSeconds();
                Expect.Equal(expected, managed());
                rounds.Add((middle - start, threadSeconds() - middle));
            }
            double c = rounds.Min(time => time.Native) / queries, sharp = rounds.Min(time => time.Managed) / queries;
            Console.WriteLine($"  {name,-24} C {c * 1e6,8:F3} us   C# {sharp * 1e6,8:F3} us   {100 * c / sharp:F0}%");
        }

        [DllImport(Loops)] static extern double threadSeconds();
        [DllImport(Loops)] static extern void prepare(byte[] bytes, int size, Location goal);
        [DllImport(Loops)] static extern double paths(Location[] ends, int count, int smooth);
        [DllImport(Loops)] static extern double lines(Location[] ends, int count);
        [DllImport(Loops)] static extern void muster(Location[] starts, int count, Location[] goals, int goalCount);
        [DllImport(Loops)] static extern double march();
        [DllImport(Loops)] static extern double poses();
        [DllImport(Loops)] static extern double fieldSteps(Location[] places, int count);
    }
}
