using Sightline.Core;
using UnityEngine;

namespace Sightline.Tests;

internal sealed class SessionTests : LinkTest
{
    public void NothingFollowsTheHelloUntilItIsAnswered()
    {
        Send("{'type': 'pause', 'paused': true}");
        Play(5);
        Check.Json("[{'type': 'hello', 'protocol': 1, 'engine': 'Unity stand-in', 'game': 'Heist', 'tickRate': 50}]", Sent);
        Check.That(Time.timeScale == 1 && !Application.runInBackground);
    }

    public void EachStepIsOneTickHoweverLongAFrameTakes()
    {
        Connect();
        Send("{'type': 'pause', 'paused': true}");
        Play();
        Play(20, 0.1f);
        Check.That(OfType("frame").Count == 0 && OfType("paused").Count >= 4);
        Send("{'type': 'step'}");
        Send("{'type': 'step'}");
        Play(20, 0.1f);
        Check.That(OfType("frame").Count == 2 && Time.timeScale == 0);
        Send("{'type': 'step'}");
        Play(20, 0.001f);
        Check.That(OfType("frame").Count == 1);
    }

    public void TheGameGetsItsOwnSettingsBackWhenTheConnectionCloses()
    {
        Time.timeScale = 1.5f;
        Connect();
        Check.That(Application.runInBackground);
        Send("{'type': 'step'}");
        Play();
        Disconnect();
        Play();
        Check.That(Time.timeScale == 1.5f && Time.captureDeltaTime == 0 && !Application.runInBackground);
    }

    public void AScaleThatTheGameSetsDuringAPauseWaitsForItsEnd()
    {
        Connect();
        Send("{'type': 'pause', 'paused': true}");
        Play();
        Time.timeScale = 0.5f;
        Play();
        Check.That(Time.timeScale == 0);
        Send("{'type': 'pause', 'paused': false}");
        Play();
        Check.That(Time.timeScale == 0.5f);
    }

    public void APausedGameAnswersAnEditWithOneFrameEvenForAnUnknownWatcher()
    {
        Connect();
        Send("{'type': 'pause', 'paused': true}");
        Play();
        Send("{'type': 'set', 'edit': 7, 'watcher': 99, 'setting': 'distance', 'value': 3}");
        Send("{'type': 'something new'}");
        Play(5);
        Check.Json("[{'type': 'frame', 'tick': 2, 'edit': 7}]", OfType("frame"));
    }

    public void AnErrorIsShownOnceAndEndsTheLink()
    {
        Connect();
        Send("{'type': 'error', 'message': 'Too old.'}");
        Disconnect();
        Play(5, mayWarn: true);
        Check.That(StandIn.Warnings.Single().Contains("Too old.", StringComparison.Ordinal) && !IsOpen);
    }

    public void AFaultOfTheLinkIsShownOnceAndLetsTheGamePlayOn()
    {
        Directory.Delete(Path.Combine(StandIn.Project, "Packages"), true);
        Send("{'type': 'hello'}");
        Send("{'type': 'step'}");
        Play(5, mayWarn: true);
        Check.That(StandIn.Warnings.Count == 1 && !IsOpen && Time.timeScale == 1);
    }

    public void AnotherPhysicsStepGetsANote()
    {
        Connect();
        Time.fixedDeltaTime = 0.01f;
        Play(3);
        CheckNote("Time.fixedDeltaTime");
    }

    public static void AReleaseBuildStartsNothing()
    {
        StandIn.IsRelease = true;
        int objects = StandIn.Objects.Count;
        StandIn.Start(typeof(Link).Assembly);
        Check.That(StandIn.Objects.Count == objects && Link.Report(StandIn.Objects[0].transform, null, true));
    }

    public static void ThePortComesFromTheEnvironment()
    {
        string?[] values = [null, "", " 5000 ", "0", "65536", "localhost:1"];
        Check.Json("[24816, 24816, 5000, null, null, null]", values.Select(LinkClient.PortFrom));
    }
}
