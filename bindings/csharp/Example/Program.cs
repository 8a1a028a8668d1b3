// Plays a designer's scenario, and prints each ship that is destroyed.
using System;
using Voidhelm;

static class Program
{
    static void Main(string[] arguments)
    {
        using (Scenario scenario = Scenario.Load(arguments[0]))
        using (World world = scenario.CreateWorld())
        using (Simulator sim = scenario.CreateSimulator(world))
        {
            while (sim.Outcome == SimOutcome.Running)
            {
                sim.Step();
                while (sim.NextEvent(out SimEvent happened))
                    if (happened.Kind == SimEventKind.Destroyed)
                        Console.WriteLine($"{world.Name(happened.Ship)} is destroyed");
            }
            string winner = sim.Winner.IsNone ? "nobody" : world.Name(sim.Winner);
            Console.WriteLine($"{winner} wins after {sim.Time:F1} s");
        }
    }
}
