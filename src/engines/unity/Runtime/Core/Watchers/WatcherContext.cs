#nullable enable

namespace Sightline.Core
{
    /// <summary>What all the watchers of a level share.</summary>
    internal sealed class WatcherContext
    {
        public WatcherContext(IEngine engine, IChannel channel, Notes notes, EntityTable entities, ColliderTracker colliders, float tickSeconds)
        {
            Engine = engine;
            Channel = channel;
            Notes = notes;
            Entities = entities;
            Colliders = colliders;
            TickSeconds = tickSeconds;
            Members = new MemberAccess(engine);
            Locator = new Locator(engine, Members);
        }

        public IEngine Engine { get; }
        public IChannel Channel { get; }
        public Notes Notes { get; }
        public EntityTable Entities { get; }
        public ColliderTracker Colliders { get; }
        public float TickSeconds { get; }
        public MemberAccess Members { get; }
        public Locator Locator { get; }
        public int NextWatcherId { get; set; }
    }
}
