using System;
using System.Threading;
using static Cairn.Tests.Yard;

namespace Cairn.Tests
{
    /// <summary>A game that quits and disposes of nothing. Mono would wait for the workers for ever.</summary>
    static class Abandoned
    {
        static PathRequests busy, idle;

        public static int ExitWhileWorkersCallBack()
        {
            var yard = new Yard();
            var answers = new AnswerList();
            int answered = 0, told = 0;
            void AskAgain(PathRequests manager)
            {
                foreach (Answer answer in manager.Drain(answers))
                {
                    Interlocked.Increment(ref answered);
                    manager.FindPath(answer.Ticket.Owner, yard.Guard, West, East);
                }
            }
            busy = new PathRequests(new RequestOptions { Threads = 3, CacheBytes = 0, OnAnswers = AskAgain });
            for (ulong unit = 0; unit < 50; ++unit) busy.FindPath(unit, yard.Guard, West, East);
            idle = new PathRequests(new RequestOptions { OnAnswers = _ => Interlocked.Increment(ref told) });
            idle.FindPath(0, yard.Guard, West, East);

            bool CalledBack() => Volatile.Read(ref answered) > 200 && Volatile.Read(ref told) > 0;
            return SpinWait.SpinUntil(CalledBack, TimeSpan.FromSeconds(30)) ? 0 : 1;
        }
    }
}
