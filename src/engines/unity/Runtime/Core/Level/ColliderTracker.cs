#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>Gives each collider an entity, and sends that again when the collider is switched, resized or scaled.</summary>
    internal sealed class ColliderTracker
    {
        /// <summary>A pick-up that pulses would fill the recording. After a burst of changes, a collider gets one in this time.</summary>
        private const int TicksPerChange = 25;
        private const int ChangesInABurst = 100;

        private readonly IEngine engine;
        private readonly EntityTable entities;
        private readonly ShapeTable shapes;
        private readonly Notes notes;
        private readonly Dictionary<object, TrackedCollider> byComponent = new Dictionary<object, TrackedCollider>(ByReference.Comparer);
        private readonly List<TrackedCollider> all = new List<TrackedCollider>();
        private readonly List<object> siblings = new List<object>();

        public ColliderTracker(IEngine engine, EntityTable entities, ShapeTable shapes, Notes notes)
        {
            this.engine = engine;
            this.entities = entities;
            this.shapes = shapes;
            this.notes = notes;
        }

        /// <summary>The entities of the colliders that are enabled.</summary>
        public IEnumerable<Entity> Enabled => all.Where(collider => collider.IsEnabled).Select(collider => collider.Entity!);

        public void Offer(object component)
        {
            if (engine.IsCollider(component) && !byComponent.ContainsKey(component) && engine.NodeOf(component) is object node)
            {
                var collider = new TrackedCollider(component, node);
                byComponent[component] = collider;
                all.Add(collider);
            }
        }

        /// <summary>The entity of a collider, even of a disabled one. Null for another kind of component.</summary>
        public Entity? EntityOf(object component)
        {
            Offer(component);
            return byComponent.TryGetValue(component, out TrackedCollider? collider) ? Attach(collider) : null;
        }

        public void Update(int tick)
        {
            int kept = 0;
            for (int i = 0; i < all.Count; i++)
            {
                TrackedCollider collider = all[i];
                if (collider.Entity?.IsRemoved == true)
                {
                    collider.Entity = null;
                    collider.IsEnabled = false;
                }
                if (engine.Exists(collider.Component))
                {
                    Follow(collider, tick);
                    all[kept++] = collider;
                }
                else
                {
                    Disable(collider);
                    byComponent.Remove(collider.Component);
                }
            }
            all.RemoveRange(kept, all.Count - kept);
        }

        private void Follow(TrackedCollider collider, int tick)
        {
            if (!engine.IsEnabled(collider.Component))
            {
                Disable(collider);
                return;
            }
            Entity entity = Attach(collider);
            if (collider.IsEnabled && !entity.IsDynamic && !entity.OfNode.IsDynamic && (entity.Id + tick) % EntityTable.TicksBetweenChecks != 0)
            {
                return;
            }
            ColliderSettings settings = engine.SettingsOf(collider.Component);
            // Unity neither rotates nor scales a terrain.
            Matrix frame = settings.Kind == ColliderKind.Terrain ? entity.Rotation.Inverse.Rotate(Matrix.Identity) : entity.Scale;
            if (collider.IsEnabled && ((settings.IsSameAs(collider.Settings) && frame.HasAxesOf(collider.Frame)) || !MayChange(collider, entity, tick)))
            {
                return;
            }
            collider.IsEnabled = true;
            collider.Settings = settings;
            collider.Frame = frame;
            entity.Layer = settings.Layer;
            entity.IsTrigger = settings.IsTrigger;
            entity.Shapes = shapes.Place(settings, frame, entity.Name);
            entities.Queue(entity);
        }

        private bool MayChange(TrackedCollider collider, Entity entity, int tick)
        {
            if (collider.NextChangeTick - tick > TicksPerChange * ChangesInABurst)
            {
                notes.Add($"The collider of \"{entity.Name}\" keeps changing its size or shape, so it is followed only on every {TicksPerChange}th tick.");
                return false;
            }
            collider.NextChangeTick = Math.Max(collider.NextChangeTick, tick) + TicksPerChange;
            return true;
        }

        private void Disable(TrackedCollider collider)
        {
            if (collider.IsEnabled && collider.Entity != null)
            {
                collider.Entity.Shapes = new List<JsonObject>();
                entities.Queue(collider.Entity);
            }
            collider.IsEnabled = false;
        }

        /// <summary>As in an import, a node's own entity gets its first solid collider, and each other one gets a child.</summary>
        private Entity Attach(TrackedCollider collider)
        {
            if (collider.Entity == null)
            {
                Entity ofNode = entities.Of(collider.Node);
                bool isOwn = ofNode.Collider == null && !(engine.SettingsOf(collider.Component).IsTrigger && HasSolidCollider(collider.Node));
                collider.Entity = isOwn ? ofNode : entities.Add($"{ofNode.Name} ({collider.Component.GetType().Name})", collider.Node, ofNode);
                collider.Entity.Collider = collider.Component;
            }
            return collider.Entity;
        }

        private bool HasSolidCollider(object node)
        {
            engine.ListComponents(node, false, siblings);
            return siblings.Exists(other => engine.IsCollider(other) && !engine.SettingsOf(other).IsTrigger);
        }
    }
}
