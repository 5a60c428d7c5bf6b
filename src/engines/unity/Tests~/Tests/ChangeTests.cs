using Sightline.Core;
using UnityEngine;
using UnityEngine.SceneManagement;
using static Sightline.Tests.Build;
using Object = UnityEngine.Object;
using Quaternion = UnityEngine.Quaternion;

namespace Sightline.Tests;

internal sealed class ChangeTests : LinkTest
{
    public void OnlyWhatHasMovedIsSentAndTurningResendsNoShape()
    {
        Transform door = Node("Door");
        door.localScale = new(0.1f, 2, 7);
        Node("Leaf", door, new(0, 0, 1)).With<BoxCollider>();
        Node("Wall").With<BoxCollider>();
        Node("Decoration");
        Connect();
        Check.Json("['Door', 'Leaf', 'Wall']", Entities.Keys);
        Play();
        Check.Json("[{'type': 'frame', 'tick': 1}]", Sent);
        for (int angle = 1; angle <= 90; angle++)
        {
            door.localRotation = Quaternion.AngleAxis(angle, Up);
            Play();
            Check.That(Sent.Count == 1);
        }
        double[] poses = Floats(Sent[0], "poses");
        Check.That(poses.Length == 16);
        Check.Near([IdOf("Leaf"), 7, 0, 0], poses[8..12]);
    }

    public void ACollidersSwitchAndItsObjectsAreSentOnTheNextTick()
    {
        Transform room = Node("Room");
        BoxCollider wall = Node("Wall", room).With<BoxCollider>();
        BoxCollider pooled = Node("Pooled").With<BoxCollider>();
        pooled.gameObject.SetActive(false);
        Connect();
        Check.That(!Entities.ContainsKey("Pooled"));
        wall.enabled = false;
        pooled.gameObject.SetActive(true);
        Play();
        Check.That(CollidersOf("Wall").Count == 0 && CollidersOf("Pooled").Count == 1);
        wall.enabled = true;
        Play();
        Check.That(CollidersOf("Wall").Count == 1);
        room.gameObject.SetActive(false);
        Play();
        Check.That(CollidersOf("Wall").Count == 0);
    }

    public void WhatIsSpawnedOrDestroyedIsSentOnTheNextTick()
    {
        Transform room = Node("Room");
        BoxCollider wall = room.With<BoxCollider>();
        Connect();
        Transform crate = Node("Crate", room);
        Node("Lid", crate).With<BoxCollider>();
        Node("Bullet").With<SphereCollider>();
        Play();
        Check.Json("['Crate', 'Lid', 'Bullet']", OfType("entity").Select(entity => entity["name"]));
        Object.DestroyImmediate(crate.gameObject);
        Object.DestroyImmediate(wall);
        Play();
        Check.Near([IdOf("Crate"), IdOf("Lid")], OfType("remove").Single().Items<double>("ids"));
        Check.That(CollidersOf("Room").Count == 0);
        room.With<SphereCollider>();
        Play(50);
        Check.That(CollidersOf("Room (SphereCollider)").Count == 1);
    }

    public void AnObjectThatGetsAnotherParentIsMadeAnew()
    {
        Transform lift = Node("Lift", position: Up);
        Transform player = Node("Player");
        player.With<CapsuleCollider>();
        Connect();
        double before = IdOf("Player");
        player.parent = lift;
        Play();
        Check.Near([before], OfType("remove").Single().Items<double>("ids"));
        Check.That(IdOf("Player") != before && Entities["Player"].Number("parent") == IdOf("Lift") && CollidersOf("Player").Count == 1);
    }

    public void ATriggerBesideASolidColliderIsAChild()
    {
        Transform guard = Node("Guard", layer: 10);
        guard.With<SphereCollider>().isTrigger = true;
        guard.With<CapsuleCollider>();
        Connect();
        JsonObject trigger = Entities["Guard (SphereCollider)"];
        Check.That(trigger.Flag("trigger") && trigger.Number("parent") == IdOf("Guard") && trigger.Number("layers") == 1024);
        Check.That(!Entities["Guard"].Flag("trigger") && ShapeOf(CollidersOf("Guard")[0]).Text("kind") == "capsule");
    }

    public void AResizedColliderIsFollowedButOneThatPulsesIsThrottled()
    {
        SphereCollider coin = Node("Coin").With<SphereCollider>();
        Connect();
        coin.radius = 2;
        coin.gameObject.layer = 8;
        Play(10);
        Check.That(ShapeOf(CollidersOf("Coin")[0]).Number("radius") == 2 && Entities["Coin"].Number("layers") == 256);
        int changes = 0;
        for (int i = 1; i <= 1000; i++)
        {
            coin.transform.localScale = Vector3.one * (1 + (i / 100f));
            Play();
            changes += OfType("entity").Count;
        }
        Check.That(changes is > 100 and < 150);
        CheckNote("keeps changing");
        Play(25);
        Check.That(ShapeOf(CollidersOf("Coin")[0]).Number("radius") == 22);
    }

    public void APoseThatIsNotANumberIsNotSent()
    {
        Transform ball = Node("Ball");
        ball.With<SphereCollider>();
        Connect();
        ball.localPosition = new(float.NaN, 0, 0);
        Play();
        Check.Json("[{'type': 'frame', 'tick': 1}]", Sent);
    }

    public void LoadingASceneAgainStartsALevelWithWhatWasKept()
    {
        Node("Wall").With<BoxCollider>();
        Object.DontDestroyOnLoad(Node("Player").With<CapsuleCollider>().gameObject);
        Connect();
        Check.That(OfType("level").Single().Items<string>("layers")[8] == "Wall");
        SceneManager.LoadScene("Yard");
        Shapes.Clear();
        Play();
        Check.Json("['level', 'shape', 'entity', 'frame']", Sent.Select(message => message["type"]));
        Check.That(Sent[0].Text("name") == "Yard" && Sent[2].Text("name") == "Player");
    }
}
