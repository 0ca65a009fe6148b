#nullable enable

namespace Cairn
{
    /// <summary>What has a name and properties.</summary>
    public enum HolderKind
    {
        /// <summary>The level itself, which needs no name.</summary>
        Level,
        /// <summary>A layer of terrain.</summary>
        Layer,
        /// <summary>A kind of unit.</summary>
        Agent,
        /// <summary>A drawn route.</summary>
        Route,
        /// <summary>A named place.</summary>
        Marker,
        /// <summary>A move of its own, such as a ladder.</summary>
        Link,
        /// <summary>Two places with an expected way between them, or none.</summary>
        Check,
        /// <summary>Ground that means something to the game.</summary>
        Area,
    }
}
