using Sightline.Core;
using Sightline.Tests.Game;
using UnityEngine;
using static Sightline.Tests.Build;

namespace Sightline.Tests;

/// <summary>A scene with a guard and a player, for tests that give the guard's rule.</summary>
internal abstract class WatcherTest : LinkTest
{
    protected const string ByTag = "'targets': {'by': 'tag', 'values': ['Player']}";

    protected WatcherTest()
    {
        Guard = Node("Guard").With<Lookout>();
        Player = AddPlayer("Player");
    }

    protected Lookout Guard { get; }
    protected Transform Player { get; }

    /// <summary>The last watcher that was sent during the latest play.</summary>
    protected JsonObject Watcher => OfType("watcher")[^1];
    protected JsonObject Settings => Watcher.Child("settings");

    protected static Transform AddPlayer(string name)
    {
        Transform player = Node(name, layer: 9);
        player.gameObject.tag = "Player";
        player.With<CapsuleCollider>();
        return player;
    }

    /// <summary>Installs one variant with these sensors, and connects.</summary>
    protected void ConnectWith(params string[] sensors)
    {
        InstallData("{'Lookout': {'variants': [{'sensors': [{" + string.Join("}, {", sensors) + "}]}]}}");
        Connect();
    }
}
