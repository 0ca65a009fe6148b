#nullable enable
using System;

namespace Cairn
{
    /// <summary>A call failed, and changed nothing. A path that does not exist is an answer, and never this.</summary>
    public sealed class CairnException : Exception
    {
        private CairnException(CairnError error, string message) : base(message) => Error = error;

        /// <summary>The kind of failure.</summary>
        public CairnError Error { get; }

        internal static void Check(CairnError error)
        {
            if (error != CairnError.None) throw Latest(error);
        }

        private static unsafe Exception Latest(CairnError error)
        {
            string message = Utf8.Decode(Native.cairn_error_message());
            return error == CairnError.Argument ? new ArgumentException(message) : new CairnException(error, message);
        }
    }
}
