#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

namespace Cairn
{
    /// <summary>
    /// The managers that the library may call back. They are held weakly, or one that nobody disposes of would keep its
    /// threads for ever.
    /// </summary>
    internal static class CallbackTargets
    {
        private const int PatienceMilliseconds = 5000;

        private static readonly HashSet<GCHandle> All = new HashSet<GCHandle>();

        static CallbackTargets()
        {
            // Before it exits or unloads scripts, Mono waits for every thread that has ever called back. Other runtimes
            // do not, and there these events would keep Godot from unloading the assembly.
            if (Type.GetType("Mono.Runtime") == null) return;
            AppDomain.CurrentDomain.ProcessExit += StopAll;
            AppDomain.CurrentDomain.DomainUnload += StopAll;
        }

        public static GCHandle Add()
        {
            var target = GCHandle.Alloc(null, GCHandleType.Weak);
            lock (All) All.Add(target);
            return target;
        }

        public static void Remove(GCHandle target)
        {
            lock (All)
            {
                All.Remove(target);
                target.Free();
                Monitor.PulseAll(All);
            }
        }

        private static void StopAll(object sender, EventArgs arguments)
        {
            List<PathRequests> managers;
            lock (All) managers = All.Select(target => target.Target).OfType<PathRequests>().ToList();
            foreach (PathRequests manager in managers) manager.Dispose();
            lock (All)
            {
                // One that was in a call is freed by another thread.
                while (All.Count > 0 && Monitor.Wait(All, PatienceMilliseconds)) { }
            }
        }
    }
}
