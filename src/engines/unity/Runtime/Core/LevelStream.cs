#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>What is sent of one level. A new one starts from nothing, as Sightline's recording does.</summary>
    internal sealed class LevelStream
    {
        private readonly IEngine engine;
        private readonly float tickSeconds;
        private readonly Notes notes;
        private readonly ComponentScanner scanner;
        private readonly EntityTable entities;
        private readonly ColliderTracker colliders;
        private readonly List<float> poses = new List<float>();
        private readonly List<float> verdicts = new List<float>();
        private int tick;

        public LevelStream(IEngine engine, IChannel channel, int number, float tickSeconds)
        {
            this.engine = engine;
            this.tickSeconds = tickSeconds;
            Number = number;
            channel.Send(new JsonObject("level")
            {
                ["name"] = engine.LevelName,
                ["layers"] = Enumerable.Range(0, 32).Select(engine.LayerName).ToList(),
            });
            notes = new Notes(channel);
            scanner = new ComponentScanner(engine);
            entities = new EntityTable(engine, channel);
            colliders = new ColliderTracker(engine, entities, new ShapeTable(engine, channel, notes), notes);
            Watchers = new WatcherList(new WatcherContext(engine, channel, notes, entities, colliders, tickSeconds));
        }

        public int Number { get; }
        public WatcherList Watchers { get; }

        /// <summary>Sends all that has changed since the last frame, and returns the frame that ends this tick.</summary>
        public JsonObject NextFrame(bool scriptsHaveLooked)
        {
            if (Math.Abs(engine.TickSeconds - tickSeconds) > 0.01 * tickSeconds)
            {
                notes.Add("The game has changed Time.fixedDeltaTime. Each tick is still one physics step, so the recording's seconds are not the game's.");
            }
            poses.Clear();
            verdicts.Clear();
            entities.Update(tick, poses);
            foreach (object component in scanner.Scan(tick))
            {
                colliders.Offer(component);
                Watchers.Offer(component);
            }
            colliders.Update(tick);
            entities.Flush();
            Watchers.Update(tick, scriptsHaveLooked, verdicts);
            var frame = new JsonObject("frame") { ["tick"] = tick++ };
            if (poses.Count > 0)
            {
                frame["poses"] = poses.ToArray();
            }
            if (verdicts.Count > 0)
            {
                frame["verdicts"] = verdicts.ToArray();
            }
            return frame;
        }
    }
}
