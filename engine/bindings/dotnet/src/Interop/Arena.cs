#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Cairn
{
    /// <summary>Native memory for one call's arguments. It never moves, and is kept for the next call.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private const long Alignment = 8, Smallest = 4096, LargestKept = 1 << 20;

        private Block? block;
        private long used;

        /// <summary>Never null, even for a count of 0. The memory is not cleared.</summary>
        public T* Take<T>(int count) where T : unmanaged
        {
            if (count < 0) throw new ArgumentOutOfRangeException(nameof(count));
            long size = ((long)sizeof(T) * count + Alignment - 1) / Alignment * Alignment;
            if (block == null || used + size > block.Size)
            {
                block = new Block(Math.Max(Smallest, 2 * (used + size)), block);
                used = 0;
            }
            var start = (T*)((byte*)block.DangerousGetHandle() + used);
            used += size;
            return start;
        }

        public void Reset()
        {
            used = 0;
            if (block?.Size > LargestKept) Dispose();
            else block?.FreeEarlier();
        }

        public void Dispose()
        {
            block?.FreeEarlier();
            block?.Dispose();
            block = null;
        }

        private sealed class Block : SafeHandle
        {
            private Block? earlier;

            public Block(long size, Block? earlier) : base(IntPtr.Zero, ownsHandle: true)
            {
                SetHandle(Marshal.AllocHGlobal(new IntPtr(size)));
                Size = size;
                this.earlier = earlier;
            }

            public long Size { get; }

            public override bool IsInvalid => handle == IntPtr.Zero;

            public void FreeEarlier()
            {
                for (; earlier != null; earlier = earlier.earlier) earlier.Dispose();
            }

            protected override bool ReleaseHandle()
            {
                Marshal.FreeHGlobal(handle);
                return true;
            }
        }
    }
}
