#nullable enable
using System;

namespace Cairn
{
    /// <summary>How a <see cref="PathRequests"/> works.</summary>
    public sealed class RequestOptions
    {
        /// <summary>0 to 256. With 0, only <c>WorkFor</c> and <c>WaitUntilIdle</c> do any work.</summary>
        public int Threads { get; set; } = Native.cairn_request_options.Defaults.threads;
        /// <summary>How many requests may wait at once.</summary>
        public long QueueLimit { get; set; } = (long)Native.cairn_request_options.Defaults.queue_limit;
        /// <summary>For paths that any owner may ask for again. 0 switches the cache off.</summary>
        public long CacheBytes { get; set; } = (long)Native.cairn_request_options.Defaults.cache_bytes;

        /// <summary>
        /// Called when answers begin to wait: on a worker thread, or inside any call to the manager. Calls never
        /// overlap, and it may drain, ask and cancel. What it throws goes to <see cref="PathRequests.CallbackError"/>.
        /// </summary>
        public Action<PathRequests>? OnAnswers { get; set; }
    }
}
