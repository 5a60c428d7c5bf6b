using Sightline.Tests.Game;
using UnityEngine;
using static Sightline.Tests.Build;
using Object = UnityEngine.Object;

namespace Sightline.Tests;

internal sealed class PartTests : WatcherTest
{
    public void TheGuardsPartsAreFoundByFieldAndByPath()
    {
        Transform body = Node("Body");
        Guard.transform.parent = body;
        Node("Lens", body);
        Transform lens = Node("Lens", body);
        lens.With<BoxCollider>();
        lens.With<BoxCollider>().isTrigger = true;
        Guard.eye = Node("Bone", body);
        Node("Mast", Node("Tower"));
        ConnectWith("'observer': {'up': 1, 'down': ['Lens', 1]}, 'owner': {'up': 1}, "
            + "'guardParts': {'eyeEntity': {'field': ['eye'], 'down': ['Gone']}, 'pivotEntity': {'fromRoots': true, 'down': ['Tower', 'Mast']}}, "
            + "'triggerVolumes': [{'up': 1, 'down': ['Lens', 1], 'component': 'BoxCollider', 'index': 1}]");
        Check.That(Watcher.Number("entity") == IdOf("Lens") && CollidersOf("Lens").Count == 1);
        Check.Near([IdOf("Body"), IdOf("Bone"), IdOf("Mast")], [Settings.Number("owner") ?? -1, Settings.Number("eyeEntity") ?? -1, Settings.Number("pivotEntity") ?? -1]);
        Check.Near([IdOf("Lens (BoxCollider)")], Settings.Items<double>("triggerVolumes"));
        Check.That(Sent.FindLastIndex(message => message.Text("type") == "entity") < Sent.IndexOf(Watcher));
    }

    public void TargetsFollowTheGameAsItSpawnsHidesAndDestroysThem()
    {
        Node("Chest", Player).gameObject.tag = "Player";
        ConnectWith(ByTag + ", 'aimEntities': [{'down': ['Chest']}]");
        Check.Near([IdOf("Player"), IdOf("Chest")], Settings.Items<double>("targets").Concat(Settings.Items<double>("aimEntities")));
        Transform second = AddPlayer("Second");
        Play();
        Check.Near([IdOf("Player"), IdOf("Second")], Settings.Items<double>("targets"));
        CheckNote("The part of \"Second\" that it aims at cannot be found");
        Object.DestroyImmediate(Player.gameObject);
        second.gameObject.SetActive(false);
        Play();
        Check.Json("[]", Settings["targets"]);
    }

    public void EachKindOfSearchFindsItsTargets()
    {
        Guard.eye = Node("Decoy(Clone)");
        Guard.prey = new LayerMask { value = 1 << 9 };
        Guard.gameObject.layer = 9;
        Guard.transform.With<CapsuleCollider>();
        Node("Sword", Player).With<BoxCollider>();
        Player.With<Sentry>();
        Node("Colleague").With<Lookout>();
        ConnectWith(
            "'targets': {'by': 'field', 'values': ['eye']}",
            "'targets': {'by': 'name', 'values': ['Decoy']}",
            "'targets': {'by': 'component', 'values': ['Sentry']}",
            "'targets': {'by': 'component', 'values': ['Sentry'], 'exceptWatchers': true}",
            "'targets': {'by': 'tag', 'values': ['Undefined']}",
            "'targets': {'by': 'mask'}, 'settings': {'method': 'rule'}, 'bindings': {'targetMask': {'members': ['prey'], 'encoding': 'mask'}}");
        List<Core.JsonObject> own = OfType("watcher").FindAll(watcher => watcher.Number("entity") == IdOf("Guard")).ConvertAll(watcher => watcher.Child("settings"));
        string NameOf(double id) => Entities.Keys.Single(name => IdOf(name) == id);
        Check.Json(
            "[['Decoy(Clone)'], ['Decoy(Clone)'], ['Player', 'Colleague'], ['Player'], [], ['Player']]",
            own.Select(settings => settings.Items<double>("targets").Select(NameOf)));
        Check.Near([IdOf("Sword")], own[5].Items<double>("excludedColliders"));
    }

    public void ASpawnedGuardGetsTheVariantOfItsPrefab()
    {
        InstallData("{'Lookout': {'variants': ["
            + "{'objects': ['Yard/Guard (2)'], 'sensors': [{'settings': {'distance': 1}}]},"
            + "{'objects': ['Yard/Guard'], 'sensors': [{'settings': {'distance': 2}}]},"
            + "{'objects': ['Vault/Turrets/Turret_1/Head'], 'sensors': [{'settings': {'distance': 3}}]}]}}");
        Connect();
        Check.That(Settings.Number("distance") == 2);
        Node("Head", Node("Turret(Clone)")).With<Lookout>();
        Play();
        Check.That(Settings.Number("distance") == 3 && Notes.Count == 0);
        Node("Stranger").With<Lookout>();
        Play();
        CheckNote("\"Stranger\" is not among those that were read");
    }

    public void AWatcherIsSwitchedOffWithItsObjectOrItsScript()
    {
        Lookout pooled = Node("Pooled").With<Lookout>();
        pooled.gameObject.SetActive(false);
        ConnectWith(ByTag);
        Check.That(OfType("watcher").Single().Child("settings").Flag("enabled"));
        Guard.gameObject.SetActive(false);
        Play();
        Check.That(!Settings.Flag("enabled"));
        pooled.gameObject.SetActive(true);
        Play();
        Check.That(Watcher.Number("id") == 1 && Settings.Flag("enabled"));
        Object.DestroyImmediate(pooled);
        Object.DestroyImmediate(Guard.gameObject);
        Play();
        Check.Json("{'enabled': false, 'targets': []}", OfType("watcher").Single()["settings"]);
    }

    public void AWatcherWhoseEyeIsReplacedGetsANewId()
    {
        Guard.eye = Node("Left", Guard.transform);
        ConnectWith("'observer': {'field': ['eye']}");
        Guard.eye = Node("Right", Guard.transform);
        Play(10);
        Check.Json("[[0, false], [1, true]]", OfType("watcher").Select(watcher => new[] { watcher["id"], watcher.Child("settings")["enabled"] }));
    }
}
