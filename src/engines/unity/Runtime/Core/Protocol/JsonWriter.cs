#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Sightline.Core
{
    /// <summary>Writes JSON on one line of ASCII, in any culture. An array of floats becomes the protocol's Base64.</summary>
    internal static class JsonWriter
    {
        public static string Write(JsonObject json)
        {
            var text = new StringBuilder();
            Append(text, json);
            return text.ToString();
        }

        private static void Append(StringBuilder text, object? value)
        {
            switch (value)
            {
                case null:
                    text.Append("null");
                    break;
                case bool flag:
                    text.Append(flag ? "true" : "false");
                    break;
                case string words:
                    AppendString(text, words);
                    break;
                case float[] numbers:
                    // Every platform of Unity's is little-endian.
                    byte[] bytes = new byte[4 * numbers.Length];
                    Buffer.BlockCopy(numbers, 0, bytes, 0, bytes.Length);
                    text.Append('"').Append(Convert.ToBase64String(bytes)).Append('"');
                    break;
                case KeyValuePair<string, object?> member:
                    AppendString(text, member.Key);
                    Append(text.Append(':'), member.Value);
                    break;
                case IEnumerable items:
                    text.Append(items is JsonObject ? '{' : '[');
                    string separator = "";
                    foreach (object? item in items)
                    {
                        Append(text.Append(separator), item);
                        separator = ",";
                    }
                    text.Append(items is JsonObject ? '}' : ']');
                    break;
                default:
                    text.Append(Convert.ToDouble(value, CultureInfo.InvariantCulture).ToString("G15", CultureInfo.InvariantCulture));
                    break;
            }
        }

        private static void AppendString(StringBuilder text, string words)
        {
            text.Append('"');
            foreach (char letter in words)
            {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\')
                {
                    text.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                }
                else
                {
                    text.Append(letter);
                }
            }
            text.Append('"');
        }
    }
}
