#nullable enable
using System.Collections.Generic;

namespace Cairn
{
    /// <summary>For <see cref="LevelBuilder.SetRoute"/>.</summary>
    public sealed class RouteSettings
    {
        /// <summary>Who walks it; null for the first agent.</summary>
        public string? Agent { get; set; }
        /// <summary>Whether it goes on to its first point again.</summary>
        public bool Loop { get; set; }
        /// <summary>Whether it also gets a curve.</summary>
        public bool Rounded { get; set; }
        /// <summary>How far the path may stray, in cells.</summary>
        public double Tolerance { get; set; } = Native.cairn_object_settings.Defaults.tolerance;
        /// <summary>The same up and down, in steps.</summary>
        public double HeightTolerance { get; set; } = Native.cairn_object_settings.Defaults.height_tolerance;
        /// <summary>The wobble to lose, in cells. Null is 0.5.</summary>
        public double? Smoothing { get; set; }

        internal unsafe Native.cairn_object_settings ToNative(Call call)
        {
            var settings = Native.cairn_object_settings.Defaults;
            settings.agent = call.TextOrNull(Agent);
            (settings.loop, settings.rounded) = (Native.Flag(Loop), Native.Flag(Rounded));
            (settings.tolerance, settings.height_tolerance) = (Tolerance, HeightTolerance);
            settings.smoothing = Native.Optional(Smoothing, nameof(Smoothing));
            return settings;
        }
    }

    /// <summary>For <see cref="LevelBuilder.SetLink"/>.</summary>
    public sealed class LinkSettings
    {
        /// <summary>Whether there is no way back.</summary>
        public bool OneWay { get; set; }
        /// <summary>Those who may take it; null for all.</summary>
        public IReadOnlyList<string>? Agents { get; set; }

        internal unsafe Native.cairn_object_settings ToNative(Call call, double cost)
        {
            var settings = Native.cairn_object_settings.Defaults;
            (settings.one_way, settings.cost) = (Native.Flag(OneWay), cost);
            if (Agents != null) settings.agents = call.Texts(Agents, out settings.agent_count);
            return settings;
        }
    }

    /// <summary>For <see cref="LevelBuilder.SetCheck"/>.</summary>
    public sealed class CheckSettings
    {
        /// <summary>Whom it is about; null for the first agent.</summary>
        public string? Agent { get; set; }
        /// <summary>Whether there must be a way, or none.</summary>
        public bool Reachable { get; set; } = Native.cairn_object_settings.Defaults.reachable != 0;
        /// <summary>The most that the way may cost.</summary>
        public double? MaxCost { get; set; }

        internal unsafe Native.cairn_object_settings ToNative(Call call)
        {
            var settings = Native.cairn_object_settings.Defaults;
            settings.agent = call.TextOrNull(Agent);
            settings.reachable = Native.Flag(Reachable);
            settings.max_cost = Native.Optional(MaxCost, nameof(MaxCost));
            return settings;
        }
    }

    /// <summary>For <see cref="LevelBuilder.SetStop"/>.</summary>
    public sealed class StopSettings
    {
        /// <summary>In seconds.</summary>
        public double Wait { get; set; }
        /// <summary>In degrees clockwise from the map's +x.</summary>
        public double? Facing { get; set; }
        /// <summary>Each is a string, long, double or bool.</summary>
        public Dictionary<string, object> Properties { get; } = new Dictionary<string, object>();

        internal unsafe Native.cairn_stop ToNative(Call call, int point) => new Native.cairn_stop
        {
            point = point,
            wait = Wait,
            facing = Native.Optional(Facing, nameof(Facing)),
            properties = NativeProperties.Write(call, Properties, out int count),
            property_count = count,
        };
    }
}
