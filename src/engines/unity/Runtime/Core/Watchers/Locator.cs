#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>Finds the nodes and components that the watcher data names, as seen from a script or from a target.</summary>
    internal sealed class Locator
    {
        private readonly IEngine engine;
        private readonly MemberAccess members;
        private readonly List<object> scratch = new List<object>();

        public Locator(IEngine engine, MemberAccess members)
        {
            this.engine = engine;
            this.members = members;
        }

        /// <summary>What the locator's field refers to, or else the node at its path.</summary>
        public object? Node(object from, JsonObject locator)
        {
            object? node = locator.ContainsKey("field") ? engine.NodeOf(members.Get(from, locator.Items<string>("field"))) : null;
            return node ?? FollowPath(engine.NodeOf(from), locator);
        }

        public object? Component(object from, JsonObject locator)
        {
            if (!(Node(from, locator) is object node))
            {
                return null;
            }
            engine.ListComponents(node, false, scratch);
            return scratch.Where(component => component.GetType().Name == locator.Text("component"))
                .ElementAtOrDefault((int)(locator.Number("index") ?? 0));
        }

        /// <summary>The component at which a field's path starts, which is the script unless the data names another.</summary>
        public object? HolderOf(object script, JsonObject field) => field.ContainsKey("on") ? Component(script, field.Child("on")) : script;

        private object? FollowPath(object? node, JsonObject locator)
        {
            for (int i = 0; i < (locator.Number("up") ?? 0) && node != null; i++)
            {
                node = engine.ParentOf(node);
            }
            List<object> down = locator.Items<object>("down");
            for (int i = 0; i < down.Count && node != null; i++)
            {
                if (!(down[i] is string name))
                {
                    continue;
                }
                if (i == 0 && locator.Flag("fromRoots"))
                {
                    engine.ListRoots(scratch);
                }
                else
                {
                    engine.ListChildren(node, scratch);
                }
                int earlierNamesakes = (int)(down.ElementAtOrDefault(i + 1) as double? ?? 0);
                node = scratch.Where(child => engine.NameOf(child) == name).ElementAtOrDefault(earlierNamesakes);
            }
            return node;
        }
    }
}
