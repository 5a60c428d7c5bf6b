using UnityEngine;
using static Sightline.Tests.Build;

namespace Sightline.Tests;

internal sealed class VerdictTests : WatcherTest
{
    private const string Flag = ByTag + ", 'verdict': {'members': ['sees']}";

    private double[] LastVerdicts => Floats(OfType("frame")[^1], "verdicts");

    public void AFlagIsSentOnceTheScriptHasHadTimeToLook()
    {
        Guard.sees = true;
        ConnectWith(Flag + ", 'settings': {'interval': 0.2}");
        Check.That(Watcher.Number("delay") == 16 && !Settings.ContainsKey("interval"));
        Play(15);
        Check.That(LastVerdicts.Length == 0);
        Play();
        Check.Near([0, IdOf("Player"), 1], LastVerdicts);
        Guard.gameObject.SetActive(false);
        Play();
        Check.That(LastVerdicts.Length == 0);
    }

    public void AFlagIsNotSentAgainUntilAnotherFrameIsRendered()
    {
        ConnectWith(Flag);
        Play(10);
        Play(1, 0.061f);
        Check.Json("[true, false, false]", OfType("frame").Select(frame => frame.ContainsKey("verdicts")));
    }

    public void AFlagDoesNotTellWhichOfSeveralTargetsIsSeen()
    {
        AddPlayer("Second");
        ConnectWith(Flag);
        Play(10);
        Check.Near([0, IdOf("Player"), 0, 0, IdOf("Second"), 0], LastVerdicts);
        Guard.sees = true;
        Play();
        Check.That(LastVerdicts.Length == 0);
        CheckNote("only \"unseen\" is compared");
    }

    public void AListTellsWhichTargetIsSeenByAnyOfItsParts()
    {
        Transform destroyed = Node("Destroyed");
        Guard.visible.AddRange([destroyed, Node("Hand", AddPlayer("Second"))]);
        UnityEngine.Object.DestroyImmediate(destroyed.gameObject);
        ConnectWith(ByTag + ", 'verdict': {'members': ['visible']}");
        Play(10);
        Check.Near([0, IdOf("Player"), 0, 0, IdOf("Second"), 1], LastVerdicts);
    }

    public void WithoutAFieldThereIsANoteAndNoVerdict()
    {
        Guard.sees = true;
        ConnectWith(ByTag);
        Play(120);
        Check.That(OfType("frame").TrueForAll(frame => !frame.ContainsKey("verdicts")));
        CheckNote("Sightline.Link.Report");
    }

    public void AReportReplacesTheFieldAndIsSentOnce()
    {
        Transform dog = Node("Dog");
        ConnectWith(Flag);
        Play(10);
        Client.Report(Guard, Node("Head", Player), true);
        Client.Report(Guard, Player.gameObject, false);
        Client.Report(Guard, dog, false);
        Client.Report(Guard, null, true);
        Play();
        Check.Near([0, IdOf("Player"), 1, 0, IdOf("Dog"), 0], LastVerdicts);
        Play();
        Check.That(LastVerdicts.Length == 0);
        Sent.Clear();
        Client.Report(Player.With<BoxCollider>(), dog, true);
        Check.That(OfType("note").Single().Text("text")!.StartsWith("BoxCollider: It reports a verdict, but has no rule.", StringComparison.Ordinal));
    }
}
