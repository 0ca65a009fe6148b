using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static Cairn.Tests.Expect;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    static class RequestTests
    {
        static readonly TimeSpan Patience = TimeSpan.FromSeconds(60);

        public static void AnswersEveryKindAsTheQueryWould()
        {
            foreach (int threads in new[] { 0, 2 })
            {
                using var yard = new Yard();
                using var requests = new PathRequests(new RequestOptions { Threads = threads });
                using var answers = new AnswerList();
                using var earlier = new GoalField(yard.Guard, new[] { East });
                Ticket[] tickets =
                {
                    requests.FindPath(0, yard.Guard, West, East),
                    requests.FindNearest(1, yard.Guard, West, new[] { East, Gate }),
                    requests.Validate(2, yard.Guard, new[] { West, East }, GateClosed),
                    requests.FindRange(3, yard.Guard, West, 80),
                    requests.SeenFrom(4, yard.Guard, West, 1),
                    requests.FindField(5, yard.Guard, new[] { Gate }),
                    requests.UpdateField(ulong.MaxValue, yard.Guard, earlier, GateClosed),
                };
                requests.WaitUntilIdle();
                List<Answer> all = requests.Drain(answers).OrderBy(answer => answer.Ticket.Owner).ToList();
                Same(tickets, all.Select(answer => answer.Ticket));
                Equal("Path Path Line Range Seen Field Field", string.Join(" ", all.Select(answer => answer.Kind)));
                Same(yard.Guard.FindPath(West, East).Points, all[0].Points);
                Equal((1, QueryStatus.Broken, 5), (all[1].Goal, all[2].Status, all[4].Points.Count));
                Holds(Shut, all[2].Reason);
                Throws<InvalidOperationException>(() => all[0].CreateField(), "Path");
                Throws<InvalidOperationException>(() => all[0].GetRange(), "Path");

                using MoveRange range = all[3].GetRange();
                using GoalField made = all[5].CreateField(), updated = all[6].CreateField();
                Equal(0, requests.Drain(answers).Count);
                Throws<ArgumentException>(() => all[5].CreateField());
                Equal((80.0, all[3].Points.Count), (range.PathTo(Gate).Cost, range.Surfaces.Count));
                Same(new double?[] { 80, null, 150 }, new[] { made, updated, earlier }.Select(it => it.CostFrom(West)));
            }
        }

        public static void SupersedesCancelsAndRefuses()
        {
            using var yard = new Yard();
            using var requests = new PathRequests(new RequestOptions { Threads = 0, QueueLimit = 2, CacheBytes = 0 });
            using var answers = new AnswerList();
            requests.FindPath(1, yard.Guard, West, East);
            requests.FindPath(1, yard.Guard, West, Gate);
            Ticket dropped = requests.FindPath(2, yard.Guard, West, East);
            var full = Throws<CairnException>(() => requests.FindPath(3, yard.Guard, West, East));
            Equal(CairnError.QueueFull, full.Error);
            True(requests.Cancel(dropped) && !requests.Cancel(dropped) && !requests.Cancel(default));
            while (requests.WorkFor(TimeSpan.FromMilliseconds(1))) { }
            Same(new[] { "Superseded 0", "Done 80", "Cancelled 0" },
                requests.Drain(answers).OrderBy(it => it.Ticket.Id).Select(it => $"{it.Outcome} {it.Cost}"));
        }

        public static void KeepsItsPriorityAndConditions()
        {
            using var yard = new Yard();
            using var requests = new PathRequests(new RequestOptions { Threads = 0 });
            using var answers = new AnswerList();
            requests.FindPath(1, yard.Guard, West, East);
            using (var now = new QueryConditions(yard.Level))
            {
                now.SetExtra(Gate, 7);
                requests.FindPath(2, yard.Guard, West, East, new QueryOptions { Conditions = now, Priority = 1 });
                now.Clear();
            }
            requests.WaitUntilIdle();
            Same(new double[] { 157, 150 }, requests.Drain(answers).Select(answer => answer.Cost));
        }

        public static void ACallbackMayDrainAndAsk()
        {
            foreach (int threads in new[] { 0, 2 })
            {
                using var yard = new Yard();
                using var answers = new AnswerList();
                using var left = new CountdownEvent(20);
                void OnAnswers(PathRequests manager)
                {
                    GC.Collect(0);
                    foreach (Answer answer in manager.Drain(answers))
                    {
                        Equal(150, answer.Cost);
                        if (!left.Signal()) manager.FindPath(1, yard.Guard, West, East, EveryCell);
                    }
                }
                using var requests = new PathRequests(new RequestOptions { Threads = threads, OnAnswers = OnAnswers });
                requests.FindPath(1, yard.Guard, West, East);
                while (threads == 0 && requests.WorkFor(Patience)) { }
                True(left.Wait(Patience), $"{requests.CallbackError}");
            }
        }

        public static void ACallbackMayThrow()
        {
            using var yard = new Yard();
            using var answers = new AnswerList();
            var options = new RequestOptions { OnAnswers = _ => throw new FormatException("no") };
            using var requests = new PathRequests(options);
            requests.FindPath(1, yard.Guard, West, East);
            True(SpinWait.SpinUntil(() => requests.CallbackError is FormatException, Patience));
            Equal(150, requests.Drain(answers)[0].Cost);
        }

        public static void ACallbackMayDisposeOfItsManager()
        {
            foreach (int threads in new[] { 0, 1, 4 })
            {
                using var yard = new Yard();
                int disposed = 0;
                void OnAnswers(PathRequests manager)
                {
                    manager.Dispose();
                    Interlocked.Increment(ref disposed);
                }
                using var requests = new PathRequests(new RequestOptions { Threads = threads, OnAnswers = OnAnswers });
                requests.FindPath(1, yard.Guard, West, East);
                if (threads == 0) requests.WaitUntilIdle();
                True(SpinWait.SpinUntil(() => Volatile.Read(ref disposed) == 1, Patience));
                Throws<ObjectDisposedException>(requests.WaitUntilIdle);
            }
        }
    }
}
