#nullable enable
using System;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// How a ticket ended, with what the query itself would give. The next drain into its list uses it again, so copy
    /// the points that you keep.
    /// </summary>
    public sealed unsafe class Answer : QueryResult
    {
        private readonly AnswerList list;
        private readonly int index;

        internal Answer(AnswerList list, int index) => (this.list, this.index) = (list, index);

        /// <summary>Which request this answers, and whose.</summary>
        public Ticket Ticket { get; private set; }
        /// <summary>Only an answer that is done holds anything.</summary>
        public RequestOutcome Outcome { get; private set; }
        /// <summary>What was asked for.</summary>
        public RequestKind Kind { get; private set; }

        /// <summary>The field that was asked for. It is yours to keep and dispose of.</summary>
        public GoalField CreateField()
        {
            using var call = Call.Begin();
            Expect(RequestKind.Field);
            Check(Native.cairn_answer_at(call.Read(list), index, call.Result));
            Check(Native.cairn_answer_field(call.Result, out IntPtr field));
            return new GoalField(field);
        }

        /// <summary>The range that was asked for, with the way to each surface. It outlasts this answer.</summary>
        public MoveRange GetRange(MoveRange? into = null)
        {
            using var call = Call.Begin();
            Expect(RequestKind.Range);
            into ??= new MoveRange();
            IntPtr range = call.Write(into);
            Check(Native.cairn_answer_at(call.Read(list), index, range));
            CopyPoints((Native.cairn_result*)range, into.Surfaces);
            return into;
        }

        internal void Fill(Call call, IntPtr answers)
        {
            Check(Native.cairn_answer_at(answers, index, call.Result));
            Native.cairn_result* result = call.Answer;
            (Ticket, Outcome, Kind) = (new Ticket(result->ticket, result->owner), result->outcome, result->asked);
            Fill(result);
        }

        private void Expect(RequestKind kind)
        {
            if (Kind != kind) throw new InvalidOperationException($"this answer's kind is {Kind}, not {kind}");
        }
    }
}
