using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using static Cairn.Tests.Expect;

namespace Cairn.Tests
{
    /// <summary>Holds the binding's structs, numbers, defaults and imports to cairn.h.</summary>
    static class HeaderTests
    {
        const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

        static readonly Type Native = typeof(Navigator).Assembly.GetType("Cairn.Native");

        static string HeaderFile => Path.Combine(Program.Root, "engine/include/cairn/cairn.h");
        static string Header => File.ReadAllText(HeaderFile);

        public static void EveryStructHasTheSameLayout()
        {
            var structs = Native.GetNestedTypes().Where(type => !type.IsEnum).ToDictionary(type => type.Name);
            structs["cairn_vector"] = typeof(WorldVector);
            structs["cairn_location"] = typeof(Location);
            structs["cairn_point"] = typeof(Waypoint);
            Same(Matches(@"typedef struct (\w+) \{").Select(found => found[1].Value).OrderBy(name => name),
                structs.Keys.OrderBy(name => name));
            HoldInC(structs.SelectMany(pair => pair.Value.GetFields(Any).Select(field =>
                    $"offsetof({pair.Key}, {NameInC(field)}) == {Marshal.OffsetOf(pair.Value, field.Name)} && " +
                    $"sizeof((({pair.Key}*)0)->{NameInC(field)}) == {SizeOf(field.FieldType)}")
                .Append($"sizeof({pair.Key}) == {Marshal.SizeOf(pair.Value)}")));
        }

        public static void EveryEnumHasTheSameNumbers()
        {
            var prefixes = new (Type, string)[]
            {
                (typeof(CairnError), "ERROR_"), (typeof(QueryStatus), "STATUS_"), (typeof(Movement), "MOVE_"),
                (typeof(GridShape), ""), (typeof(HolderKind), ""), (typeof(LocationKind), "AT_"),
                (Native.GetNestedType("PropertyType"), "TYPE_"), (typeof(ProblemSeverity), "SEVERITY_"),
                (typeof(CornerRule), "CORNERS_"), (typeof(CostRule), "COSTS_"), (typeof(WorldAxes), "AXES_"),
                (typeof(RequestOutcome), "OUTCOME_"), (typeof(RequestKind), "ASKED_"),
            };
            List<string> claims = prefixes.SelectMany(pair => Enum.GetValues(pair.Item1).Cast<object>().Select(value =>
                $"CAIRN_{pair.Item2}{Snake($"{value}").ToUpperInvariant()} == {(int)value}"))
                .Select(claim => claim.Replace("ERROR_NONE", "OK")).ToList();
            int declared = Matches(@"(?s)enum \{(.*?)\};").Sum(found => found[1].Value.Split("CAIRN_").Length - 1);
            Equal(declared, claims.Count);
            HoldInC(claims);
        }

        public static void SettingsHaveTheSameDefaults()
        {
            var all = new (object Settings, string Name)[]
            {
                (new QueryOptions(), "options"), (new RequestOptions(), "request_options"),
                (new Mobility(), "mobility"), (new GridSettings(), "grid_settings"),
                (new LayerSettings(), "layer_settings"), (new RouteSettings(), "object_settings"),
                (new LinkSettings(), "object_settings"), (new CheckSettings(), "object_settings"),
            };
            HoldInC(all.SelectMany(pair => pair.Settings.GetType().GetProperties()
                .Where(member => member.PropertyType.IsValueType).Select(member =>
                {
                    string inC = $"((cairn_{pair.Name})CAIRN_{pair.Name.ToUpperInvariant()}_INIT).{Snake(member.Name)}";
                    object value = member.GetValue(pair.Settings);
                    return value == null ? $"isnan({inC})" : $"{inC} == {((IConvertible)value).ToDouble(null):G17}";
                })));
        }

        public static void EveryFunctionIsImported()
        {
            static int Count(string parameters) => parameters == "void" ? 0 : parameters.Split(',').Length;
            var declared = Matches(@"(?m)^CAIRN_API [^(]*?(\w+)\(([^)]*)\)")
                .Select(found => (found[1].Value, Count(found[2].Value)));
            var imported = Native.GetMethods().Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
                .Select(method => (method.Name, method.GetParameters().Length));
            Same(Array.Empty<(string, int)>(), declared.Except(imported).Concat(imported.Except(declared)));
            Marshal.PrelinkAll(Native);
        }

        static IEnumerable<GroupCollection> Matches(string pattern) =>
            Regex.Matches(Header, pattern).Cast<Match>().Select(match => match.Groups);

        static string Snake(string name) => Regex.Replace(name, "(?<=[a-z])(?=[A-Z0-9])", "_").ToLowerInvariant();

        /// <summary>A property's field is called "&lt;Name&gt;k__BackingField".</summary>
        static string NameInC(FieldInfo field) => Snake(field.Name.TrimStart('<').Split('>')[0]);

        static int SizeOf(Type type) =>
            type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? type.GetEnumUnderlyingType() : type);

        /// <summary>Compiles and runs a C program that prints each claim that is false.</summary>
        static void HoldInC(IEnumerable<string> claims)
        {
            string program = Path.Combine(Program.Scratch, "claims");
            var checks = claims.Select(claim => $"if (!({claim})) puts(\"{claim}\");\n").ToList();
            True(checks.Count > 0);
            File.WriteAllText(program + ".c",
                $"#include \"{HeaderFile}\"\n#include <stdio.h>\nint main(void) {{\n{string.Concat(checks)}}}\n");
            Run("cc", $"\"{program}.c\" -o \"{program}\"");
            Equal("", Run(program, ""));
        }

        static string Run(string program, string arguments)
        {
            var start = new ProcessStartInfo(program, arguments);
            (start.UseShellExecute, start.RedirectStandardOutput) = (false, true);
            using var process = Process.Start(start);
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Equal(0, process.ExitCode);
            return output;
        }
    }
}
