#nullable enable
using System;

namespace Cairn
{
    /// <summary>
    /// Holds native memory. Dispose of these in any order and on any thread: each keeps alive what it needs, a call
    /// that is under way finishes, and a later one throws <see cref="ObjectDisposedException"/>.
    /// </summary>
    public abstract class CairnResource : IDisposable
    {
        private protected CairnResource(NativeHandle handle) => Handle = handle;

        internal NativeHandle Handle { get; }

        /// <summary>Frees the memory now. Otherwise the garbage collector does, but in no hurry.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }
    }
}
