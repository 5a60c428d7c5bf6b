#nullable enable

using System;
using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>Makes watchers of the scripts whose class has a rule, whether they were placed in the scene or spawned.</summary>
    internal sealed class WatcherList
    {
        private readonly WatcherContext context;
        private readonly IEngine engine;
        private readonly WatcherData data;
        private readonly TargetFinder finder;

        /// <summary>For each class of component, the sets that collect it. Most classes have none.</summary>
        private readonly Dictionary<Type, List<HashSet<object>>> setsByType = new Dictionary<Type, List<HashSet<object>>>();
        private readonly HashSet<object> found = new HashSet<object>(ByReference.Comparer);
        private readonly Dictionary<object, WatchedScript> byScript = new Dictionary<object, WatchedScript>(ByReference.Comparer);
        private readonly List<WatchedScript> scripts = new List<WatchedScript>();

        public WatcherList(WatcherContext context)
        {
            this.context = context;
            engine = context.Engine;
            data = new WatcherData(engine, context.Notes);
            finder = new TargetFinder(context, data.TargetClasses);
        }

        public void Offer(object component)
        {
            Type type = component.GetType();
            if (!setsByType.TryGetValue(type, out List<HashSet<object>>? sets))
            {
                sets = finder.SetsFor(type);
                if (data.HasRule(type.Name))
                {
                    sets.Add(found);
                }
                setsByType[type] = sets;
            }
            foreach (HashSet<object> set in sets)
            {
                set.Add(component);
            }
        }

        public void Update(int tick, bool scriptsHaveLooked, List<float> verdicts)
        {
            finder.ForgetResults();
            found.RemoveWhere(script => !engine.Exists(script));
            foreach (object script in found)
            {
                // A guard that waits in a pool is left out until it is first used.
                if (!byScript.ContainsKey(script) && engine.NodeOf(script) is object node && engine.IsActive(node))
                {
                    var watched = new WatchedScript(context, finder, script, data.SensorsOf(script.GetType().Name, node));
                    byScript[script] = watched;
                    scripts.Add(watched);
                }
            }
            foreach (WatchedScript watched in scripts)
            {
                if (found.Contains(watched.Script))
                {
                    watched.Update(tick, scriptsHaveLooked, verdicts);
                }
                else
                {
                    watched.Watchers.ForEach(watcher => watcher.Retire());
                    byScript.Remove(watched.Script);
                }
            }
            scripts.RemoveAll(watched => !found.Contains(watched.Script));
        }

        public void Set(double? id, string? setting, object? value)
        {
            foreach (WatchedScript watched in scripts)
            {
                if (id != null && engine.Exists(watched.Script) && watched.Watchers.Find(watcher => watcher.Id == id) is Watcher watcher)
                {
                    watcher.Set(setting, value);
                }
                // The field may be in an asset that other guards share.
                watched.Unsettle();
            }
        }

        public void Report(object script, object? target, bool seen)
        {
            if (!data.HasRule(script.GetType().Name))
            {
                context.Notes.Add($"{script.GetType().Name}: It reports a verdict, but has no rule. Report for the script that the import shows as seeing, or give this one a rule there and install the package again.");
            }
            else if (byScript.TryGetValue(script, out WatchedScript? watched) && engine.NodeOf(target) is object node)
            {
                watched.Report(node, seen);
            }
        }
    }
}
