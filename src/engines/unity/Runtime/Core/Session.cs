#nullable enable

using System;

namespace Sightline.Core
{
    /// <summary>One connection to Sightline: it greets, obeys, and sends a frame for each physics step.</summary>
    internal sealed class Session : IDisposable
    {
        private const int Protocol = 1;
        private const double SecondsBetweenPausedMessages = 0.25;

        private readonly IEngine engine;
        private readonly IChannel channel;
        private readonly GameClock clock;
        private readonly float tickSeconds;
        private readonly bool ranInBackground;
        private bool isGreeted;
        private LevelStream? level;
        private double? handledEdit;
        private double lastPausedMessage = double.NegativeInfinity;
        private bool hasRenderedSinceTick;

        public Session(IEngine engine, IChannel channel)
        {
            this.engine = engine;
            this.channel = channel;
            clock = new GameClock(engine);
            tickSeconds = engine.TickSeconds;
            ranInBackground = engine.RunsInBackground;
            channel.Send(new JsonObject("hello")
            {
                ["protocol"] = Protocol,
                ["engine"] = engine.Name,
                ["game"] = engine.Game,
                ["tickRate"] = Math.Max(1, Math.Round(1.0 / tickSeconds)),
            });
        }

        public bool HasEnded { get; private set; }

        /// <summary>The message of an error that Sightline has sent.</summary>
        public string? Refusal { get; private set; }

        public void Update(double realSeconds)
        {
            // The channel is asked first, so that an error which came just before it closed is still read.
            HasEnded = !channel.IsOpen;
            while (channel.Receive() is JsonObject message)
            {
                Handle(message);
            }
            hasRenderedSinceTick = true;
            clock.Update();
            // The game's own pause menu stops its physics too, and an edit must not wait for that.
            if (handledEdit != null && engine.TimeScale == 0)
            {
                SendFrame(false);
            }
            if (clock.IsPaused && realSeconds - lastPausedMessage >= SecondsBetweenPausedMessages)
            {
                lastPausedMessage = realSeconds;
                channel.Send(new JsonObject("paused"));
            }
        }

        public void FixedUpdate()
        {
            if (isGreeted)
            {
                SendFrame(hasRenderedSinceTick);
                hasRenderedSinceTick = false;
                clock.Ticked();
            }
        }

        public void Report(object script, object? target, bool seen)
        {
            level?.Watchers.Report(script, target, seen);
        }

        public void Dispose()
        {
            channel.Dispose();
            clock.Resume();
            if (isGreeted)
            {
                engine.RunsInBackground = ranInBackground;
            }
        }

        private void Handle(JsonObject message)
        {
            switch (message.Text("type"))
            {
                case "hello":
                    isGreeted = true;
                    // Otherwise the game would stop whenever the designer works in Sightline's window.
                    engine.RunsInBackground = true;
                    break;
                case "error":
                    Refusal = message.Text("message") ?? "It gave no reason.";
                    break;
                case "pause" when isGreeted && message.Flag("paused"):
                    clock.Pause();
                    break;
                case "pause":
                    clock.Resume();
                    break;
                case "step" when isGreeted:
                    clock.Step();
                    break;
                case "set" when isGreeted:
                    level?.Watchers.Set(message.Number("watcher"), message.Text("setting"), message.Value("value"));
                    handledEdit = message.Number("edit") ?? handledEdit;
                    break;
                default:
                    break;
            }
        }

        /// <param name="scriptsHaveLooked">False if no Update has run since the last frame, so that no verdict is new.</param>
        private void SendFrame(bool scriptsHaveLooked)
        {
            int number = engine.LevelNumber;
            if (level == null || level.Number != number)
            {
                level = new LevelStream(engine, channel, number, tickSeconds);
            }
            JsonObject frame = level.NextFrame(scriptsHaveLooked);
            if (handledEdit != null)
            {
                frame["edit"] = handledEdit;
                handledEdit = null;
            }
            channel.Send(frame);
        }
    }
}
