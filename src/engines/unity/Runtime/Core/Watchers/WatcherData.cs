#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Sightline.Core
{
    /// <summary>The rules that Sightline read from the project's scripts as it installed the package, by class.</summary>
    internal sealed class WatcherData
    {
        private const int Version = 1;
        private const string Remedy = "Install the package again from Sightline.";

        /// <summary>What Unity adds to the name of a copy, and a number that a designer adds.</summary>
        private static readonly Regex CopySuffix = new Regex(@"(\(Clone\)|\(\d+\)|[\s_\d])+$", RegexOptions.RightToLeft);

        private readonly IEngine engine;
        private readonly Notes notes;
        private readonly JsonObject scripts = new JsonObject();
        private readonly HashSet<string> checkedClasses = new HashSet<string>();

        public WatcherData(IEngine engine, Notes notes)
        {
            this.engine = engine;
            this.notes = notes;
            try
            {
                JsonObject json = JsonReader.Parse(engine.ReadWatcherData() ?? "");
                scripts = json.Number("version") == Version ? json.Child("scripts") : throw new FormatException();
                if (scripts.Count == 0)
                {
                    notes.Add("Sightline found no sight script as it installed the package, so there are no watchers. Import a scene with guards, and install again while it is open.");
                }
            }
            catch (FormatException)
            {
                notes.Add("The package's watcher data is missing or damaged, so there are no watchers. " + Remedy);
            }
        }

        /// <summary>The classes by which rules look for their targets.</summary>
        public IEnumerable<string> TargetClasses => scripts.Keys
            .SelectMany(VariantsOf)
            .SelectMany(variant => variant.Items<JsonObject>("sensors"))
            .Select(sensor => sensor.Child("targets"))
            .Where(search => search.Text("by") == "component")
            .SelectMany(search => search.Items<string>("values"));

        public bool HasRule(string className) => scripts.ContainsKey(className);

        /// <summary>The sensors that were read on this very object, or else on one with its name, as a spawned copy has.</summary>
        public List<JsonObject> SensorsOf(string className, object node)
        {
            CheckSources(className);
            List<JsonObject> variants = VariantsOf(className);
            if (variants.Count <= 1)
            {
                return variants.SelectMany(only => only.Items<JsonObject>("sensors")).ToList();
            }
            var names = new List<string>();
            for (object? step = node; step != null; step = engine.ParentOf(step))
            {
                names.Insert(0, engine.NameOf(step));
            }
            string path = engine.LevelName + "/" + string.Join("/", names);
            int Likeness(string other) => other == path ? int.MaxValue : other.Split('/').Skip(1).Select(Stem).Reverse()
                .Zip(names.Select(Stem).Reverse(), (a, b) => a == b)
                .TakeWhile(same => same)
                .Count();
            List<int> scores = variants.ConvertAll(variant => variant.Items<string>("objects").Select(Likeness).DefaultIfEmpty().Max());
            int best = scores.Max();
            JsonObject chosen = variants[scores.IndexOf(best)];
            if (scores.Count(score => score == best) > 1)
            {
                notes.Add($"{className}: Its rule differs from object to object, and \"{Stem(names[names.Count - 1])}\" is not among those that were read. It has the rule of \"{chosen.Items<string>("objects").FirstOrDefault()}\".");
            }
            return chosen.Items<JsonObject>("sensors");
        }

        private static string Stem(string name) => CopySuffix.Replace(name, "");

        /// <summary>CRC-32 without the carriage returns, which version control may add.</summary>
        private static uint Checksum(byte[] content)
        {
            uint crc = uint.MaxValue;
            foreach (byte next in content.Where(letter => letter != '\r'))
            {
                crc ^= next;
                for (int bit = 0; bit < 8; bit++)
                {
                    crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
                }
            }
            return ~crc;
        }

        private List<JsonObject> VariantsOf(string className) => scripts.Child(className).Items<JsonObject>("variants");

        private void CheckSources(string className)
        {
            JsonObject sources = scripts.Child(className).Child("sources");
            foreach (string file in checkedClasses.Add(className) ? sources.Keys : Enumerable.Empty<string>())
            {
                if (engine.ReadProjectFile(file) is byte[] content && Checksum(content) != sources.Number(file))
                {
                    notes.Add($"{className}: {file} has changed since its rule was read. If it now sees in another way, its watchers are wrong. {Remedy}");
                }
            }
        }
    }
}
