#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>A node as Sightline knows it. A node's further colliders are entities too, so that a rule can name each.</summary>
    internal sealed class Entity
    {
        public Entity(int id, string name, object node, Entity? parent)
        {
            Id = id;
            Name = name;
            Node = node;
            Parent = parent;
        }

        public int Id { get; }
        public string Name { get; }
        public object Node { get; }
        public Entity? Parent { get; }

        /// <summary>The entity of its node, which is itself unless it stands for a further collider.</summary>
        public Entity OfNode => Parent != null && ReferenceEquals(Parent.Node, Node) ? Parent : this;

        public Matrix World { get; set; } = Matrix.Identity;
        public Quaternion Rotation { get; set; } = Quaternion.Identity;

        /// <summary>What is left of <see cref="World"/> without the pose. Its diagonal is Unity's lossy scale.</summary>
        public Matrix Scale { get; set; } = Matrix.Identity;

        /// <summary>Whether it has moved or is a part of a rule, and so is likely to change again.</summary>
        public bool IsDynamic { get; set; }
        public bool IsRemoved { get; set; }
        public bool IsQueued { get; set; }

        /// <summary>The component whose shapes it has.</summary>
        public object? Collider { get; set; }
        public int Layer { get; set; }
        public bool IsTrigger { get; set; }
        public List<JsonObject> Shapes { get; set; } = new List<JsonObject>();

        public bool IsWithin(Entity top) => this == top || (Parent != null && Parent.IsWithin(top));

        public void AddPoseTo(List<float> numbers)
        {
            numbers.Add(World.Origin.X);
            numbers.Add(World.Origin.Y);
            numbers.Add(World.Origin.Z);
            numbers.Add(Rotation.Axis.X);
            numbers.Add(Rotation.Axis.Y);
            numbers.Add(Rotation.Axis.Z);
            numbers.Add(Rotation.W);
        }
    }
}
