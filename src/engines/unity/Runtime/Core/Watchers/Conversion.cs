#nullable enable

using System;

namespace Sightline.Core
{
    /// <summary>A setting is <c>scale * curve(field) + offset</c>. The curve undoes a square or a cosine of the script's.</summary>
    internal sealed class Conversion
    {
        private const double DegreesPerRadian = 180 / Math.PI;

        private readonly string curve;
        private readonly double scale;
        private readonly double offset;

        public Conversion(JsonObject json)
        {
            curve = json.Text("curve") ?? "linear";
            scale = json.Number("scale") ?? 1;
            offset = json.Number("offset") ?? 0;
        }

        public double ToSetting(double field) => offset + (scale * curve switch
        {
            "linear" => field,
            "sqrt" => Math.Sqrt(Math.Max(0, field)),
            "acos" => Math.Acos(Math.Max(-1, Math.Min(1, field))) * DegreesPerRadian,
            "square" => field * field,
            "reciprocal" => 1 / field,
            _ => double.NaN,
        });

        /// <summary>Of a setting that no value of the field gives, this is the value that comes nearest.</summary>
        public double ToField(double setting)
        {
            double curved = (setting - offset) / scale;
            return curve switch
            {
                "linear" => curved,
                "sqrt" => Math.Pow(Math.Max(0, curved), 2),
                "acos" => Math.Cos(Math.Max(0, Math.Min(180, curved)) / DegreesPerRadian),
                "square" => Math.Sqrt(Math.Max(0, curved)),
                "reciprocal" => 1 / curved,
                _ => double.NaN,
            };
        }
    }
}
