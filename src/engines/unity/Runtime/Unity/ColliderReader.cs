#nullable enable

using System.Collections.Generic;
using Sightline.Core;
using Unity.Collections;
using UnityEngine;
using UnityEngine.Rendering;
using Tree = Sightline.Core.Tree;

namespace Sightline
{
    /// <summary>Copies the values of Unity's colliders, meshes and terrains.</summary>
    internal static class ColliderReader
    {
        public static Vector ToVector(Vector3 vector) => new Vector(vector.x, vector.y, vector.z);

        public static ColliderSettings SettingsOf(Collider collider)
        {
            var settings = new ColliderSettings { Layer = collider.gameObject.layer, IsTrigger = collider.isTrigger };
            switch (collider)
            {
                case BoxCollider box:
                    settings.Kind = ColliderKind.Box;
                    settings.Center = ToVector(box.center);
                    settings.Size = ToVector(box.size);
                    break;
                case SphereCollider sphere:
                    settings.Kind = ColliderKind.Sphere;
                    settings.Center = ToVector(sphere.center);
                    settings.Radius = sphere.radius;
                    break;
                case CapsuleCollider capsule:
                    settings.Kind = ColliderKind.Capsule;
                    settings.Center = ToVector(capsule.center);
                    settings.Radius = capsule.radius;
                    settings.Height = capsule.height;
                    settings.Direction = capsule.direction;
                    break;
                case CharacterController controller:
                    settings.Kind = ColliderKind.Capsule;
                    settings.Center = ToVector(controller.center);
                    settings.Radius = controller.radius;
                    settings.Height = controller.height;
                    settings.Direction = 1;
                    settings.IsTrigger = false;
                    break;
                case MeshCollider ofMesh:
                    settings.Kind = ofMesh.convex ? ColliderKind.ConvexMesh : ColliderKind.Mesh;
                    Mesh mesh = ofMesh.sharedMesh;
                    if (mesh != null)
                    {
                        settings.Asset = mesh;
                        settings.VertexCount = mesh.vertexCount;
                        settings.Size = ToVector(mesh.bounds.size);
                    }
                    break;
                case TerrainCollider terrain:
                    settings.Kind = ColliderKind.Terrain;
                    settings.Asset = terrain.terrainData == null ? null : terrain.terrainData;
                    settings.IsTrigger = false;
                    break;
                default:
                    break;
            }
            return settings;
        }

        public static Triangles? Read(Mesh mesh)
        {
#if UNITY_EDITOR
            // This reads a model whose Read/Write is off too, as it is by default.
            using Mesh.MeshDataArray all = UnityEditor.MeshUtility.AcquireReadOnlyMeshData(mesh);
#else
            if (!mesh.isReadable)
            {
                return null;
            }
            using Mesh.MeshDataArray all = Mesh.AcquireReadOnlyMeshData(mesh);
#endif
            Mesh.MeshData data = all[0];
            using var points = new NativeArray<Vector3>(data.vertexCount, Allocator.Temp);
            data.GetVertices(points);
            float[] vertices = new float[3 * points.Length];
            for (int i = 0; i < points.Length; i++)
            {
                Vector3 point = points[i];
                (vertices[3 * i], vertices[(3 * i) + 1], vertices[(3 * i) + 2]) = (point.x, point.y, point.z);
            }
            var triangles = new List<int>();
            for (int i = 0; i < data.subMeshCount; i++)
            {
                SubMeshDescriptor part = data.GetSubMesh(i);
                using var indices = new NativeArray<int>(part.indexCount, Allocator.Temp);
                data.GetIndices(indices, i);
                int corners = part.topology == MeshTopology.Triangles ? 3 : part.topology == MeshTopology.Quads ? 4 : 0;
                Triangles.AddPolygons(indices.ToArray(), corners, triangles);
            }
            return new Triangles(vertices, triangles.ToArray());
        }

        public static TerrainSamples Read(TerrainData data)
        {
            int samples = data.heightmapResolution;
            int cells = data.holesResolution;
            var terrain = new TerrainSamples(ToVector(data.size), data.GetHeights(0, 0, samples, samples), data.GetHoles(0, 0, cells, cells));
            TreePrototype[] prototypes = data.treePrototypes;
            foreach (TreeInstance tree in data.treeInstances)
            {
                GameObject? prefab = tree.prototypeIndex < prototypes.Length ? prototypes[tree.prototypeIndex].prefab : null;
                if (prefab != null)
                {
                    terrain.Trees.Add(new Tree
                    {
                        Prefab = prefab.transform,
                        Position = ToVector(tree.position),
                        Scale = new Vector(tree.widthScale, tree.heightScale, tree.widthScale),
                        Radians = tree.rotation,
                    });
                }
            }
            return terrain;
        }
    }
}
