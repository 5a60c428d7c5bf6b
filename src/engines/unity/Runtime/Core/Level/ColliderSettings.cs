#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    internal enum ColliderKind
    {
        /// <summary>One that the protocol has no shape for, such as a wheel.</summary>
        Other,
        Box,
        Sphere,
        Capsule,
        Mesh,
        ConvexMesh,
        Terrain,
    }

    /// <summary>A collider's own values, before its object's scale. A CharacterController is a capsule.</summary>
    internal struct ColliderSettings
    {
        public ColliderKind Kind;
        public int Layer;
        public bool IsTrigger;
        public Vector Center;

        /// <summary>The size of a box, or of a mesh's bounds.</summary>
        public Vector Size;
        public float Radius;
        public float Height;

        /// <summary>The axis of a capsule: 0, 1 or 2.</summary>
        public int Direction;

        /// <summary>The Mesh or the TerrainData.</summary>
        public object? Asset;

        /// <summary>With the bounds, this tells that a script has given a mesh other triangles.</summary>
        public int VertexCount;

        public readonly bool IsSameAs(in ColliderSettings other) =>
            Kind == other.Kind
            && Layer == other.Layer
            && IsTrigger == other.IsTrigger
            && Center.IsSameAs(other.Center)
            && Size.IsSameAs(other.Size)
            && Radius == other.Radius
            && Height == other.Height
            && Direction == other.Direction
            && ReferenceEquals(Asset, other.Asset)
            && VertexCount == other.VertexCount;
    }

    /// <summary>Three coordinates for each vertex, and three indices for each triangle.</summary>
    internal sealed class Triangles
    {
        public Triangles(float[] vertices, int[] indices)
        {
            Vertices = vertices;
            Indices = indices;
        }

        public float[] Vertices { get; }
        public int[] Indices { get; }

        /// <summary>Adds polygons that all have so many corners, each as a fan of triangles.</summary>
        public static void AddPolygons(int[] polygons, int corners, List<int> triangles)
        {
            for (int start = 0; corners >= 3 && start + corners <= polygons.Length; start += corners)
            {
                for (int corner = start + 2; corner < start + corners; corner++)
                {
                    triangles.Add(polygons[start]);
                    triangles.Add(polygons[corner - 1]);
                    triangles.Add(polygons[corner]);
                }
            }
        }
    }

    /// <summary>A terrain as Unity gives it. Both arrays are indexed by Z and then X.</summary>
    internal sealed class TerrainSamples
    {
        public TerrainSamples(Vector size, float[,] heights, bool[,] hasSurface)
        {
            Size = size;
            Heights = heights;
            HasSurface = hasSurface;
        }

        public Vector Size { get; }

        /// <summary>Each sample's fraction of the terrain's full height.</summary>
        public float[,] Heights { get; }

        /// <summary>For each cell between four samples, false if it is a hole.</summary>
        public bool[,] HasSurface { get; }
        public List<Tree> Trees { get; } = new List<Tree>();
    }

    /// <summary>A tree that was painted on a terrain. Its position is in fractions of the terrain's size.</summary>
    internal struct Tree
    {
        /// <summary>The root node of its prefab.</summary>
        public object Prefab;
        public Vector Position;
        public Vector Scale;
        public float Radians;
    }
}
