#nullable enable

namespace Cairn
{
    /// <summary>A line of the editor's Problems panel.</summary>
    public sealed class LevelProblem
    {
        internal unsafe LevelProblem(in Native.cairn_problem problem)
        {
            (Kind, Message) = (Utf8.Decode(problem.kind), Utf8.Decode(problem.message));
            (Agent, Subject) = (Utf8.Decode(problem.agent), Utf8.Decode(problem.subject));
            (Severity, Place) = (problem.severity, Location.Place(problem.x, problem.y, problem.z));
        }

        /// <summary>Such as "broken-route", "trap" or "island".</summary>
        public string Kind { get; }
        /// <summary>How bad it is.</summary>
        public ProblemSeverity Severity { get; }
        /// <summary>Where it is.</summary>
        public Location Place { get; }
        /// <summary>For people.</summary>
        public string Message { get; }
        /// <summary>Empty where it is no one agent's.</summary>
        public string Agent { get; }
        /// <summary>The name of the object that it is about, or empty.</summary>
        public string Subject { get; }

        /// <inheritdoc/>
        public override string ToString() => Message;
    }
}
