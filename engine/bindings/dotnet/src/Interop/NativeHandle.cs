#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Cairn
{
    /// <summary>
    /// Owns what <c>cairn_free</c> frees, and keeps the library's rule for threads: many readers, or one writer.
    /// </summary>
    internal class NativeHandle : SafeHandle
    {
        private const int Writing = -1;

        private readonly string owner;
        private readonly bool changes;
        private int readers;
        private volatile bool disposed;

        /// <param name="value">What the library gave.</param>
        /// <param name="owner">The public type, for messages.</param>
        /// <param name="changes">Whether any call needs it to itself.</param>
        public NativeHandle(IntPtr value, string owner, bool changes) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.owner = owner;
            this.changes = changes;
            SetHandle(value);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Unlike <c>IsClosed</c>, this is true while a last call is still under way.</summary>
        public bool IsDisposed => disposed;

        public static NativeHandle NewResult(string owner)
        {
            CairnException.Check(Native.cairn_result_new(out IntPtr result));
            return new NativeHandle(result, owner, changes: true);
        }

        public void ThrowIfDisposed()
        {
            if (disposed) throw new ObjectDisposedException(owner);
        }

        /// <summary>The pointer stays valid until <see cref="Leave"/>, whoever disposes of it meanwhile.</summary>
        public IntPtr Enter(bool write)
        {
            ThrowIfDisposed();
            bool added = false;
            DangerousAddRef(ref added);
            if (!changes || TryEnter(write)) return handle;
            DangerousRelease();
            throw new InvalidOperationException($"one call changes this {owner} while another uses it");
        }

        public void Leave()
        {
            if (changes)
            {
                if (Volatile.Read(ref readers) == Writing) Volatile.Write(ref readers, 0);
                else Interlocked.Decrement(ref readers);
            }
            DangerousRelease();
        }

        protected override void Dispose(bool disposing)
        {
            disposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            Native.cairn_free(handle);
            return true;
        }

        private bool TryEnter(bool write)
        {
            if (write) return Interlocked.CompareExchange(ref readers, Writing, 0) == 0;
            for (int seen; (seen = Volatile.Read(ref readers)) != Writing;)
            {
                if (Interlocked.CompareExchange(ref readers, seen + 1, seen) == seen) return true;
            }
            return false;
        }
    }
}
