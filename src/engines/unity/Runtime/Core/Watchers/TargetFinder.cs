#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>Runs the searches by which rules find their targets. Guards share a search's result until the next tick.</summary>
    internal sealed class TargetFinder
    {
        private const int MaxTargets = 64;

        private readonly WatcherContext context;
        private readonly IEngine engine;
        private readonly Dictionary<string, HashSet<object>> componentsByClass;
        private readonly Dictionary<string, List<object>> results = new Dictionary<string, List<object>>();
        private readonly Dictionary<Entity, List<Entity>> colliders = new Dictionary<Entity, List<Entity>>();
        private readonly List<object> scratch = new List<object>();

        public TargetFinder(WatcherContext context, IEnumerable<string> classes)
        {
            this.context = context;
            engine = context.Engine;
            componentsByClass = classes.Distinct().ToDictionary(name => name, name => new HashSet<object>(ByReference.Comparer));
        }

        /// <summary>The sets that a component of this type belongs in, by its class, a base class or an interface.</summary>
        public List<HashSet<object>> SetsFor(Type type)
        {
            var types = new List<Type>(type.GetInterfaces());
            for (Type? level = type; level != null; level = level.BaseType)
            {
                types.Add(level);
            }
            return componentsByClass.Where(set => types.Exists(own => own.Name == set.Key)).Select(set => set.Value).ToList();
        }

        public void ForgetResults()
        {
            results.Clear();
            colliders.Clear();
        }

        /// <summary>The outermost of the active nodes that match, without the guard's own.</summary>
        public List<Entity> Find(JsonObject search, object script, Entity owner, int mask, bool withTriggers, IEnumerable<object> reported)
        {
            var nodes = new HashSet<object>(Matches(search, script, mask, withTriggers).Concat(reported), ByReference.Comparer);
            nodes.RemoveWhere(node => !engine.Exists(node) || !engine.IsActive(node) || Lineage(node).Contains(owner.Node, ByReference.Comparer));
            List<object> outermost = nodes.Where(node => !Lineage(node).Skip(1).Any(nodes.Contains)).Take(MaxTargets + 1).ToList();
            if (outermost.Count > MaxTargets)
            {
                context.Notes.Add($"{script.GetType().Name}: It has more than {MaxTargets} targets, and the rest are left out.");
            }
            return outermost.Take(MaxTargets).Select(context.Entities.Of).OrderBy(entity => entity.Id).ToList();
        }

        /// <summary>The entities of the targets' enabled colliders.</summary>
        public IEnumerable<Entity> CollidersWithin(List<Entity> targets) => targets.SelectMany(target =>
        {
            if (!colliders.TryGetValue(target, out List<Entity>? within))
            {
                within = context.Colliders.Enabled.Where(collider => collider.IsWithin(target)).ToList();
                colliders[target] = within;
            }
            return within;
        });

        /// <summary>A node and its ancestors.</summary>
        public IEnumerable<object> Lineage(object node)
        {
            for (object? step = node; step != null; step = engine.ParentOf(step))
            {
                yield return step;
            }
        }

        private IEnumerable<object> Matches(JsonObject search, object script, int mask, bool withTriggers)
        {
            string by = search.Text("by") ?? "";
            List<string> values = search.Items<string>("values");
            List<string> field = by == "field" ? values : search.Items<string>("firstField");
            if (field.Count > 0 && engine.NodeOf(context.Members.Get(script, field)) is object referred)
            {
                return new[] { referred };
            }
            string? except = search.Flag("exceptWatchers") ? script.GetType().Name : null;
            string key = $"{by} {mask} {withTriggers} {except} {string.Join("\n", values)}";
            if (!results.TryGetValue(key, out List<object>? found))
            {
                found = Search(by, values, mask, withTriggers).Where(node => except == null || !Has(node, except)).ToList();
                results[key] = found;
            }
            return found;
        }

        private IEnumerable<object> Search(string by, List<string> values, int mask, bool withTriggers) => by switch
        {
            "tag" => values.SelectMany(engine.FindTagged),
            "name" => values.SelectMany(Named),
            "component" => values.SelectMany(WithComponent),
            "mask" => context.Colliders.Enabled
                .Where(entity => ((mask >> entity.Layer) & 1) != 0 && (withTriggers || !entity.IsTrigger))
                .Select(entity => entity.Node),
            _ => Enumerable.Empty<object>(),
        };

        private IEnumerable<object> Named(string name)
        {
            string ofCopy = name + "(Clone)";
            List<object> known = context.Entities.OfNodes
                .Where(entity => entity.Name == name || entity.Name == ofCopy)
                .Select(entity => entity.Node)
                .ToList();
            // Unity's own search goes through the whole scene, and is needed only for an object without colliders.
            return known.Count == 0 && (engine.FindNamed(name) ?? engine.FindNamed(ofCopy)) is object node ? new List<object> { node } : known;
        }

        private IEnumerable<object> WithComponent(string className)
        {
            HashSet<object> components = componentsByClass[className];
            components.RemoveWhere(component => !engine.Exists(component));
            return components.Select(engine.NodeOf).OfType<object>();
        }

        private bool Has(object node, string className)
        {
            engine.ListComponents(node, true, scratch);
            return scratch.Exists(component => component.GetType().Name == className);
        }
    }
}
