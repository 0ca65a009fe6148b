#nullable enable
using System;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// The request manager: answers on worker threads, or within a budget on the caller's. Any thread may call it at
    /// any time. Disposing of it stops the work, waits for the workers, and drops the answers that were not drained.
    /// </summary>
    public sealed unsafe partial class PathRequests : CairnResource
    {
        private readonly Action<PathRequests>? onAnswers;
        private volatile Exception? callbackError;

        /// <summary>With no options, it has one worker thread.</summary>
        public PathRequests(RequestOptions? options = null) : base(new RequestsHandle(options ?? new RequestOptions()))
        {
            onAnswers = options?.OnAnswers;
            ((RequestsHandle)Handle).CallBack(this);
        }

        /// <summary>The latest exception from <see cref="RequestOptions.OnAnswers"/>.</summary>
        public Exception? CallbackError => callbackError;

        /// <summary>Call it once a frame. The tickets that have ended replace what the list held.</summary>
        public AnswerList Drain(AnswerList into)
        {
            using var call = Call.Begin();
            IntPtr answers = call.Write(into);
            Check(Native.cairn_requests_drain(call.Read(this), answers));
            into.Fill(call, answers);
            return into;
        }

        /// <summary>False if the ticket has been superseded, cancelled or drained already.</summary>
        public bool Cancel(Ticket ticket)
        {
            using var call = Call.Begin();
            Check(Native.cairn_requests_cancel(call.Read(this), ticket.Owner, ticket.Id, out int open));
            return open != 0;
        }

        /// <summary>With no threads, works for about this long. Says whether requests are left.</summary>
        public bool WorkFor(TimeSpan budget)
        {
            using var call = Call.Begin();
            Check(Native.cairn_requests_work(call.Read(this), budget.TotalMilliseconds, out int busy));
            return busy != 0;
        }

        /// <summary>Returns once no request is left.</summary>
        public void WaitUntilIdle()
        {
            using var call = Call.Begin();
            Check(Native.cairn_requests_wait(call.Read(this)));
        }

        internal void Notify()
        {
            try
            {
                if (!Handle.IsDisposed) onAnswers?.Invoke(this);
            }
            catch (Exception error) // none may unwind through native code
            {
                callbackError = error;
            }
        }
    }
}
