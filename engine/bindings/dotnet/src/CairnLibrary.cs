#nullable enable

namespace Cairn
{
    /// <summary>The native library itself.</summary>
    public static unsafe class CairnLibrary
    {
        /// <summary>The usual budget for one agent's search tables, in bytes.</summary>
        public const long TableBytes = 1 << 30;

        /// <summary>Its release, such as "0.1.0".</summary>
        public static string Version => Utf8.Decode(Native.cairn_version());

        /// <summary>The command line's word, such as "goal-blocked".</summary>
        public static string NameOf(QueryStatus status) => Utf8.Decode(Native.cairn_status_name(status));

        /// <summary>The command line's word, such as "jump".</summary>
        public static string NameOf(Movement move) => Utf8.Decode(Native.cairn_move_name(move));
    }
}
