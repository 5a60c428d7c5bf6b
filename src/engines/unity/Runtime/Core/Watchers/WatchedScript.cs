#nullable enable

using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>
    /// One script with a rule: its watchers, and its verdicts. A verdict is what the script reports itself, or else what its
    /// verdict field holds. "Unseen" holds for all of a script's watchers and targets, but "seen" is sent only where it is
    /// certain which watcher sees which target.
    /// </summary>
    internal sealed class WatchedScript
    {
        /// <summary>How long a script without a verdict field has to report a verdict, before the designer is told.</summary>
        private const int TicksToReport = 100;

        private readonly WatcherContext context;
        private readonly TargetFinder finder;
        private readonly JsonObject? verdictField;
        private readonly List<string> verdictPath;
        private readonly HashSet<object> reportedNodes = new HashSet<object>(ByReference.Comparer);
        private readonly Dictionary<object, bool> reports = new Dictionary<object, bool>(ByReference.Comparer);
        private bool hasReported;
        private bool hasNewReported;
        private int age;

        /// <summary>For how many ticks its settings have been those that the game looks with.</summary>
        private int settledTicks;

        public WatchedScript(WatcherContext context, TargetFinder finder, object script, List<JsonObject> sensors)
        {
            this.context = context;
            this.finder = finder;
            Script = script;
            Watchers = sensors.Select((sensor, i) => new Watcher(context, finder, script, i == 0 ? Name : $"{Name} {i + 1}", sensor)).ToList();
            verdictField = sensors.FirstOrDefault()?.Value("verdict") as JsonObject;
            verdictPath = verdictField?.Items<string>("members") ?? new List<string>();
        }

        public object Script { get; }
        public List<Watcher> Watchers { get; }

        private string Name => Script.GetType().Name;

        public void Report(object node, bool seen)
        {
            hasReported = true;
            hasNewReported |= reportedNodes.Add(node);
            reports[node] = seen;
        }

        /// <summary>Tells it that a setting was changed from outside, so that its field is out of date until it has looked again.</summary>
        public void Unsettle() => settledTicks = 0;

        public void Update(int tick, bool hasLooked, List<float> verdicts)
        {
            reportedNodes.RemoveWhere(node => !context.Engine.Exists(node));
            foreach (Watcher watcher in Watchers)
            {
                watcher.Update(tick, reportedNodes, hasNewReported);
            }
            hasNewReported = false;
            settledTicks = Watchers.Exists(watcher => watcher.IsEnabled) ? settledTicks + 1 : 0;
            if (++age == TicksToReport && verdictField == null && !hasReported)
            {
                Inform("No field holds exactly its verdict, so none is compared with Sightline's. To send it, call Sightline.Link.Report(this, target, seen) where it looks.");
            }
            foreach (Watcher watcher in Watchers)
            {
                if (watcher.IsEnabled && watcher.Id is int id && (hasReported || (hasLooked && settledTicks > watcher.Delay)))
                {
                    AddVerdicts(watcher, id, verdicts);
                }
            }
            reports.Clear();
        }

        private void AddVerdicts(Watcher watcher, int id, List<float> verdicts)
        {
            object? field = hasReported ? null : ReadVerdictField();
            foreach (Entity target in watcher.Targets)
            {
                bool? seen = field switch
                {
                    bool flag => flag,
                    IEnumerable list => list.Cast<object?>().Any(item => IsPartOf(context.Engine.NodeOf(item), target)),
                    _ => Reported(target),
                };
                if (seen == true && (Watchers.Count > 1 || (field is bool && watcher.Targets.Count > 1)))
                {
                    Inform("Its verdict does not tell which of its rules has seen which target, so only \"unseen\" is compared with Sightline's.");
                }
                else if (seen != null)
                {
                    verdicts.Add(id);
                    verdicts.Add(target.Id);
                    verdicts.Add(seen.Value ? 1 : 0);
                }
            }
        }

        /// <summary>A script may report on several parts of a target, and sees it if it sees any.</summary>
        private bool? Reported(Entity target)
        {
            bool? seen = null;
            foreach (KeyValuePair<object, bool> report in reports)
            {
                seen = IsPartOf(report.Key, target) ? seen == true || report.Value : seen;
            }
            return seen;
        }

        private object? ReadVerdictField()
        {
            if (verdictField == null)
            {
                return null;
            }
            object? value = context.Locator.HolderOf(Script, verdictField) is object holder ? context.Members.Get(holder, verdictPath) : null;
            if (!(value is bool || value is IEnumerable))
            {
                context.Notes.Add($"{Name}: Its verdict cannot be read from \"{string.Join(".", verdictPath)}\". If the script has changed, install the package again from Sightline.");
            }
            return value;
        }

        private bool IsPartOf(object? node, Entity target) =>
            node != null && context.Engine.Exists(node) && finder.Lineage(node).Contains(target.Node, ByReference.Comparer);

        private void Inform(string text) => context.Notes.Inform(Name + ": " + text);
    }
}
