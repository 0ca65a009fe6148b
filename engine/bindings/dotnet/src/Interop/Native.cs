#nullable enable
using System;

namespace Cairn
{
    /// <summary>cairn.h, under its own names. Packaging generates its calls and structs into Native.g.cs.</summary>
    internal static partial class Native
    {
        public static int Flag(bool value) => value ? 1 : 0;

        /// <summary>The library would take NaN for "not given", which C# says with null.</summary>
        public static double Optional(double? value, string name) =>
            value is double given && double.IsNaN(given)
                ? throw new ArgumentException(name + " is not a number")
                : value ?? double.NaN;

        public static nuint Size(long value, string name) =>
            value < 0 ? throw new ArgumentException(name + " must be 0 or more") : checked((nuint)value);
    }
}
