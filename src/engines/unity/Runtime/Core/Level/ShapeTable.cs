#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>Turns colliders into the protocol's shapes by Unity's rules for scaling, and sends each shape once.</summary>
    internal sealed class ShapeTable
    {
        /// <summary>Unity allows a size of 0, and Sightline does not.</summary>
        private const float MinLength = 1e-4f;

        /// <summary>The most floats that fit into a message of 64 MB, with some room to spare.</summary>
        private const int MaxNumbers = 12_000_000;
        private const int MaxTreeColliders = 20_000;

        private readonly IEngine engine;
        private readonly IChannel channel;
        private readonly Notes notes;
        private readonly Dictionary<string, int> primitives = new Dictionary<string, int>();
        private readonly Dictionary<(object, ColliderKind, int, float, float, float), int?> meshes = new Dictionary<(object, ColliderKind, int, float, float, float), int?>();
        private int nextId;
        private int treeColliders;

        public ShapeTable(IEngine engine, IChannel channel, Notes notes)
        {
            this.engine = engine;
            this.channel = channel;
            this.notes = notes;
        }

        /// <summary>The protocol's colliders for one of Unity's.</summary>
        /// <param name="scale">The transform of the collider's node, without the pose.</param>
        /// <param name="name">The name of its node, for notes.</param>
        public List<JsonObject> Place(in ColliderSettings collider, in Matrix scale, string name)
        {
            var placed = new List<JsonObject>();
            switch (collider.Kind)
            {
                case ColliderKind.Other:
                    notes.Add($"\"{name}\" has a kind of collider that cannot be sent, such as a wheel, so it blocks nothing here.");
                    break;
                case ColliderKind.Terrain when collider.Asset != null:
                    AddTerrain(engine.ReadTerrain(collider.Asset), scale, name, placed);
                    break;
                case ColliderKind.Mesh:
                case ColliderKind.ConvexMesh:
                    AddMesh(collider, scale, name, placed);
                    break;
                default:
                    AddPrimitive(collider, scale, Matrix.Identity, placed);
                    break;
            }
            return placed;
        }

        private static JsonObject Use(int shape, in Matrix transform) =>
            new JsonObject { ["shape"] = shape, ["transform"] = transform.ToArray() };

        private static double Length(float length) => Math.Round(Numbers.Shortest(Math.Max(MinLength, Math.Abs(length))), 5);

        private static bool IsPrimitive(ColliderKind kind) => kind == ColliderKind.Box || kind == ColliderKind.Sphere || kind == ColliderKind.Capsule;

        /// <summary>Primitives ignore shear. A sphere takes the largest scale, and a capsule's radius the larger across it.</summary>
        private void AddPrimitive(in ColliderSettings collider, in Matrix scale, in Matrix pose, List<JsonObject> placed)
        {
            var lossy = new Vector(Math.Abs(scale.X.X), Math.Abs(scale.Y.Y), Math.Abs(scale.Z.Z));
            Matrix axes = Matrix.Identity.At(scale.Apply(collider.Center));
            if (!IsPrimitive(collider.Kind) || lossy.Largest == 0 || !axes.IsFinite
                || !(collider.Size.Largest + Math.Abs(collider.Radius) + Math.Abs(collider.Height) < float.PositiveInfinity))
            {
                return;
            }
            var shape = new JsonObject("shape");
            if (collider.Kind == ColliderKind.Box)
            {
                shape["kind"] = "box";
                shape["size"] = new[] { Length(collider.Size.X * lossy.X), Length(collider.Size.Y * lossy.Y), Length(collider.Size.Z * lossy.Z) };
            }
            else if (collider.Kind == ColliderKind.Sphere)
            {
                shape["kind"] = "sphere";
                shape["radius"] = Length(collider.Radius * lossy.Largest);
            }
            else
            {
                int along = collider.Direction;
                double radius = Length(collider.Radius * Math.Max(lossy[(along + 1) % 3], lossy[(along + 2) % 3]));
                shape["kind"] = "capsule";
                shape["radius"] = radius;
                shape["height"] = Math.Max(2 * radius, Length(collider.Height * lossy[along]));
                axes = along == 0 ? new Matrix(axes.Z, axes.X, axes.Y, axes.Origin)
                    : along == 2 ? new Matrix(axes.Y, axes.Z, axes.X, axes.Origin)
                    : axes;
            }
            string key = JsonWriter.Write(shape);
            if (!primitives.TryGetValue(key, out int id))
            {
                id = Define(shape);
                primitives[key] = id;
            }
            placed.Add(Use(id, pose * axes));
        }

        private void AddMesh(in ColliderSettings collider, in Matrix scale, string name, List<JsonObject> placed)
        {
            if (collider.Asset == null || collider.VertexCount == 0)
            {
                return;
            }
            var key = (collider.Asset, collider.Kind, collider.VertexCount, collider.Size.X, collider.Size.Y, collider.Size.Z);
            if (!meshes.TryGetValue(key, out int? id))
            {
                id = DefineMesh(collider.Asset, collider.Kind == ColliderKind.ConvexMesh, name);
                meshes[key] = id;
            }
            // A quad is often scaled to 0 along its normal, and still blocks.
            Matrix solid = scale.Determinant != 0 ? scale
                : Matrix.Scaling(new Vector(NotZero(scale.X.X), NotZero(scale.Y.Y), NotZero(scale.Z.Z)));
            if (id != null)
            {
                placed.Add(Use(id.Value, solid));
            }
        }

        private static float NotZero(float factor) => Math.Abs(factor) < MinLength ? MinLength : factor;

        private int? DefineMesh(object mesh, bool isConvex, string name)
        {
            Triangles? triangles = engine.ReadMesh(mesh);
            string? fault = triangles == null ? "cannot be read in a build. Play in the editor, or tick Read/Write in the model's import settings"
                : triangles.Vertices.Length + (isConvex ? 0 : triangles.Indices.Length) > MaxNumbers ? "is too large for one message"
                : Array.Exists(triangles.Vertices, number => float.IsNaN(number) || float.IsInfinity(number)) ? "has a vertex that is not a number"
                : null;
            if (fault != null)
            {
                notes.Add($"The mesh of \"{name}\" {fault}. No collider with that mesh blocks anything here.");
            }
            if (fault != null || triangles == null || triangles.Indices.Length == 0)
            {
                return null;
            }
            return Define(isConvex
                ? new JsonObject("shape") { ["kind"] = "convex", ["points"] = triangles.Vertices }
                : new JsonObject("shape")
                {
                    ["kind"] = "mesh",
                    ["vertices"] = triangles.Vertices,
                    ["indices"] = Array.ConvertAll(triangles.Indices, index => (float)index),
                });
        }

        private void AddTerrain(TerrainSamples terrain, Matrix unrotated, string name, List<JsonObject> placed)
        {
            foreach ((JsonObject shape, Matrix transform) in TerrainShapes.Of(terrain))
            {
                placed.Add(Use(Define(shape), unrotated * transform));
            }
            int before = placed.Count;
            var components = new List<object>();
            foreach (IGrouping<object, Tree> kind in terrain.Trees.GroupBy(tree => tree.Prefab, ByReference.Comparer))
            {
                engine.ListComponents(kind.Key, true, components);
                foreach (object collider in components.Where(engine.IsCollider))
                {
                    AddTrees(kind, collider, terrain.Size, unrotated, placed);
                }
            }
            if (placed.Count > before)
            {
                notes.Inform($"The trees of \"{name}\" block here as they are drawn. A script cannot tell whether its Enable Tree Colliders is ticked.");
            }
        }

        private void AddTrees(IGrouping<object, Tree> trees, object collider, Vector size, in Matrix unrotated, List<JsonObject> placed)
        {
            ColliderSettings settings = engine.SettingsOf(collider);
            if (!IsPrimitive(settings.Kind) || settings.IsTrigger || !(engine.NodeOf(collider) is object node))
            {
                return;
            }
            Quaternion toPrefab = engine.RotationOf(trees.Key).Inverse;
            Matrix world = engine.MatrixOf(node);
            Matrix inPrefab = toPrefab.Rotate(world.At(world.Origin - engine.MatrixOf(trees.Key).Origin));
            Matrix turn = toPrefab.Rotate(engine.RotationOf(node).Rotate(Matrix.Identity));
            foreach (Tree tree in trees)
            {
                if (++treeColliders > MaxTreeColliders)
                {
                    notes.Add($"The terrains' trees have more than {MaxTreeColliders} colliders. The rest block nothing here.");
                    return;
                }
                Matrix scaled = Matrix.Scaling(tree.Scale) * inPrefab;
                Matrix pose = Quaternion.AboutY(tree.Radians).Rotate(turn.At(scaled.Origin));
                var lossy = new Vector(turn.X.Dot(scaled.X), turn.Y.Dot(scaled.Y), turn.Z.Dot(scaled.Z));
                AddPrimitive(settings, Matrix.Scaling(lossy), unrotated * pose.At(pose.Origin + Matrix.Scaling(size).Apply(tree.Position)), placed);
            }
        }

        private int Define(JsonObject shape)
        {
            shape["id"] = nextId;
            channel.Send(shape);
            return nextId++;
        }
    }
}
