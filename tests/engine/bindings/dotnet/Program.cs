using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Cairn.Tests
{
    static class Program
    {
        /// <summary>The repository's folder.</summary>
        public static string Root { get; private set; }

        /// <summary>A folder for the tests' own files.</summary>
        public static string Scratch { get; } = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());

        static int Main(string[] arguments)
        {
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            switch (arguments.FirstOrDefault(), arguments.Length)
            {
                case ("test", 2):
                    Root = arguments[1];
                    return RunTests();
                case ("cases", 3):
                    using (var cases = new Cases(arguments[2]))
                        foreach (string line in File.ReadLines(arguments[1])) Console.WriteLine(cases.Answer(line));
                    return 0;
                case ("abandon", 1):
                    return Abandoned.ExitWhileWorkersCallBack();
                case ("bench", 1):
                    Benchmark.Run();
                    return 0;
                default:
                    Console.Error.WriteLine("usage: Tests test REPOSITORY | cases FILE REPOSITORY | abandon | bench");
                    return 2;
            }
        }

        /// <summary>A test is a public static method of a class whose name ends in "Tests".</summary>
        static int RunTests()
        {
            var tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
            Directory.CreateDirectory(Scratch);
            int passed = tests.Count(Passes);
            Directory.Delete(Scratch, recursive: true);
            Console.WriteLine($"{passed} of {tests.Count} tests passed");
            return passed > 0 && passed == tests.Count ? 0 : 1;
        }

        static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"{test.DeclaringType.Name}.{test.Name} failed: {error.InnerException}");
                return false;
            }
        }
    }
}
