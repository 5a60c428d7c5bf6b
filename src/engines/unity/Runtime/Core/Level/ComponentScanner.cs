#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>
    /// Finds new components. Unity has no event for them, and listing all on every tick would be slow. So a hierarchy is
    /// listed when it is new or its number of nodes has changed, and otherwise when its turn comes.
    /// </summary>
    internal sealed class ComponentScanner
    {
        private const int TicksBetweenTurns = 50;

        private readonly IEngine engine;
        private readonly Dictionary<object, int> nodeCounts = new Dictionary<object, int>(ByReference.Comparer);
        private readonly List<object> roots = new List<object>();
        private readonly List<object> ofRoot = new List<object>();
        private readonly List<object> found = new List<object>();

        public ComponentScanner(IEngine engine)
        {
            this.engine = engine;
        }

        /// <summary>Components that may be new. The list is used again by the next call.</summary>
        public List<object> Scan(int tick)
        {
            found.Clear();
            engine.ListRoots(roots);
            for (int i = 0; i < roots.Count; i++)
            {
                int count = engine.CountNodes(roots[i]);
                if (!nodeCounts.TryGetValue(roots[i], out int known) || known != count || (i + tick) % TicksBetweenTurns == 0)
                {
                    nodeCounts[roots[i]] = count;
                    engine.ListComponents(roots[i], true, ofRoot);
                    found.AddRange(ofRoot);
                }
            }
            if (nodeCounts.Count > (2 * roots.Count) + 100)
            {
                // Most of the keys have been destroyed by now.
                nodeCounts.Clear();
                roots.ForEach(root => nodeCounts[root] = engine.CountNodes(root));
            }
            return found;
        }
    }
}
