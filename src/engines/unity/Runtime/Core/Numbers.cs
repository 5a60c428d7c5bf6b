#nullable enable

using System.Globalization;

namespace Sightline.Core
{
    internal static class Numbers
    {
        /// <summary>A float's value to the digits that a float is sure of, so that 0.1f is sent as 0.1.</summary>
        public static double Shortest(double value) =>
            double.Parse(value.ToString("G7", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);

        public static bool IsFinite(double value) => !double.IsNaN(value) && !double.IsInfinity(value);
    }
}
