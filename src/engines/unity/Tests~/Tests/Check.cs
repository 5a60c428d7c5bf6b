using Sightline.Core;

namespace Sightline.Tests;

internal static class Check
{
    public static void That(bool condition, [System.Runtime.CompilerServices.CallerArgumentExpression(nameof(condition))] string text = "")
    {
        if (!condition)
        {
            throw new InvalidOperationException("This does not hold: " + text);
        }
    }

    /// <summary>Compares a value with JSON, in which single quotes stand for double ones.</summary>
    public static void Json(string expected, object? actual)
    {
        string wanted = JsonWriter.Write(JsonReader.Parse("{\"value\":" + expected.Replace('\'', '"') + "}"));
        string found = JsonWriter.Write(new JsonObject { ["value"] = actual });
        That(wanted == found, $"{found} is {wanted}");
    }

    public static void Near(double[] expected, IEnumerable<double> actual)
    {
        double[] found = actual.ToArray();
        That(
            found.Length == expected.Length && expected.Zip(found).All(pair => Math.Abs(pair.First - pair.Second) < 1e-4),
            $"[{string.Join(", ", found)}] is near [{string.Join(", ", expected)}]");
    }
}
