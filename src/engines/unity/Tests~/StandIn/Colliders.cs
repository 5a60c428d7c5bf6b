using System;
using System.Linq;

namespace UnityEngine
{
    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public class CharacterController : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; } = null!;
        public bool convex { get; set; }
    }

    public class WheelCollider : Collider
    {
    }

    public class TerrainCollider : Collider
    {
        public TerrainData terrainData { get; set; } = null!;
    }

    public sealed class TerrainData : Object
    {
        private float[,] heights = new float[1, 1];
        private bool[,] surface = new bool[0, 0];

        public Vector3 size { get; set; }
        public int heightmapResolution => heights.GetLength(0);
        public int holesResolution => heightmapResolution - 1;
        public TreePrototype[] treePrototypes { get; set; } = Array.Empty<TreePrototype>();
        public TreeInstance[] treeInstances { get; set; } = Array.Empty<TreeInstance>();

        /// <summary>This is not Unity's. Both functions take x and then z.</summary>
        public static TerrainData Of(int samples, Vector3 size, Func<int, int, float> height, Func<int, int, bool> isHole) => new TerrainData
        {
            size = size,
            heights = Grid(samples, samples, height),
            surface = Grid(samples - 1, samples - 1, (x, z) => !isHole(x, z)),
        };

        public float[,] GetHeights(int xBase, int yBase, int width, int height) => Grid(width, height, (x, y) => heights[yBase + y, xBase + x]);

        public bool[,] GetHoles(int xBase, int yBase, int width, int height) => Grid(width, height, (x, y) => surface[yBase + y, xBase + x]);

        private static T[,] Grid<T>(int width, int height, Func<int, int, T> value)
        {
            var grid = new T[height, width];
            for (int i = 0; i < grid.Length; i++)
            {
                grid[i / width, i % width] = value(i % width, i / width);
            }
            return grid;
        }
    }

    public sealed class TreePrototype
    {
        public GameObject? prefab { get; set; }
    }

    public struct TreeInstance
    {
        public Vector3 position;
        public float widthScale;
        public float heightScale;
        public float rotation;
        public int prototypeIndex;
    }

    public static class Physics
    {
        /// <summary>It meets only boxes, by the slab test.</summary>
        public static bool Linecast(Vector3 start, Vector3 end, int layerMask) => StandIn.Objects
            .Where(other => other.activeInHierarchy && ((layerMask >> other.layer) & 1) != 0)
            .SelectMany(other => other.Components.OfType<BoxCollider>())
            .Any(box => box.enabled && Crosses(box, start, end));

        private static bool Crosses(BoxCollider box, Vector3 start, Vector3 end)
        {
            (float enter, float leave) = (0, 1);
            foreach (Vector3 axis in new[] { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) })
            {
                Vector3 half = box.transform.TransformVector(Vector3.Scale(axis, box.size) * 0.5f);
                float from = Vector3.Dot(start - box.transform.TransformPoint(box.center), half) / half.sqrMagnitude;
                float step = Vector3.Dot(end - start, half) / half.sqrMagnitude;
                enter = Math.Max(enter, Math.Min((-1 - from) / step, (1 - from) / step));
                leave = Math.Min(leave, Math.Max((-1 - from) / step, (1 - from) / step));
            }
            return enter <= leave;
        }
    }
}
