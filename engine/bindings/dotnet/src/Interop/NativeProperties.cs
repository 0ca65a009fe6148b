#nullable enable
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.Linq;

namespace Cairn
{
    /// <summary>Properties as a dictionary of string, long, double and bool, and back.</summary>
    internal static unsafe class NativeProperties
    {
        public static IReadOnlyDictionary<string, object> Read(Native.cairn_property* properties, int count)
        {
            var all = new Dictionary<string, object>(count);
            for (int i = 0; i < count; ++i) all[Utf8.Decode(properties[i].name)] = Read(properties[i]);
            return new ReadOnlyDictionary<string, object>(all);
        }

        public static Native.cairn_property* Write(Call call, IReadOnlyDictionary<string, object> all, out int count)
        {
            var properties = Call.Given(all, "a dictionary").Select(pair => Write(call, pair.Key, pair.Value));
            return call.Copy(properties.ToList(), out count);
        }

        private static object Read(Native.cairn_property property) => property.type switch
        {
            Native.cairn_property_type.Int => property.integer,
            Native.cairn_property_type.Float => property.number,
            Native.cairn_property_type.Bool => property.integer != 0,
            _ => Utf8.Decode(property.text),
        };

        private static Native.cairn_property Write(Call call, string name, object value)
        {
            var property = new Native.cairn_property { name = call.Text(name) };
            switch (value)
            {
                case string text:
                    property.type = Native.cairn_property_type.String;
                    property.text = call.Text(text);
                    break;
                case bool flag:
                    property.type = Native.cairn_property_type.Bool;
                    property.integer = Native.Flag(flag);
                    break;
                case long or int or uint or short or ushort or sbyte or byte:
                    property.type = Native.cairn_property_type.Int;
                    property.integer = Convert.ToInt64(value, CultureInfo.InvariantCulture);
                    break;
                case double or float:
                    property.type = Native.cairn_property_type.Float;
                    property.number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
                    break;
                default:
                    throw new ArgumentException($"the property \"{name}\" must be a string, long, double or bool");
            }
            return property;
        }
    }
}
