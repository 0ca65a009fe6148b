#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>The answers of one drain. Keep one, as each drain reuses it and the answers in it.</summary>
    public sealed class AnswerList : CairnResource, IReadOnlyList<Answer>
    {
        private readonly List<Answer> all = new List<Answer>(), current = new List<Answer>();

        /// <summary>An empty one, for <see cref="PathRequests.Drain"/>.</summary>
        public AnswerList() : base(NativeHandle.NewResult(nameof(AnswerList))) { }

        /// <inheritdoc/>
        public int Count => current.Count;

        /// <inheritdoc/>
        public Answer this[int index] => current[index];

        /// <summary>Lets <c>foreach</c> allocate nothing.</summary>
        public List<Answer>.Enumerator GetEnumerator() => current.GetEnumerator();

        IEnumerator<Answer> IEnumerable<Answer>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal unsafe void Fill(Call call, IntPtr answers)
        {
            current.Clear();
            for (int i = 0; i < ((Native.cairn_result*)answers)->count; ++i)
            {
                if (i == all.Count) all.Add(new Answer(this, i));
                all[i].Fill(call, answers);
                current.Add(all[i]);
            }
        }
    }
}
