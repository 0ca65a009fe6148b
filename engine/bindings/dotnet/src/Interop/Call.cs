#nullable enable
using System;
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>
    /// What one call into the library borrows: handles, memory for its arguments, and a result. Each thread reuses its
    /// own, and has more than one only if a callback calls the library from inside a call.
    /// </summary>
    internal sealed unsafe class Call : IDisposable
    {
        [ThreadStatic] private static Call? outermost;

        private readonly Arena arena = new Arena();
        private readonly NativeHandle result = NativeHandle.NewResult(nameof(Call));
        private readonly List<NativeHandle> entered = new List<NativeHandle>(4);
        private Call? inner;
        private bool busy;

        /// <summary>Where the library writes an answer that is copied before the call ends.</summary>
        public IntPtr Result => result.DangerousGetHandle();

        public Native.cairn_result* Answer => (Native.cairn_result*)Result;

        public static Call Begin()
        {
            Call call = outermost ??= new Call();
            while (call.busy) call = call.inner ??= new Call();
            call.busy = true;
            return call;
        }

        public void Dispose()
        {
            for (int i = 0; i < entered.Count; ++i) entered[i].Leave();
            entered.Clear();
            arena.Reset();
            busy = false;
        }

        public IntPtr Read(CairnResource resource) => Enter(resource, write: false);

        public IntPtr Write(CairnResource resource) => Enter(resource, write: true);

        public T* Take<T>(int count) where T : unmanaged => arena.Take<T>(count);

        public T* Copy<T>(T value) where T : unmanaged
        {
            T* copy = Take<T>(1);
            *copy = value;
            return copy;
        }

        public T* Copy<T>(IReadOnlyList<T> items, out int count) where T : unmanaged
        {
            count = Given(items, "a list").Count;
            return Copy(items, 0, count);
        }

        public T* Copy<T>(IReadOnlyList<T> items, int start, int count) where T : unmanaged
        {
            T* copy = Take<T>(count);
            for (int i = 0; i < count; ++i) copy[i] = items[start + i];
            return copy;
        }

        public byte* Text(string text) => Utf8.Encode(Given(text, "a name or text"), arena);

        public byte* TextOrNull(string? text) => text == null ? null : Text(text);

        public byte** Texts(IReadOnlyList<string> texts, out int count)
        {
            count = Given(texts, "a list of names").Count;
            var copy = (byte**)Take<IntPtr>(count);
            for (int i = 0; i < count; ++i) copy[i] = Text(texts[i]);
            return copy;
        }

        public Native.cairn_options* Options(QueryOptions? options) =>
            options == null ? null : Copy(options.ToNative(this));

        public static T Given<T>(T? value, string what) where T : class =>
            value ?? throw new ArgumentNullException(null, what + " is null");

        private IntPtr Enter(CairnResource resource, bool write)
        {
            NativeHandle handle = Given(resource, "a Cairn object").Handle;
            IntPtr pointer = handle.Enter(write);
            entered.Add(handle);
            return pointer;
        }
    }
}
