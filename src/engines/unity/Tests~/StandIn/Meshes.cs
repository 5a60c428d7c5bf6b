using System;
using Unity.Collections;
using UnityEngine;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum MeshTopology
    {
        Triangles = 0,
        Quads = 2,
        Lines = 3,
    }

    public sealed class Mesh : Object
    {
        private int[] indices = Array.Empty<int>();
        private MeshTopology topology;

        public Vector3[] vertices { get; set; } = Array.Empty<Vector3>();
        public int vertexCount => vertices.Length;
        public Bounds bounds { get; set; }
        public bool isReadable { get; private set; } = true;

        public static MeshDataArray AcquireReadOnlyMeshData(Mesh mesh) =>
            mesh.isReadable ? new MeshDataArray(mesh) : throw new InvalidOperationException("The mesh is not readable.");

        public void SetIndices(int[] indices, MeshTopology topology, int submesh) => (this.indices, this.topology) = (indices, topology);

        public void UploadMeshData(bool markNoLongerReadable) => isReadable = !markNoLongerReadable;

        public readonly struct MeshDataArray : IDisposable
        {
            private readonly Mesh mesh;

            internal MeshDataArray(Mesh mesh) => this.mesh = mesh;

            public MeshData this[int index] => new MeshData(mesh);

            public void Dispose()
            {
            }
        }

        public readonly struct MeshData
        {
            private readonly Mesh mesh;

            internal MeshData(Mesh mesh) => this.mesh = mesh;

            public int vertexCount => mesh.vertexCount;
            public int subMeshCount => 1;

            public SubMeshDescriptor GetSubMesh(int index) => new SubMeshDescriptor { indexCount = mesh.indices.Length, topology = mesh.topology };

            public void GetVertices(NativeArray<Vector3> outVertices) => outVertices.CopyFrom(mesh.vertices);

            public void GetIndices(NativeArray<int> outIndices, int submesh, bool applyBaseVertex = true) => outIndices.CopyFrom(mesh.indices);
        }
    }
}

namespace UnityEngine.Rendering
{
    public struct SubMeshDescriptor
    {
        public int indexCount { get; set; }
        public MeshTopology topology { get; set; }
    }
}

namespace UnityEditor
{
    public static class MeshUtility
    {
        public static Mesh.MeshDataArray AcquireReadOnlyMeshData(Mesh mesh) => new Mesh.MeshDataArray(mesh);
    }
}

namespace Unity.Collections
{
    public enum Allocator
    {
        Invalid = 0,
        Temp = 2,
    }

    public readonly struct NativeArray<T> : IDisposable
        where T : struct
    {
        private readonly T[] items;

        public NativeArray(int length, Allocator allocator) => items = new T[length];

        public int Length => items.Length;

        public T this[int index] => items[index];

        public void CopyFrom(T[] array) => array.CopyTo(items, 0);

        public T[] ToArray() => (T[])items.Clone();

        public void Dispose()
        {
        }
    }
}
