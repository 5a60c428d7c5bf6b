using UnityEngine;
using static Sightline.Tests.Build;

namespace Sightline.Tests;

internal sealed class BindingTests : WatcherTest
{
    private const string Tunable = "'tunable': true";

    public void EachCurveConvertsInBothDirections()
    {
        (string Curve, double Field, double Setting)[] cases =
            [("linear", 30, 65), ("sqrt", 144, 29), ("acos", 0.5, 125), ("square", 3, 23), ("reciprocal", 4, 5.5)];
        foreach ((string curve, double field, double setting) in cases)
        {
            var conversion = new Core.Conversion(new Core.JsonObject { ["curve"] = curve, ["scale"] = 2.0, ["offset"] = 5.0 });
            Check.Near([setting, field], [conversion.ToSetting(field), conversion.ToField(setting)]);
        }
        ConnectWith("'bindings': {'angle': {'members': ['fov'], 'name': 'fov', 'conversion': {'scale': 2}, 'max': 360, " + Tunable + "}}");
        Check.Json("{'angle': {'name': 'fov', 'value': 30}}", Watcher["properties"]);
        Set("angle", "1000");
        Check.That(Guard.angle == 180 && Settings.Number("angle") == 360);
        Check.That(Sent.IndexOf(Watcher) < Sent.FindIndex(message => message.Number("edit") == 1));
    }

    public void FieldsAreReachedInStructsArraysBaseClassesAndOtherComponents()
    {
        SphereCollider sphere = Node("Senses", Guard.transform).With<SphereCollider>();
        ConnectWith("'bindings': {"
            + "'distance': {'members': ['senses', 'range'], " + Tunable + "},"
            + "'nearRadius': {'members': ['moods', '1', 'range'], " + Tunable + "},"
            + "'halfHeight': {'members': ['secret'], " + Tunable + "},"
            + "'rayLength': {'members': ['reach'], " + Tunable + "},"
            + "'rayRadius': {'on': {'down': ['Senses'], 'component': 'SphereCollider'}, 'members': ['radius'], " + Tunable + "}}");
        Set("distance", "7");
        Set("nearRadius", "2");
        Set("halfHeight", "1.5");
        Set("rayRadius", "3");
        Set("rayLength", "12.7");
        Check.Near([7, 2, 1.5, 3, 13], [Guard.senses.range, Guard.moods[1].range, Guard.Secret, sphere.radius, Guard.reach]);
        Check.That(Settings.Number("rayLength") == 13);
    }

    public void MasksAndFlagsAreSet()
    {
        ConnectWith("'bindings': {"
            + "'blockMask': {'members': ['prey'], 'encoding': 'invertedMask', " + Tunable + "},"
            + "'enabled': {'members': ['isAwake'], 'encoding': 'flag', " + Tunable + "}}");
        Set("blockMask", "4294967040");
        Check.That(Guard.prey.value == 255 && Settings.Number("blockMask") == -256);
        Set("enabled", "false");
        Check.That(!Guard.isAwake && !Settings.Flag("enabled"));
        Set("enabled", "true");
        Guard.enabled = false;
        Play();
        Check.That(Guard.isAwake && !Settings.Flag("enabled"));
    }

    public void OnlyATunableFieldIsSetAndOnlyToAValueThatItCanHold()
    {
        ConnectWith("'bindings': {'angle': {'members': ['angle']}, 'distance': {'members': ['reach'], " + Tunable + "}}");
        Check.Json("['distance']", Watcher.Child("properties").Keys);
        Set("angle", "10");
        Set("reach", "3");
        Set("distance", "'3'");
        Set("distance", "true");
        Set("distance", "1e30");
        Check.That(Guard.angle == 30 && Guard.reach == 10 && OfType("watcher").Count == 0);
    }

    public void TheGamesOwnChangeIsSentOnTheNextTickUnderTheSavedFieldsName()
    {
        ConnectWith("'bindings': {'distance': {'members': ['angle'], 'conversion': {'curve': 'sqrt'}, 'copyOf': {'name': 'range'}, " + Tunable + "}}");
        Play(30);
        Check.That(OfType("watcher").Count == 0);
        Guard.angle = 81;
        Play();
        Check.Json("{'distance': {'name': 'range', 'value': 9}}", Watcher["properties"]);
    }

    public void ALocalEyeOffsetTakesItsObjectsScale()
    {
        Guard.transform.localScale = new(1, 2, 3);
        Guard.shift = Vector3.one;
        ConnectWith(
            "'bindings': {'eyeOffset': {'members': ['shift'], 'encoding': 'vector'}}",
            "'settings': {'eyeOffset': [0, 1.5, 0]}",
            "'settings': {'eyeSpace': 'world'}, 'bindings': {'eyeOffset': {'members': ['reach'], 'encoding': 'height'}}");
        Check.Json("[[1, 2, 3], [0, 3, 0], [0, 10, 0]]", OfType("watcher").Select(watcher => watcher.Child("settings")["eyeOffset"]));
    }

    public void AMissingFieldGivesANoteAndNoWatcher()
    {
        ConnectWith("'bindings': {'distance': {'members': ['gone']}}");
        Check.That(OfType("watcher").Count == 0);
        Play(70);
        CheckNote("Lookout: It is not shown as a watcher where \"gone\" cannot be read");
    }

    public void AFieldThatWasAssumedAndAScriptThatWasEditedGetNotes()
    {
        WriteFile("Assets/Same.cs", "1234\r56789");
        WriteFile("Assets/Edited.cs", "123456780");
        InstallData("{'Lookout': {'sources': {'Assets/Same.cs': 3421780262, 'Assets/Edited.cs': 3421780262}, "
            + "'variants': [{'sensors': [{'assumed': [{'members': ['reach'], 'value': 10, 'setting': 'distance'}]}]}]}}");
        Connect();
        CheckNote("has changed since its rule was read");
        Check.That(Notes.Single().Contains("Edited.cs", StringComparison.Ordinal));
        Guard.reach = 5;
        Play(10);
        CheckNote("was worked out for a \"reach\" of 10");
    }

    public void DamagedDataGivesANoteAndStillALevel()
    {
        InstallData("{");
        Connect();
        CheckNote("missing or damaged");
        Check.That(Entities.ContainsKey("Player"));
    }

    private void Set(string setting, string value)
    {
        Send($"{{'type': 'set', 'edit': 1, 'watcher': 0, 'setting': '{setting}', 'value': {value}}}");
        Play(2);
    }
}
