#nullable enable
using System;
using System.Collections.Generic;
using static Cairn.CairnException;

namespace Cairn
{
    // Objects are copied into managed memory, each list when it is first asked for, and so outlive the level.
    public sealed unsafe partial class BakedLevel
    {
        private IReadOnlyList<string>? agents, layers;
        private IReadOnlyList<PlacedRoute>? routes;
        private IReadOnlyList<PlacedMarker>? markers;
        private IReadOnlyList<PlacedLink>? links;
        private IReadOnlyList<PlacedCheck>? checks;
        private IReadOnlyList<PlacedArea>? areas;

        /// <summary>The names of the agents that were exported.</summary>
        public IReadOnlyList<string> Agents => All(ref agents, HolderKind.Agent, item => Utf8.Decode(item.name));
        /// <summary>The names of the layers. Any of them can be closed as a door.</summary>
        public IReadOnlyList<string> Layers => All(ref layers, HolderKind.Layer, item => Utf8.Decode(item.name));
        /// <summary>The routes that the designer drew.</summary>
        public IReadOnlyList<PlacedRoute> Routes => All(ref routes, HolderKind.Route, item => new PlacedRoute(item));
        /// <summary>Named places, such as spawn points.</summary>
        public IReadOnlyList<PlacedMarker> Markers => All(ref markers, HolderKind.Marker, it => new PlacedMarker(it));
        /// <summary>Moves of their own, such as ladders.</summary>
        public IReadOnlyList<PlacedLink> Links => All(ref links, HolderKind.Link, item => new PlacedLink(item));
        /// <summary>The designer's expectations.</summary>
        public IReadOnlyList<PlacedCheck> Checks => All(ref checks, HolderKind.Check, item => new PlacedCheck(item));
        /// <summary>Triggers, zones and the like.</summary>
        public IReadOnlyList<PlacedArea> Areas => All(ref areas, HolderKind.Area, item => new PlacedArea(item));

        /// <summary>The route of that name. An unknown one throws <see cref="ArgumentException"/>.</summary>
        public PlacedRoute GetRoute(string name) => Named(HolderKind.Route, name, item => new PlacedRoute(item));
        /// <summary>The same for a marker.</summary>
        public PlacedMarker GetMarker(string name) => Named(HolderKind.Marker, name, item => new PlacedMarker(item));
        /// <summary>The same for a link.</summary>
        public PlacedLink GetLink(string name) => Named(HolderKind.Link, name, item => new PlacedLink(item));
        /// <summary>The same for a check.</summary>
        public PlacedCheck GetCheck(string name) => Named(HolderKind.Check, name, item => new PlacedCheck(item));
        /// <summary>The same for an area.</summary>
        public PlacedArea GetArea(string name) => Named(HolderKind.Area, name, item => new PlacedArea(item));

        /// <summary>Of the level, or of a layer, agent or object. Each is a string, long, double or bool.</summary>
        public IReadOnlyDictionary<string, object> GetProperties(HolderKind holder = HolderKind.Level, string name = "")
        {
            return Named(holder, name, item => NativeProperties.Read(item.properties, item.property_count));
        }

        /// <summary>The areas that hold the surface there, in place of what <paramref name="into"/> held.</summary>
        public List<PlacedArea> AreasAt(Location at, List<PlacedArea>? into = null)
        {
            IReadOnlyList<PlacedArea> all = Areas;
            using var call = Call.Begin();
            Check(Native.cairn_areas_at(call.Read(this), at, call.Result));
            into ??= new List<PlacedArea>();
            into.Clear();
            for (int i = 0; i < call.Answer->count; ++i) into.Add(all[call.Answer->indices[i]]);
            return into;
        }

        /// <summary>Gives all of an area's surfaces as the points.</summary>
        public QueryResult AreaSurfaces(string area, QueryResult? into = null)
        {
            using var call = Call.Begin();
            Check(Native.cairn_area_surfaces(call.Read(this), call.Text(area), call.Result));
            return QueryResult.From(call, into);
        }

        private IReadOnlyList<T> All<T>(ref IReadOnlyList<T>? kept, HolderKind kind, Func<Native.cairn_object, T> copy)
        {
            Handle.ThrowIfDisposed();
            if (kept != null) return kept;
            using var call = Call.Begin();
            IntPtr navigation = call.Read(this);
            Check(Native.cairn_object_count(navigation, kind, out int count));
            var all = new T[count];
            for (int i = 0; i < count; ++i)
            {
                Check(Native.cairn_object_at(navigation, kind, i, out Native.cairn_object* item));
                all[i] = copy(*item);
            }
            return kept = Array.AsReadOnly(all);
        }

        private T Named<T>(HolderKind kind, string name, Func<Native.cairn_object, T> copy)
        {
            using var call = Call.Begin();
            Check(Native.cairn_object_named(call.Read(this), kind, call.Text(name), out Native.cairn_object* item));
            return copy(*item);
        }
    }
}
