// The entry point and the assertions of the C# tests.
using System;
using System.IO;
using System.Reflection;

/// <summary>Runs each public method of Cases. test.sh gives the files that say what C finds.</summary>
static class Runner
{
    public static string[] Layouts, Battles;
    public static string Form; // of the libraries: Combined or Separate

    public static void Equal<T>(T found, T expected, string what = "value") =>
        True(Equals(found, expected), $"{what}: {found}, expected {expected}");

    public static void True(bool holds, string otherwise)
    {
        if (!holds)
            throw new InvalidOperationException(otherwise);
    }

    public static T Refused<T>(string words, Action call) where T : Exception
    {
        try { call(); }
        catch (T refusal)
        {
            True(refusal.Message.Contains(words), $"'{refusal.Message}' lacks '{words}'");
            return refusal;
        }
        throw new InvalidOperationException("the call was accepted");
    }

    static int Main(string[] arguments)
    {
        Layouts = File.ReadAllLines(arguments[0]);
        Battles = File.ReadAllLines(arguments[1]);
        Form = arguments[2];
        int status = 0;
        foreach (MethodInfo test in typeof(Cases).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok    {test.Name}");
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAIL  {test.Name}\n{failure.InnerException}");
                status = 1;
            }
        }
        return status;
    }
}
