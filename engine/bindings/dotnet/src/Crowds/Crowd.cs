#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    /// <summary>
    /// Units that walk a level together. They avoid each other and give way, so that everyone arrives wherever there
    /// is room to. The same calls give the same run on every platform. One thread at a time may use it.
    /// </summary>
    public sealed unsafe partial class Crowd : CairnResource
    {
        private readonly List<UnitEvent> events = new List<UnitEvent>();
        private readonly List<UnitPose> poses = new List<UnitPose>();

        /// <summary>With no units yet.</summary>
        public Crowd(BakedLevel level, CrowdOptions? options = null) : this(Create(level, options)) { }

        private Crowd(IntPtr crowd) : base(new NativeHandle(crowd, nameof(Crowd), changes: true)) { }

        /// <summary>How many units it has.</summary>
        public int Count
        {
            get
            {
                using var call = Call.Begin();
                Check(Native.cairn_crowd_size(call.Read(this), out int count));
                return count;
            }
        }

        /// <summary>Goes on exactly as the crowd that gave this text would have, on the same level.</summary>
        public static Crowd Restore(BakedLevel level, string saved, int threads = 0)
        {
            using var call = Call.Begin();
            byte* text = call.Text(saved);
            Check(Native.cairn_crowd_restore(
                call.Read(level), text, (nuint)Utf8.Length(text), null, threads, out IntPtr crowd));
            return new Crowd(crowd);
        }

        /// <summary>All but the level and the number of threads, as JSON.</summary>
        public string Save()
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_save(call.Read(this), call.Result));
            return Utf8.Decode(call.Answer->text, call.Answer->count);
        }

        /// <summary>
        /// Gives the new unit's id. An empty name is the first agent's. In a wall or on top of another, the unit is
        /// moved clear.
        /// </summary>
        public uint Add(string agent, Location at)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_add(call.Write(this), call.Text(agent), at, out uint unit));
            return unit;
        }

        /// <summary>Its id is never used again.</summary>
        public void Remove(uint unit)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_remove(call.Write(this), unit));
        }

        /// <summary>False once it has been removed.</summary>
        public bool Contains(uint unit)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_contains(call.Read(this), unit, out int found));
            return found != 0;
        }

        /// <summary>A later bake of the level. Only the units whose ways are touched plan again.</summary>
        public void SetLevel(BakedLevel level)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_set_level(call.Write(this), call.Read(level)));
        }

        /// <summary>Takes the closed layers and the conditions, as they are now, for all units.</summary>
        public void SetSituation(QueryOptions? options)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_set_situation(call.Write(this), call.Options(options)));
        }

        /// <summary>Lets so many seconds pass, but one at most. The next step fills the same list again.</summary>
        public List<UnitEvent> Step(double seconds)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_step(call.Write(this), seconds, out UnitEvent* first, out int count));
            return Fill(events, first, count);
        }

        /// <summary>Of all units, in an order that only adding and removing change. It is always the same list.</summary>
        public List<UnitPose> Poses()
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_poses(call.Write(this), out UnitPose* first, out int count));
            return Fill(poses, first, count);
        }

        /// <summary>Where it is, and what it is doing.</summary>
        public UnitPose Pose(uint unit)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_pose(call.Read(this), unit, out UnitPose pose));
            return pose;
        }

        /// <summary>Of its feet.</summary>
        public WorldVector Position(uint unit) => Pose(unit).Position;

        /// <summary>Of length 1.</summary>
        public WorldVector Facing(uint unit) => Pose(unit).Facing;

        /// <summary>The corners that it has yet to pass.</summary>
        public QueryResult PathAhead(uint unit, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_path_ahead(call.Read(this), unit, call.Result));
            return QueryResult.From(call, into);
        }

        private static List<T> Fill<T>(List<T> list, T* first, int count) where T : unmanaged
        {
            list.Clear();
            for (int i = 0; i < count; ++i) list.Add(first[i]);
            return list;
        }

        private static IntPtr Create(BakedLevel level, CrowdOptions? options)
        {
            using var call = Call.Begin();
            Check(Native.cairn_crowd_new(
                call.Read(level), options == null ? null : call.Copy(options.ToNative()), out IntPtr crowd));
            return crowd;
        }
    }
}
