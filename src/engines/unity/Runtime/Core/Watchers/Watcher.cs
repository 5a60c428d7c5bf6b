#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sightline.Core
{
    /// <summary>One sensor of one script. It reads the script's fields on each tick, and sends its settings when they change.</summary>
    internal sealed class Watcher
    {
        /// <summary>A script that looks in Update can be this far behind the physics, at ten frames a second.</summary>
        private const double FrameSeconds = 0.1;

        /// <summary>A script may fill its fields a little after it has been spawned, so a fault is told only if it lasts.</summary>
        private const int TicksBeforeAFault = 50;

        private readonly WatcherContext context;
        private readonly TargetFinder finder;
        private readonly object script;
        private readonly string name;
        private readonly JsonObject data;
        private readonly List<Binding> bindings;
        private readonly List<(Binding Field, double Value)> assumed;

        /// <summary>Whether a field of the script switches its sight, which it can do only while the script is enabled.</summary>
        private readonly bool hasOwnSwitch;
        private Entity? observer;
        private WatcherParts? sentParts;
        private string sent = "";
        private int checkedAtVersion = -1;
        private bool wasActive;
        private int? failingSince;

        public Watcher(WatcherContext context, TargetFinder finder, object script, string name, JsonObject data)
        {
            this.context = context;
            this.finder = finder;
            this.script = script;
            this.name = name;
            this.data = data;
            JsonObject bound = data.Child("bindings");
            bindings = bound.Keys.Select(setting => new Binding(context, script, setting, bound.Child(setting))).ToList();
            hasOwnSwitch = bound.ContainsKey("enabled") && bound.Child("enabled").Items<string>("members").LastOrDefault() != "enabled";
            assumed = data.Items<JsonObject>("assumed")
                .ConvertAll(field => (new Binding(context, script, field.Text("setting") ?? "", field), field.Number("value") ?? 0));
            data.Items<string>("notes").ForEach(Note);
        }

        /// <summary>Null while Sightline does not know the watcher.</summary>
        public int? Id { get; private set; }
        public bool IsEnabled { get; private set; }
        public List<Entity> Targets { get; private set; } = new List<Entity>();

        /// <summary>How many ticks old the script's verdict may be.</summary>
        public int Delay { get; private set; } = 1;

        public void Set(string? setting, object? value) => bindings.Find(binding => binding.Setting == setting)?.Write(value);

        /// <param name="reported">The nodes for which the script reports its verdicts itself.</param>
        public void Update(int tick, ICollection<object> reported, bool hasNewReported)
        {
            bool isActive = context.Engine.NodeOf(script) is object node && context.Engine.IsActive(node)
                && (!hasOwnSwitch || context.Engine.IsEnabled(script));
            bool hasChanged = isActive != wasActive || hasNewReported;
            if (checkedAtVersion != context.Entities.Version)
            {
                hasChanged |= sentParts?.AreCurrent(finder, reported) != true;
                checkedAtVersion = context.Entities.Version;
            }
            wasActive = isActive;
            foreach (Binding binding in bindings)
            {
                hasChanged |= binding.Read();
            }
            if (!hasChanged && (tick + (Id ?? 0)) % EntityTable.TicksBetweenChecks != 0)
            {
                return;
            }
            string? fault = Send(isActive, reported);
            context.Entities.Flush();
            failingSince = fault == null || !isActive ? null : failingSince ?? (int?)tick;
            if (fault != null)
            {
                sentParts = null;
                Retire();
            }
            if (tick - failingSince >= TicksBeforeAFault)
            {
                Note($"It is not shown as a watcher where {fault}. If the script or its prefab has changed, install the package again from Sightline.");
            }
            CheckAssumptions();
        }

        /// <summary>The protocol removes a watcher only with its entity, so one whose entity stays is switched off.</summary>
        public void Retire()
        {
            if (Id != null && observer?.IsRemoved == false)
            {
                JsonObject message = JsonReader.Parse(sent);
                JsonObject settings = message.Child("settings");
                foreach (string key in new[] { "owner", "eyeEntity", "pivotEntity", "triggerVolumes", "aimEntities", "excludedColliders" })
                {
                    settings.Remove(key);
                }
                settings["enabled"] = false;
                settings["targets"] = new List<int>();
                message.Remove("properties");
                context.Channel.Send(message);
            }
            Id = null;
            observer = null;
            IsEnabled = false;
        }

        /// <summary>Sends the watcher if it has changed. Returns what keeps it from being sent, if anything.</summary>
        private string? Send(bool isActive, ICollection<object> reported)
        {
            if (bindings.Find(binding => binding.Value == null) is Binding unread)
            {
                return $"\"{unread.Name}\" cannot be read";
            }
            var settings = new JsonObject();
            foreach (KeyValuePair<string, object?> setting in data.Child("settings"))
            {
                settings[setting.Key] = setting.Value;
            }
            bindings.ForEach(binding => settings[binding.Setting] = binding.Value);
            settings["enabled"] = isActive && !(settings.Value("enabled") is false);
            var parts = new WatcherParts(context, script, data, settings);
            if (!(parts.AddGuard() is Entity entity))
            {
                return "its eye, its pivot or a trigger of its rule cannot be found";
            }
            Targets = parts.AddTargets(finder, reported, Note);
            sentParts = parts;
            double interval = settings.Number("interval") ?? 0;
            Delay = 1 + (int)Math.Ceiling(Math.Min(1e6, (interval + FrameSeconds) / context.TickSeconds) - 1e-3);
            settings.Remove("interval");
            if (entity != observer)
            {
                Retire();
                Id = context.NextWatcherId++;
                observer = entity;
            }
            IsEnabled = settings.Flag("enabled");
            var properties = new JsonObject();
            foreach (Binding binding in bindings.Where(binding => binding.IsTunable && settings.ContainsKey(binding.Setting)))
            {
                properties[binding.Setting] = binding.Describe();
            }
            var message = new JsonObject("watcher")
            {
                ["id"] = Id,
                ["entity"] = entity.Id,
                ["name"] = name,
                ["settings"] = settings,
                ["properties"] = properties,
                ["delay"] = Delay,
            };
            string text = JsonWriter.Write(message);
            if (text != sent)
            {
                sent = text;
                context.Entities.Flush();
                context.Channel.Send(message);
            }
            return null;
        }

        private void CheckAssumptions()
        {
            foreach ((Binding field, double value) in assumed)
            {
                if (field.Read() && field.Value is double now && Math.Abs(now - value) > 1e-4 * Math.Max(1, Math.Abs(value)))
                {
                    string read = Numbers.Shortest(value).ToString(CultureInfo.InvariantCulture);
                    Note($"Its \"{field.Setting}\" was worked out for a \"{field.Name}\" of {read}. The game has had another value, so the setting may be wrong.");
                }
            }
        }

        private void Note(string text) => context.Notes.Add(script.GetType().Name + ": " + text);
    }
}
