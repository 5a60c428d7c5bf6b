using System.Reflection;

namespace Sightline.Tests;

/// <summary>
/// Runs each public method of each class that derives from <see cref="LinkTest"/>, on an instance of its own. Given a
/// project's folder, it plays <see cref="Yard"/> instead.
/// </summary>
internal static class Program
{
    private static int Main(string[] arguments)
    {
        if (arguments.Length == 1)
        {
            return Yard.Play(arguments[0]);
        }
        List<MethodInfo> tests = typeof(Program).Assembly.GetTypes()
            .Where(type => type.IsSubclassOf(typeof(LinkTest)) && !type.IsAbstract)
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly))
            .ToList();
        int failures = tests.Count(test => !Passes(test));
        Console.WriteLine($"{tests.Count - failures} of the Unity package's {tests.Count} tests pass.");
        return failures == 0 && tests.Count > 0 ? 0 : 1;
    }

    private static bool Passes(MethodInfo test)
    {
        using var instance = (LinkTest)Activator.CreateInstance(test.DeclaringType!)!;
        try
        {
            test.Invoke(instance, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine($"{test.DeclaringType!.Name}.{test.Name} failed: {failure.InnerException}");
            return false;
        }
    }
}
