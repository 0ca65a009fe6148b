#nullable enable
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>Solid from its bottom to its top, in steps. Its top is a surface.</summary>
    public sealed class SolidSpan
    {
        /// <summary>The lowest span may have none, and is then solid all the way down.</summary>
        public int? Bottom { get; set; }
        /// <summary>The height of its surface.</summary>
        public int Top { get; set; }
        /// <summary>Of these, the latest in the level's list is its terrain.</summary>
        public List<string> Layers { get; } = new List<string>();
        /// <summary>The thin walls that stand on it.</summary>
        public List<SideBarrier> Barriers { get; } = new List<SideBarrier>();

        internal static unsafe SolidSpan From(in Native.cairn_span span)
        {
            var copy = new SolidSpan { Bottom = span.has_bottom != 0 ? span.bottom : null, Top = span.top };
            copy.Layers.AddRange(Utf8.Decode(span.layers, span.layer_count));
            for (int i = 0; i < span.barrier_count; ++i) copy.Barriers.Add(SideBarrier.From(span.barriers[i]));
            return copy;
        }

        internal unsafe Native.cairn_span ToNative(Call call)
        {
            int count = Barriers.Count;
            Native.cairn_barrier* barriers = call.Take<Native.cairn_barrier>(count);
            for (int i = 0; i < count; ++i) barriers[i] = Call.Given(Barriers[i], "a barrier").ToNative(call);
            return new Native.cairn_span
            {
                layers = call.Texts(Layers, out int layerCount),
                layer_count = layerCount,
                barriers = barriers,
                barrier_count = count,
                has_bottom = Native.Flag(Bottom.HasValue),
                bottom = Bottom ?? 0,
                top = Top,
            };
        }
    }

    /// <summary>A thin wall, fence, window or door on one side of a surface.</summary>
    public sealed class SideBarrier
    {
        /// <summary>One of a layer, on the side that faces a neighbouring cell.</summary>
        public SideBarrier(string layer, int towardsX, int towardsY, bool oneWay = false) =>
            (Layer, TowardsX, TowardsY, OneWay) = (layer, towardsX, towardsY, oneWay);

        /// <summary>A move through it pays this layer's penalty, and does not exist if that is blocked.</summary>
        public string Layer { get; }
        /// <summary>The neighbour's column.</summary>
        public int TowardsX { get; }
        /// <summary>The neighbour's row.</summary>
        public int TowardsY { get; }
        /// <summary>Whether it acts only on moves out of its own surface.</summary>
        public bool OneWay { get; }

        internal static unsafe SideBarrier From(in Native.cairn_barrier side) =>
            new SideBarrier(Utf8.Decode(side.layer), side.towards_x, side.towards_y, side.one_way != 0);

        internal unsafe Native.cairn_barrier ToNative(Call call) => new Native.cairn_barrier
        {
            layer = call.Text(Layer),
            towards_x = TowardsX,
            towards_y = TowardsY,
            one_way = Native.Flag(OneWay),
        };
    }
}
