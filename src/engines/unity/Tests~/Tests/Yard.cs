using Sightline.Tests.Game;
using UnityEngine;
using static Sightline.Tests.Build;

namespace Sightline.Tests;

/// <summary>
/// The game that UnityLinkTest plays against a real Sightline. The package starts as it does in Unity, and reads the data
/// that was installed in the project. The game plays until its standard input is closed.
/// </summary>
internal static class Yard
{
    public static int Play(string project)
    {
        StandIn.Open(project, "Yard");
        Transform wall = Node("Wall", position: new(2, 1, 4), layer: 8);
        wall.localScale = new(2, 4, 0.5f);
        wall.localRotation = Quaternion.AngleAxis(20, Up);
        wall.With<BoxCollider>();
        Transform player = Node("Player", position: new(-12, 1, 8), layer: 9);
        player.gameObject.tag = "Player";
        player.With<CharacterController>();
        player.With<Pacer>();
        AddScenery();
        var settings = new WardenSettings { leastCosine = 0.5f };
        AddGuard("Guard", default, 12, settings);
        StandIn.Start(typeof(Link).Assembly);

        Task<string> input = Task.Run(Console.In.ReadToEnd);
        for (int linkedFrames = 0; !input.IsCompleted && StandIn.Warnings.Count == 0;)
        {
            StandIn.PlayFrame(1 / 60f);
            if (Application.runInBackground && ++linkedFrames == 100)
            {
                AddGuard("Guard(Clone)", new(-3, 0, 0), 9, settings);
            }
            Thread.Sleep(2);
        }
        StandIn.Warnings.ForEach(Console.Error.WriteLine);
        return StandIn.Warnings.Count;
    }

    private static void AddGuard(string name, Vector3 position, float range, WardenSettings settings)
    {
        Transform guard = Node(name, position: position, layer: 10);
        guard.With<CapsuleCollider>().center = Up;
        Warden warden = guard.With<Warden>();
        warden.head = Node("Head", guard, Up * 1.6f);
        (warden.range, warden.settings, warden.seeThrough) = (range, settings, new LayerMask { value = (1 << 9) | (1 << 10) });
    }

    /// <summary>Shapes that stand aside, for the test to cast rays at.</summary>
    private static void AddScenery()
    {
        Transform mirrored = Node("Mirrored", position: new(50, 3, 0));
        mirrored.localScale = new(-2, 1, 2);
        mirrored.With<MeshCollider>().sharedMesh = Quad();
        Transform log = Node("Log", position: new(60, 0, 0));
        log.localScale = new(1, 2, 4);
        log.With<CapsuleCollider>().direction = 2;

        Transform tree = Node("Tree", position: new(7, 7, 7));
        Node("Branch", tree, new(0, 4, 1)).With<SphereCollider>();
        StandIn.MakePrefab(tree.gameObject);
        TerrainData data = TerrainData.Of(5, new(8, 10, 16), (x, z) => x / 10f, (x, z) => x == 1 && z == 2);
        data.treePrototypes = [new TreePrototype { prefab = tree.gameObject }];
        data.treeInstances = [new TreeInstance { position = new(0.5f, 0.2f, 0.125f), widthScale = 2, heightScale = 1.5f, rotation = MathF.PI / 2 }];
        Transform land = Node("Land", position: new(100, 1, 0));
        land.localRotation = Quaternion.AngleAxis(30, Up);
        land.localScale = new(3, 3, 3);
        land.With<TerrainCollider>().terrainData = data;
    }
}
