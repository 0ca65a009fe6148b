#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Cairn
{
    /// <summary>The library's texts, which end in a zero byte.</summary>
    internal static unsafe class Utf8
    {
        private const int MostNames = 256;

        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);
        [ThreadStatic] private static List<(byte[] Bytes, string Text)>? names;

        public static byte* Encode(string text, Arena arena)
        {
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("a name or text holds a NUL character");
            int size = Strict.GetByteCount(text);
            byte* bytes = arena.Take<byte>(size + 1);
            fixed (char* characters = text) Strict.GetBytes(characters, text.Length, bytes, size);
            bytes[size] = 0;
            return bytes;
        }

        public static int Length(byte* text)
        {
            int length = 0;
            while (text[length] != 0) ++length;
            return length;
        }

        public static string Decode(byte* text) => Decode(text, Length(text));

        public static string Decode(byte* text, int length) => Encoding.UTF8.GetString(text, length);

        public static string[] Decode(byte** texts, int count)
        {
            var all = new string[count];
            for (int i = 0; i < count; ++i) all[i] = Decode(texts[i]);
            return all;
        }

        /// <summary>For the names of layers, which are few and come again and again: makes each string once.</summary>
        public static string DecodeName(byte* text)
        {
            names ??= new List<(byte[], string)>();
            foreach (var (bytes, known) in names)
            {
                if (Same(bytes, text)) return known;
            }
            if (names.Count == MostNames) names.Clear();
            string name = Decode(text);
            names.Add((Encoding.UTF8.GetBytes(name), name));
            return name;
        }

        private static bool Same(byte[] bytes, byte* text)
        {
            for (int i = 0; i < bytes.Length; ++i)
            {
                if (bytes[i] != text[i]) return false;
            }
            return text[bytes.Length] == 0;
        }
    }
}
