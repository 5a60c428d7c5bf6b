#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>
    /// Keeps an entity for each node that something has asked for and for its ancestors, and follows their poses. It
    /// compares matrices, because Transform.hasChanged is the game's own to reset.
    /// </summary>
    internal sealed class EntityTable
    {
        /// <summary>How often the rarer changes are looked for on something that stands still.</summary>
        public const int TicksBetweenChecks = 10;

        private readonly IEngine engine;
        private readonly IChannel channel;
        private readonly Dictionary<object, Entity> byNode = new Dictionary<object, Entity>(ByReference.Comparer);
        private readonly List<Entity> parentsFirst = new List<Entity>();
        private readonly List<Entity> queued = new List<Entity>();
        private int nextId;

        public EntityTable(IEngine engine, IChannel channel)
        {
            this.engine = engine;
            this.channel = channel;
        }

        /// <summary>Rises whenever an entity comes, goes or gets other colliders.</summary>
        public int Version { get; private set; }

        public IEnumerable<Entity> OfNodes => byNode.Values;

        public Entity Of(object node)
        {
            if (!byNode.TryGetValue(node, out Entity? entity))
            {
                object? parent = engine.ParentOf(node);
                entity = Add(engine.NameOf(node), node, parent == null ? null : Of(parent));
                byNode[node] = entity;
            }
            return entity;
        }

        public Entity Add(string name, object node, Entity? parent)
        {
            var entity = new Entity(nextId++, name, node, parent);
            Move(entity);
            parentsFirst.Add(entity);
            Queue(entity);
            return entity;
        }

        /// <summary>Has the entity sent by the next <see cref="Flush"/>, so that several changes make one message.</summary>
        public void Queue(Entity entity)
        {
            Version++;
            if (!entity.IsQueued)
            {
                entity.IsQueued = true;
                queued.Add(entity);
            }
        }

        public void Flush()
        {
            foreach (Entity entity in queued)
            {
                entity.IsQueued = false;
                var pose = new List<float>();
                entity.AddPoseTo(pose);
                var message = new JsonObject("entity")
                {
                    ["id"] = entity.Id,
                    ["name"] = entity.Name,
                    ["pose"] = pose.ToArray(),
                    ["layers"] = 1 << entity.Layer,
                    ["trigger"] = entity.IsTrigger,
                    ["colliders"] = entity.Shapes,
                };
                if (entity.Parent != null)
                {
                    message["parent"] = entity.Parent.Id;
                }
                channel.Send(message);
            }
            queued.Clear();
        }

        /// <summary>Removes what has gone, and adds the pose of each entity that has moved.</summary>
        public void Update(int tick, List<float> poses)
        {
            List<int>? removed = null;
            foreach (Entity entity in parentsFirst)
            {
                bool exists = entity.Parent?.IsRemoved != true && engine.Exists(entity.Node);
                bool hasMoved = exists && Move(entity);
                // The protocol cannot give an entity another parent, so one that has been given another is made anew.
                if (!exists || ((hasMoved || (entity.Id + tick) % TicksBetweenChecks == 0) && HasOtherParent(entity)))
                {
                    entity.IsRemoved = true;
                    byNode.Remove(entity.Node);
                    removed ??= new List<int>();
                    removed.Add(entity.Id);
                }
                else if (hasMoved)
                {
                    entity.IsDynamic = true;
                    poses.Add(entity.Id);
                    entity.AddPoseTo(poses);
                }
            }
            if (removed != null)
            {
                Version++;
                parentsFirst.RemoveAll(entity => entity.IsRemoved);
                channel.Send(new JsonObject("remove") { ["ids"] = removed });
            }
        }

        private bool HasOtherParent(Entity entity) =>
            entity.OfNode == entity && !ReferenceEquals(engine.ParentOf(entity.Node), entity.Parent?.Node);

        private bool Move(Entity entity)
        {
            Matrix world = engine.MatrixOf(entity.Node);
            if (world.IsSameAs(entity.World) || !world.IsFinite)
            {
                return false;
            }
            entity.World = world;
            entity.Rotation = engine.RotationOf(entity.Node);
            entity.Scale = entity.Rotation.Inverse.Rotate(world.At(default));
            return true;
        }
    }
}
