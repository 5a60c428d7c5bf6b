#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Sightline.Core
{
    /// <summary>Parses JSON by recursive descent. Unity's own parser needs a class for each shape of message.</summary>
    internal sealed class JsonReader
    {
        private const int MaxDepth = 64;

        private readonly string text;
        private int position;

        private JsonReader(string text)
        {
            this.text = text;
        }

        /// <exception cref="FormatException">The text is not one JSON object.</exception>
        public static JsonObject Parse(string text)
        {
            var reader = new JsonReader(text);
            object? value = reader.ReadValue(0);
            reader.SkipSpace();
            return value is JsonObject json && reader.position == text.Length ? json : throw reader.Error();
        }

        private object? ReadValue(int depth)
        {
            if (depth > MaxDepth)
            {
                throw Error();
            }
            if (Accept("{"))
            {
                var json = new JsonObject();
                while (HasNextItem("}", json.Count == 0))
                {
                    Expect("\"");
                    string key = ReadRestOfString();
                    Expect(":");
                    json[key] = ReadValue(depth + 1);
                }
                return json;
            }
            if (Accept("["))
            {
                var items = new List<object?>();
                while (HasNextItem("]", items.Count == 0))
                {
                    items.Add(ReadValue(depth + 1));
                }
                return items;
            }
            return Accept("\"") ? ReadRestOfString()
                : Accept("true") ? true
                : Accept("false") ? false
                : Accept("null") ? null
                : (object)ReadNumber();
        }

        private bool HasNextItem(string end, bool isFirst)
        {
            if (Accept(end))
            {
                return false;
            }
            if (!isFirst)
            {
                Expect(",");
            }
            return true;
        }

        private double ReadNumber()
        {
            int start = position;
            while (position < text.Length && "+-.eE0123456789".IndexOf(text[position]) >= 0)
            {
                position++;
            }
            string digits = text.Substring(start, position - start);
            bool isNumber = double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double number);
            return isNumber && !double.IsInfinity(number) ? number : throw Error();
        }

        private string ReadRestOfString()
        {
            var result = new StringBuilder();
            for (char next = Next(); next != '"'; next = Next())
            {
                result.Append(next == '\\' ? ReadEscape() : next);
            }
            return result.ToString();
        }

        private char ReadEscape()
        {
            char letter = Next();
            if (letter == 'u')
            {
                string digits = new string(new[] { Next(), Next(), Next(), Next() });
                return (char)ushort.Parse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture);
            }
            int index = "\"\\/bfnrt".IndexOf(letter);
            return index >= 0 ? "\"\\/\b\f\n\r\t"[index] : throw Error();
        }

        private char Next() => position < text.Length ? text[position++] : throw Error();

        private bool Accept(string token)
        {
            SkipSpace();
            bool isNext = string.CompareOrdinal(text, position, token, 0, token.Length) == 0;
            position += isNext ? token.Length : 0;
            return isNext;
        }

        private void Expect(string token)
        {
            if (!Accept(token))
            {
                throw Error();
            }
        }

        private void SkipSpace()
        {
            while (position < text.Length && char.IsWhiteSpace(text[position]))
            {
                position++;
            }
        }

        private FormatException Error() => new FormatException("It is not a JSON object, at character " + position + ".");
    }
}
