using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class LifetimeTests
    {
        public static void EachOutlivesWhatItCameFrom()
        {
            var yard = new Yard();
            using Navigator guard = yard.Level.CreateNavigator();
            using var now = new QueryConditions(yard.Level);
            using var field = new GoalField(yard.Guard, new[] { East });
            using MoveRange range = yard.Guard.FindRange(West, 80);
            using var requests = new PathRequests(new RequestOptions { Threads = 0 });
            using var answers = new AnswerList();
            requests.FindPath(1, yard.Guard, West, East);
            PlacedArea area = yard.Level.Areas[0];
            QueryResult blocked = yard.Guard.FindPath(West, Wall);
            yard.Dispose();

            now.SetExtra(Gate, 7);
            Equal(157, guard.FindPath(West, East, new QueryOptions { Conditions = now }).Cost);
            guard.Dispose();
            requests.WaitUntilIdle();
            requests.Drain(answers);
            requests.Dispose();
            answers.Dispose();
            Equal((150.0, 80.0, 150.0), (field.CostFrom(West).Value, range.PathTo(Gate).Cost, answers[0].Cost));
            Equal("gateway", area.Name);
            Holds("wall", blocked.Reason);
        }

        public static void WhatIsDisposedOfSaysSo()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            using MoveRange range = yard.Guard.FindRange(West, 80);
            now.Dispose();
            range.Dispose();
            var options = new QueryOptions { Conditions = now };
            Throws<ObjectDisposedException>(() => yard.Guard.FindPath(West, East, options), "QueryConditions");
            Throws<ObjectDisposedException>(() => range.PathTo(Gate), "MoveRange");
            Throws<ObjectDisposedException>(() => yard.Guard.FindRange(West, 80, into: range), "MoveRange");
            Equal(1, yard.Level.Areas.Count);
            yard.Dispose();
            Throws<ObjectDisposedException>(() => yard.Guard.FindPath(West, East), "Navigator");
            Throws<ObjectDisposedException>(() => _ = yard.Level.Areas, "BakedLevel");
            Throws<ObjectDisposedException>(() => yard.Builder.Bake(), "LevelBuilder");
        }

        public static void ACallFinishesThoughItsObjectIsDisposedOf()
        {
            using var yard = new Yard();
            using var field = new GoalField(yard.Guard, new[] { East });
            int answered = 0;
            Task[] readers = Enumerable.Range(0, 3).Select(_ => Task.Factory.StartNew(() =>
                Throws<ObjectDisposedException>(() =>
                {
                    for (; ; Interlocked.Increment(ref answered)) Equal(16, field.PathFrom(West).Points.Count);
                }), TaskCreationOptions.LongRunning)).ToArray();
            True(SpinWait.SpinUntil(() => Volatile.Read(ref answered) > 3000, 60000));
            yard.Dispose();
            field.Dispose();
            Task.WaitAll(readers);
        }

        public static void ThreadsShareANavigatorAndConditions()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            now.SetExtra(Gate, 7);
            var options = new QueryOptions { Conditions = now };
            Parallel.For(0, 4000, i =>
            {
                Equal(157, yard.Guard.FindPath(West, East, options).Cost);
                if (i % 20 == 0) Throws<ArgumentException>(() => yard.Level.GetRoute($"r{i}"), $"r{i}");
            });
        }

        public static void ChangingWhatIsInUseThrows()
        {
            using var yard = new Yard();
            using var now = new QueryConditions(yard.Level);
            // The callback runs inside the second request, which supersedes the first and reads the conditions.
            using var requests = new PathRequests(new RequestOptions { Threads = 0, OnAnswers = _ => now.Clear() });
            requests.FindPath(1, yard.Guard, West, East);
            requests.FindPath(1, yard.Guard, West, East, new QueryOptions { Conditions = now });
            Holds("QueryConditions", ((InvalidOperationException)requests.CallbackError).Message);
            now.Clear();
        }

        public static void RacingEditsThrowOrSucceed()
        {
            using var yard = new Yard();
            Parallel.For(0, 2000, i =>
            {
                try
                {
                    if (i % 2 == 0) yard.Builder.SetMarker($"m{i % 10}", West);
                    else Holds("gateway", yard.Builder.ToText());
                }
                catch (InvalidOperationException error)
                {
                    Holds("LevelBuilder", error.Message);
                }
            });
            Equal(150, yard.Bake().CreateNavigator().FindPath(West, East).Cost);
        }

        public static void FinalizersStopForgottenWorkers()
        {
            const int Workers = 64;
            static int Threads() => Directory.GetDirectories("/proc/self/task").Length;
            int busiest = 0;
            // On a thread of its own, as Mono would take a stale word on this stack for a reference.
            var forgetful = new Thread(() =>
            {
                var yard = new Yard();
                var options = new RequestOptions { Threads = Workers };
                PathRequests requests = null;
                options.OnAnswers = _ => GC.KeepAlive(requests);
                requests = new PathRequests(options);
                requests.FindField(1, yard.Guard, new[] { East });
                busiest = Threads();
                GC.KeepAlive(requests);
            });
            forgetful.Start();
            forgetful.Join();
            True(SpinWait.SpinUntil(() =>
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
                return Threads() < busiest - Workers / 2;
            }, 60000));
        }
    }
}
