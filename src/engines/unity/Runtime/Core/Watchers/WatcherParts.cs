#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>Fills in those of a watcher's settings that name entities: the parts of its guard, and of its targets.</summary>
    internal sealed class WatcherParts
    {
        private readonly WatcherContext context;
        private readonly object script;
        private readonly JsonObject data;
        private readonly JsonObject settings;
        private readonly List<Entity> named = new List<Entity>();
        private Entity? owner;
        private int mask;
        private List<Entity> targets = new List<Entity>();

        public WatcherParts(WatcherContext context, object script, JsonObject data, JsonObject settings)
        {
            this.context = context;
            this.script = script;
            this.data = data;
            this.settings = settings;
        }

        /// <summary>Returns the entity that the watcher is on, or null if a part that the rule needs is missing.</summary>
        public Entity? AddGuard()
        {
            if (!(Find(script, data.Child("observer")) is Entity observer))
            {
                return null;
            }
            // A guard that was read under a vehicle, say, may be spawned without it.
            owner = Find(script, data.Child("owner")) is Entity body && observer.IsWithin(body) ? body : observer;
            if (owner != observer)
            {
                settings["owner"] = owner.Id;
            }
            Entity eye = observer;
            JsonObject parts = data.Child("guardParts");
            foreach (string key in parts.Keys)
            {
                if (!(Find(script, parts.Child(key)) is Entity part))
                {
                    return null;
                }
                settings[key] = part.Id;
                eye = key == "eyeEntity" ? part : eye;
            }
            List<Entity?> volumes = data.Items<JsonObject>("triggerVolumes").ConvertAll(volume => Find(script, volume));
            AddIds("triggerVolumes", volumes);
            WriteVectors(eye);
            return volumes.Contains(null) ? null : observer;
        }

        /// <summary>Call it after <see cref="AddGuard"/>.</summary>
        public List<Entity> AddTargets(TargetFinder finder, IEnumerable<object> reported, Action<string> note)
        {
            mask = (int)Convert.ToInt64(settings.Value("targetMask") ?? 0, CultureInfo.InvariantCulture);
            settings.Remove("targetMask");
            targets = FindTargets(finder, reported);
            targets.ForEach(target => target.IsDynamic = true);
            settings["targets"] = targets.ConvertAll(target => target.Id);

            List<JsonObject> aims = data.Items<JsonObject>("aimEntities");
            List<Entity?> aimed = targets.ConvertAll(target => aims.Select(aim => Find(target.Node, aim)).FirstOrDefault(part => part != null));
            AddIds("aimEntities", aimed);
            if (aims.Count > 0 && aimed.Contains(null))
            {
                note($"The part of \"{targets[aimed.IndexOf(null)].Name}\" that it aims at cannot be found, so it aims at the whole.");
            }

            IEnumerable<Entity?> excluded = data.Items<JsonObject>("excludedColliders")
                .SelectMany(collider => targets.Select(target => Find(target.Node, collider)));
            if (data.Child("targets").Text("by") == "mask" && settings.Text("method") == "rule")
            {
                // A listed target counts with all its colliders, but the game takes only those on its mask.
                excluded = finder.CollidersWithin(targets).Where(collider => ((mask >> collider.Layer) & 1) == 0);
            }
            AddIds("excludedColliders", excluded);
            return targets;
        }

        /// <summary>Whether the settings still name the right entities. This is much quicker than filling them in again.</summary>
        public bool AreCurrent(TargetFinder finder, IEnumerable<object> reported) =>
            !named.Exists(entity => entity.IsRemoved) && FindTargets(finder, reported).SequenceEqual(targets);

        private List<Entity> FindTargets(TargetFinder finder, IEnumerable<object> reported) =>
            finder.Find(data.Child("targets"), script, owner!, mask, settings.Flag("triggers"), reported);

        private Entity? Find(object from, JsonObject locator)
        {
            Entity? entity = locator.ContainsKey("component")
                ? context.Locator.Component(from, locator) is object collider ? context.Colliders.EntityOf(collider) : null
                : context.Locator.Node(from, locator) is object node ? context.Entities.Of(node) : null;
            if (entity != null)
            {
                entity.IsDynamic = true;
                named.Add(entity);
            }
            return entity;
        }

        private void AddIds(string key, IEnumerable<Entity?> entities)
        {
            List<int> ids = entities.OfType<Entity>().Select(entity => entity.Id).Distinct().ToList();
            if (ids.Count > 0)
            {
                settings[key] = ids;
            }
        }

        /// <summary>An entity of the protocol has no scale, so an offset that scales with the eye's object is scaled here.</summary>
        private void WriteVectors(Entity eye)
        {
            List<double> given = settings.Items<double>("eyeOffset");
            if (given.Count == 3)
            {
                settings["eyeOffset"] = new Vector((float)given[0], (float)given[1], (float)given[2]);
            }
            if (settings.Value("eyeOffset") is Vector offset && (settings.Text("eyeSpace") ?? "local") == "local")
            {
                settings["eyeOffset"] = eye.Scale.Apply(offset);
            }
            foreach (string key in settings.Keys.ToList())
            {
                if (settings[key] is Vector vector)
                {
                    settings[key] = new[] { Math.Round(vector.X, 4), Math.Round(vector.Y, 4), Math.Round(vector.Z, 4) };
                }
            }
        }
    }
}
