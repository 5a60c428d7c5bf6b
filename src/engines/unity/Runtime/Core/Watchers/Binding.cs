#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;

namespace Sightline.Core
{
    /// <summary>Ties one setting of one watcher to a field of the game, in both directions.</summary>
    internal sealed class Binding
    {
        private readonly WatcherContext context;
        private readonly object script;
        private readonly JsonObject data;
        private readonly List<string> path;
        private readonly string encoding;
        private readonly Conversion conversion;
        private object? holder;
        private object? field;

        public Binding(WatcherContext context, object script, string setting, JsonObject data)
        {
            this.context = context;
            this.script = script;
            this.data = data;
            Setting = setting;
            path = data.Items<string>("members");
            encoding = data.Text("encoding") ?? "number";
            conversion = new Conversion(data.Child("conversion"));
        }

        public string Setting { get; }
        public string Name => data.Text("name") ?? string.Join(".", path);
        public bool IsTunable => data.Flag("tunable");

        /// <summary>The setting as a double, an int for a mask, a bool or a vector. Null if the field gives none.</summary>
        public object? Value { get; private set; }

        /// <summary>Reads the field again, and returns whether it has changed.</summary>
        public bool Read()
        {
            object? now = ReadRaw() is object raw ? context.Engine.ToPlain(raw) : null;
            if (Equals(now, field))
            {
                return false;
            }
            field = now;
            Value = ToSetting();
            return true;
        }

        /// <summary>
        /// The name and value for Sightline's list of edits. Where the script works with a copy of a saved field, these are
        /// the saved field's, because that is the one to change for good.
        /// </summary>
        public JsonObject Describe()
        {
            JsonObject original = data.Child("copyOf");
            double? ofOriginal = original.Count > 0 && Value is double setting
                ? new Conversion(original.Child("conversion")).ToField(setting)
                : (double?)null;
            return ofOriginal != null && Numbers.IsFinite(ofOriginal.Value)
                ? new JsonObject { ["name"] = original.Text("name"), ["value"] = Numbers.Shortest(ofOriginal.Value) }
                : new JsonObject { ["name"] = Name, ["value"] = field is float || field is double ? Numbers.Shortest(AsNumber(field)) : field };
        }

        /// <summary>Sets the field. A value of the wrong type, or one that the field cannot hold, changes nothing.</summary>
        public void Write(object? setting)
        {
            if (IsTunable && ReadRaw() is object old && ToField(setting, old) is object value)
            {
                context.Members.Set(holder!, path, value);
            }
        }

        private static double AsNumber(object? value) =>
            value is IConvertible number && !(value is string) ? number.ToDouble(CultureInfo.InvariantCulture) : double.NaN;

        private object? ReadRaw()
        {
            if (holder == null || !context.Engine.Exists(holder))
            {
                holder = context.Locator.HolderOf(script, data);
            }
            return holder == null ? null : context.Members.Get(holder, path);
        }

        private object? ToSetting()
        {
            if (encoding == "vector")
            {
                return field is Vector vector && Numbers.IsFinite(vector.Largest) ? field : null;
            }
            double number = AsNumber(field);
            double converted = Clamp(conversion.ToSetting(number));
            if (double.IsNaN(number) || !Numbers.IsFinite(converted))
            {
                return null;
            }
            return encoding switch
            {
                "flag" => number != 0,
                "mask" => unchecked((int)(long)number),
                "invertedMask" => ~unchecked((int)(long)number),
                "height" => new Vector(0, (float)converted, 0),
                _ => (object)Math.Round(Numbers.Shortest(converted), 4),
            };
        }

        private double Clamp(double setting) =>
            Math.Max(data.Number("min") ?? double.MinValue, Math.Min(data.Number("max") ?? double.MaxValue, setting));

        private object? ToField(object? setting, object old)
        {
            if (encoding == "flag")
            {
                return setting is bool flag ? ToTypeOf(old, flag ? 1 : 0) : null;
            }
            if (!(setting is double number))
            {
                return null;
            }
            int bits = unchecked((int)(long)number);
            return encoding switch
            {
                "mask" => context.Engine.MaskLike(old, bits),
                "invertedMask" => context.Engine.MaskLike(old, ~bits),
                _ => ToTypeOf(old, conversion.ToField(Clamp(number))),
            };
        }

        private static object? ToTypeOf(object old, double number)
        {
            try
            {
                return old.GetType().IsPrimitive && Numbers.IsFinite(number)
                    ? Convert.ChangeType(number, old.GetType(), CultureInfo.InvariantCulture)
                    : null;
            }
            catch (OverflowException)
            {
                return null;
            }
        }
    }
}
