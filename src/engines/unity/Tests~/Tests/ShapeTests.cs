using Sightline.Core;
using UnityEngine;
using static Sightline.Tests.Build;
using Quaternion = UnityEngine.Quaternion;

namespace Sightline.Tests;

internal sealed class ShapeTests : LinkTest
{
    public void ABoxScalesAlongEachAxisAndItsCentreMirrors()
    {
        Transform wall = Node("Wall", position: new(1, 2, 3), layer: 31);
        wall.localScale = new(-2, 3, 4);
        wall.localRotation = Quaternion.AngleAxis(90, Up);
        wall.With<BoxCollider>().center = new(1, 1, 0);
        Connect();
        Check.Json("[2, 3, 4]", ShapeOf(CollidersOf("Wall")[0])["size"]);
        Check.Near([1, 0, 0, 0, 1, 0, 0, 0, 1, -2, 3, 0], Floats(CollidersOf("Wall")[0], "transform"));
        Check.Near([1, 2, 3, 0, Math.Sqrt(0.5), 0, Math.Sqrt(0.5)], Floats(Entities["Wall"], "pose"));
        Check.Json("-2147483648", Entities["Wall"]["layers"]);
    }

    public void ASphereTakesTheLargestScaleAndACapsuleTheLargerAcrossIt()
    {
        Transform parent = Node("Parent");
        parent.localScale = new(5, 2, -3);
        Node("Ball", parent).With<SphereCollider>();
        Node("Log", parent).With<CapsuleCollider>().direction = 0;
        Node("Beam", parent).With<CapsuleCollider>().direction = 2;
        Node("Player", parent).With<CharacterController>().height = 1;
        Connect();
        double[] SizeOf(string name) => [ShapeOf(CollidersOf(name)[0]).Number("radius") ?? 0, ShapeOf(CollidersOf(name)[0]).Number("height") ?? 0];
        Check.Near([2.5, 0], SizeOf("Ball"));
        Check.Near([1.5, 10], SizeOf("Log"));
        Check.Near([2.5, 6], SizeOf("Beam"));
        Check.Near([2.5, 5], SizeOf("Player"));
        Check.Near([1, 0, 0], Floats(CollidersOf("Log")[0], "transform")[3..6]);
        Check.Near([0, 0, 1], Floats(CollidersOf("Beam")[0], "transform")[3..6]);
    }

    public void AMeshIsSentOnceKeepsItsShearAndIsReadInTheEditorWithoutReadWrite()
    {
        Mesh mesh = Quad();
        mesh.UploadMeshData(true);
        Transform parent = Node("Parent");
        parent.localScale = new(2, 1, 1);
        Transform sheared = Node("Sheared", parent);
        sheared.localRotation = Quaternion.AngleAxis(45, Up);
        sheared.With<MeshCollider>().sharedMesh = mesh;
        Node("Plain").With<MeshCollider>().sharedMesh = mesh;
        MeshCollider hull = Node("Hull").With<MeshCollider>();
        (hull.sharedMesh, hull.convex) = (mesh, true);
        Node("Empty").With<MeshCollider>();
        Connect();
        Check.Json("['mesh', 'convex']", OfType("shape").Select(shape => shape["kind"]));
        Check.Near([0, 1, 2, 0, 2, 3], Floats(ShapeOf(CollidersOf("Plain")[0]), "indices"));
        Check.Near([1.5, 0, 0.5, 0, 1, 0, 0.5, 0, 1.5, 0, 0, 0], Floats(CollidersOf("Sheared")[0], "transform"));
        Check.That(CollidersOf("Empty").Count == 0 && Notes.Count == 0);
    }

    public void WhatCannotBeSentGetsANote()
    {
        Node("Wheel").With<WheelCollider>();
        Mesh broken = Quad();
        broken.vertices[0].x = float.NaN;
        Node("Broken").With<MeshCollider>().sharedMesh = broken;
        Connect();
        CheckNote("\"Wheel\" has a kind of collider that cannot be sent");
        CheckNote("\"Broken\" has a vertex that is not a number");
        Check.That(OfType("shape").Count == 0);
    }

    public void ALargeTerrainIsCutIntoTilesThatShareTheirEdges()
    {
        Node("Land").With<TerrainCollider>().terrainData = TerrainData.Of(1027, new(2052, 1000, 1026), (x, z) => x / 2000f, (x, z) => false);
        Connect();
        List<JsonObject> tiles = CollidersOf("Land");
        Check.Json("[[1025, 1025], [3, 1025], [1025, 3], [3, 3]]", tiles.Select(ShapeOf).Select(tile => new[] { tile["columns"], tile["rows"] }));
        Check.Near([2, 0, 0, 0, 1, 0, 0, 0, 1, 2050, 0, 512], Floats(tiles[1], "transform"));
        Check.Near([512, 512.5, 513], Floats(ShapeOf(tiles[3]), "heights")[..3]);
    }
}
