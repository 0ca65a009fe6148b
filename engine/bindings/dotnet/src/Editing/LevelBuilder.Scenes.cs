#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Cairn.CairnException;

namespace Cairn
{
    // Levels from a game's own scene.
    public sealed unsafe partial class LevelBuilder
    {
        /// <summary>The level of a game's meshes or tiles, in its coordinates, with one agent.</summary>
        public static LevelBuilder FromScene(IEnumerable<ScenePart> parts, SceneSettings? settings = null)
        {
            using var call = Call.Begin();
            Native.cairn_scene_settings given = (settings ?? new SceneSettings()).ToNative();
            Native.cairn_part* all = PartsOf(call, parts, out int count);
            Check(Native.cairn_level_from_scene(all, count, &given, out IntPtr level));
            return new LevelBuilder(level);
        }

        /// <summary>
        /// Brings in the scene's changes, keeps all other work, and gives the number of conflicts. The level grows if
        /// need be. With a box that holds all the changes, only the cells there are worked out.
        /// </summary>
        public int UpdateScene(IEnumerable<ScenePart> parts, SceneSettings? settings = null,
            (WorldVector From, WorldVector To)? changed = null)
        {
            int conflicts;
            using (var call = Call.Begin())
            {
                Native.cairn_scene_settings given = (settings ?? new SceneSettings()).ToNative();
                Native.cairn_part* all = PartsOf(call, parts, out int count);
                var box = new Native.cairn_box();
                (box.from, box.to) = changed.GetValueOrDefault();
                Check(Native.cairn_level_update_scene(
                    call.Write(this), all, count, &given, changed.HasValue ? &box : null, out conflicts));
            }
            ReadGrid();
            return conflicts;
        }

        private static Native.cairn_part* PartsOf(Call call, IEnumerable<ScenePart> parts, out int count)
        {
            var all = Call.Given(parts, nameof(parts)).Select(part => Call.Given(part, "a part").ToNative(call));
            return call.Copy(all.ToArray(), out count);
        }
    }
}
