#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Cairn.CairnException;

namespace Cairn
{
    // The grid, layers, agents and cells.
    public sealed unsafe partial class LevelBuilder
    {
        /// <summary>The rules for corners and costs, and the size of a cell.</summary>
        public void SetGrid(GridSettings settings)
        {
            using var call = Call.Begin();
            Native.cairn_grid_settings grid = Call.Given(settings, nameof(settings)).ToNative();
            Check(Native.cairn_level_set_grid(call.Write(this), &grid));
        }

        /// <summary>How the level lies in the game's world.</summary>
        public void SetWorld(WorldAxes axes, double scale = 1, WorldVector origin = default)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_set_world(call.Write(this), axes, scale, origin));
        }

        /// <summary>The radius is 0 to 64 cells. The edge penalty is added beside walls and ledges first.</summary>
        public void SetBlur(int radius, double edgePenalty = 0)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_set_blur(call.Write(this), radius, edgePenalty));
        }

        /// <summary>A level has at most 52 layers. A later one covers an earlier one.</summary>
        public void SetLayer(string name, LayerSettings? settings = null)
        {
            using var call = Call.Begin();
            Native.cairn_layer_settings* layer = settings == null ? null : call.Copy(settings.ToNative(call));
            Check(Native.cairn_level_set_layer(call.Write(this), call.Text(name), layer));
        }

        /// <summary>Its own penalty for a layer also opens a blocked one, and null blocks the layer for it.</summary>
        public void SetAgent(
            string name, Mobility? mobility = null, IReadOnlyDictionary<string, double?>? penalties = null)
        {
            using var call = Call.Begin();
            Native.cairn_mobility* body = mobility == null ? null : call.Copy(mobility.ToNative());
            var all = penalties?.Select(Penalty).ToArray() ?? Array.Empty<Native.cairn_penalty>();
            Native.cairn_penalty* own = call.Copy(all, out int count);
            Check(Native.cairn_level_set_agent(call.Write(this), call.Text(name), body, own, count));

            Native.cairn_penalty Penalty(KeyValuePair<string, double?> pair) => new Native.cairn_penalty
            {
                layer = call.Text(pair.Key),
                penalty = Native.Optional(pair.Value, "a penalty"),
            };
        }

        /// <summary>A copy of a cell's spans, from the lowest up.</summary>
        public List<SolidSpan> GetColumn(int x, int y)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_column(call.Read(this), x, y, call.Result));
            var spans = new List<SolidSpan>(call.Answer->count);
            for (int i = 0; i < call.Answer->count; ++i) spans.Add(SolidSpan.From(call.Answer->spans[i]));
            return spans;
        }

        /// <summary>At most 16 spans, from the lowest up and with air between them. With none, it is empty.</summary>
        public void SetColumn(int x, int y, IReadOnlyList<SolidSpan> spans)
        {
            using var call = Call.Begin();
            int count = Call.Given(spans, nameof(spans)).Count;
            Native.cairn_span* column = call.Take<Native.cairn_span>(count);
            for (int i = 0; i < count; ++i) column[i] = Call.Given(spans[i], "a span").ToNative(call);
            Check(Native.cairn_level_set_column(call.Write(this), x, y, column, count));
        }

        /// <summary>Adds a layer to one surface. An empty column stays as it is.</summary>
        public void Paint(Location at, string layer)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_paint(call.Write(this), at, call.Text(layer)));
        }

        /// <summary>Takes a layer off one surface, which shows what lies under it.</summary>
        public void Erase(Location at, string layer)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_erase(call.Write(this), at, call.Text(layer)));
        }

        /// <summary>Stands a barrier on a surface, in place of any of the same layer on the same side.</summary>
        public void SetBarrier(Location at, SideBarrier barrier)
        {
            using var call = Call.Begin();
            Native.cairn_barrier side = Call.Given(barrier, nameof(barrier)).ToNative(call);
            Check(Native.cairn_level_set_barrier(call.Write(this), at, &side));
        }

        /// <summary>Takes barriers off the side that faces a neighbour: those of a layer, or with none all.</summary>
        public void RemoveBarrier(Location at, int towardsX, int towardsY, string? layer = null)
        {
            using var call = Call.Begin();
            var side = new Native.cairn_barrier
            {
                layer = call.TextOrNull(layer),
                towards_x = towardsX,
                towards_y = towardsY,
            };
            Check(Native.cairn_level_remove_barrier(call.Write(this), at, &side));
        }
    }
}
