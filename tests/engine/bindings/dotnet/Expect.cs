using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Cairn.Tests
{
    /// <summary>Assertions. Each names its line, since Mono's stack traces do not.</summary>
    static class Expect
    {
        public static void True(bool condition, string what = "it is false", [CallerLineNumber] int line = 0)
        {
            if (!condition) throw new Failure($"line {line}: {what}");
        }

        public static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0) =>
            True(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, but got {actual}", line);

        public static void Near(double expected, double actual, [CallerLineNumber] int line = 0) =>
            True(Math.Abs(expected - actual) < 0.01, $"expected {expected}, but got {actual}", line);

        public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
            True(expected.SequenceEqual(actual), $"expected {Listed(expected)}, but got {Listed(actual)}", line);

        public static void Holds(string part, string text, [CallerLineNumber] int line = 0) =>
            True(text.Contains(part), $"\"{part}\" is not in \"{text}\"", line);

        public static T Throws<T>(Action action, string part = "", [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error)
            {
                Holds(part, error.Message, line);
                return error;
            }
            throw new Failure($"line {line}: no {typeof(T).Name} was thrown");
        }

        static string Listed<T>(IEnumerable<T> items) => "[" + string.Join(", ", items) + "]";

        sealed class Failure : Exception
        {
            public Failure(string message) : base(message) { }
        }
    }
}
