using UnityEngine;

namespace Sightline.Tests;

/// <summary>Shorthands for building a scene.</summary>
internal static class Build
{
    public static readonly Vector3 Up = new(0, 1, 0);

    public static Transform Node(string name, Transform? parent = null, Vector3 position = default, int layer = 0)
    {
        Transform node = new GameObject(name) { layer = layer }.transform;
        node.parent = parent;
        node.localPosition = position;
        return node;
    }

    public static T With<T>(this Transform node)
        where T : Component, new() => node.gameObject.AddComponent<T>();

    /// <summary>A square of 1 m that faces up.</summary>
    public static Mesh Quad()
    {
        var mesh = new Mesh { vertices = [new(0, 0, 0), new(0, 0, 1), new(1, 0, 1), new(1, 0, 0)] };
        mesh.SetIndices([0, 1, 2, 3], MeshTopology.Quads, 0);
        return mesh;
    }
}
