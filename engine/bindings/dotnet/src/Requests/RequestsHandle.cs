#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Cairn
{
    /// <summary>The native request manager, and the way from its callback to a <see cref="PathRequests"/>.</summary>
    internal sealed unsafe class RequestsHandle : NativeHandle
    {
        // IL2CPP can call back only into a static method, and the library keeps a pointer to this delegate.
        private static readonly Callback Entry = OnAnswers;
        [ThreadStatic] private static int callbackDepth;

        private GCHandle target = CallbackTargets.Add();

        public RequestsHandle(RequestOptions options) : base(IntPtr.Zero, nameof(PathRequests), changes: false)
        {
            try
            {
                var settings = new Native.cairn_request_options(Native.cairn_request_options.Defaults)
                {
                    threads = options.Threads,
                    on_answers = options.OnAnswers == null ? default : Marshal.GetFunctionPointerForDelegate(Entry),
                    user = GCHandle.ToIntPtr(target),
                    queue_limit = Native.Size(options.QueueLimit, nameof(options.QueueLimit)),
                    cache_bytes = Native.Size(options.CacheBytes, nameof(options.CacheBytes)),
                };
                CairnException.Check(Native.cairn_requests_new(&settings, out IntPtr requests));
                SetHandle(requests);
            }
            catch
            {
                CallbackTargets.Remove(target);
                throw;
            }
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Callback(IntPtr user);

        public void CallBack(PathRequests requests) => target.Target = requests;

        protected override bool ReleaseHandle()
        {
            // Freeing waits for the workers, so a worker that lets go last must leave it to another thread.
            if (callbackDepth > 0) ThreadPool.QueueUserWorkItem(_ => Free());
            else Free();
            return true;
        }

        [MonoPInvokeCallback(typeof(Callback))]
        private static void OnAnswers(IntPtr user)
        {
            ++callbackDepth;
            (GCHandle.FromIntPtr(user).Target as PathRequests)?.Notify();
            --callbackDepth;
        }

        private void Free()
        {
            Native.cairn_free(handle);
            CallbackTargets.Remove(target);
        }

        /// <summary>IL2CPP knows this by its name, so it needs no reference to Unity.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        private sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) => Type = type;

            public Type Type { get; }
        }
    }
}
