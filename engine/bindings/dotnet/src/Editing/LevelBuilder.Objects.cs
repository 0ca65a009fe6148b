#nullable enable
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    // Routes, markers, links, checks and areas. One that is replaced keeps its id, and what other calls set on it.
    public sealed unsafe partial class LevelBuilder
    {
        /// <summary>The points are the anchors of a drawn line. There must be at least one.</summary>
        public void SetRoute(string name, IReadOnlyList<Location> points, RouteSettings? settings = null)
        {
            using var call = Call.Begin();
            settings ??= new RouteSettings();
            SetObject(call, HolderKind.Route, name, points, settings.ToNative(call));
        }

        /// <summary>Traps and islands are judged from the markers of the kind "spawn".</summary>
        public void SetMarker(string name, Location at, string? kind = null) =>
            SetOfKind(HolderKind.Marker, name, new[] { at }, kind);

        /// <summary>A move of its own, such as a ladder. The cost is 0 to 2,000,000.</summary>
        public void SetLink(string name, Location from, Location to, double cost, LinkSettings? settings = null)
        {
            using var call = Call.Begin();
            settings ??= new LinkSettings();
            SetObject(call, HolderKind.Link, name, new[] { from, to }, settings.ToNative(call, cost));
        }

        /// <summary>One that fails is an error among the problems.</summary>
        public void SetCheck(string name, Location from, Location to, CheckSettings? settings = null)
        {
            using var call = Call.Begin();
            settings ??= new CheckSettings();
            SetObject(call, HolderKind.Check, name, new[] { from, to }, settings.ToNative(call));
        }

        /// <summary>The cells may come in any order.</summary>
        public void SetArea(string name, IReadOnlyList<Location> cells, string? kind = null) =>
            SetOfKind(HolderKind.Area, name, cells, kind);

        /// <summary>Removes a route, marker, link, check or area. False if none has that name.</summary>
        public bool Remove(HolderKind holder, string name)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_remove_object(call.Write(this), holder, call.Text(name), out int found));
            return found != 0;
        }

        /// <summary>Puts a stop on one of a route's points, by its index, in place of any that is there.</summary>
        public void SetStop(string route, int point, StopSettings? settings = null)
        {
            using var call = Call.Begin();
            Native.cairn_stop stop = (settings ?? new StopSettings()).ToNative(call, point);
            Check(Native.cairn_level_set_stop(call.Write(this), call.Text(route), &stop));
        }

        /// <summary>False if there is none at that point.</summary>
        public bool RemoveStop(string route, int point)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_remove_stop(call.Write(this), call.Text(route), point, out int found));
            return found != 0;
        }

        /// <summary>In degrees clockwise from the map's +x, or null for none.</summary>
        public void SetFacing(string marker, double? degrees)
        {
            using var call = Call.Begin();
            double facing = Native.Optional(degrees, nameof(degrees));
            Check(Native.cairn_level_set_facing(call.Write(this), call.Text(marker), facing));
        }

        /// <summary>Makes the marker the key to a layer, or with null no key.</summary>
        public void SetOpens(string marker, string? layer)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_set_opens(call.Write(this), call.Text(marker), call.TextOrNull(layer)));
        }

        /// <summary>The layers that are shut for a check.</summary>
        public void SetClosed(string check, IReadOnlyList<string> layers)
        {
            using var call = Call.Begin();
            byte** names = call.Texts(layers, out int count);
            Check(Native.cairn_level_set_closed(call.Write(this), call.Text(check), names, count));
        }

        /// <summary>Of the level, or of a layer, agent or object. Each is a string, long, double or bool.</summary>
        public IReadOnlyDictionary<string, object> GetProperties(HolderKind holder = HolderKind.Level, string name = "")
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_properties(call.Read(this), holder, call.Text(name), call.Result));
            return NativeProperties.Read(call.Answer->properties, call.Answer->count);
        }

        /// <summary>Replaces them all. Smaller integers and floats are widened.</summary>
        public void SetProperties(HolderKind holder, string name, IReadOnlyDictionary<string, object> properties)
        {
            using var call = Call.Begin();
            Native.cairn_property* all = NativeProperties.Write(call, properties, out int count);
            Check(Native.cairn_level_set_properties(call.Write(this), holder, call.Text(name), all, count));
        }

        /// <summary>Of a route, marker, link, check or area; empty for the rest.</summary>
        public string GetId(HolderKind holder, string name)
        {
            using var call = Call.Begin();
            Check(Native.cairn_level_properties(call.Read(this), holder, call.Text(name), call.Result));
            return Utf8.Decode(call.Answer->text);
        }

        private void SetOfKind(HolderKind holder, string name, IReadOnlyList<Location> places, string? kind)
        {
            using var call = Call.Begin();
            var settings = Native.cairn_object_settings.Defaults;
            settings.kind = call.TextOrNull(kind);
            SetObject(call, holder, name, places, settings);
        }

        private void SetObject(Call call, HolderKind holder, string name, IReadOnlyList<Location> places,
            Native.cairn_object_settings settings)
        {
            Location* copy = call.Copy(places, out int count);
            Check(Native.cairn_level_set_object(call.Write(this), holder, call.Text(name), copy, count, &settings));
        }
    }
}
