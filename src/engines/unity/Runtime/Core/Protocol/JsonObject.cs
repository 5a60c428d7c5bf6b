#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>A JSON object. A key that is absent, or has a value of another type, reads as null or as empty.</summary>
    internal sealed class JsonObject : Dictionary<string, object?>
    {
        public JsonObject()
        {
        }

        /// <summary>A message of the protocol.</summary>
        public JsonObject(string type)
        {
            this["type"] = type;
        }

        public object? Value(string key) => TryGetValue(key, out object? value) ? value : null;

        public string? Text(string key) => Value(key) as string;

        public double? Number(string key) => Value(key) as double?;

        public bool Flag(string key) => Value(key) is true;

        public JsonObject Child(string key) => Value(key) as JsonObject ?? new JsonObject();

        public List<T> Items<T>(string key) => (Value(key) as List<object?>)?.OfType<T>().ToList() ?? new List<T>();
    }
}
