using Sightline.Core;
using UnityEngine;

namespace Sightline.Tests;

/// <summary>Plays the package in the stand-in for Unity, and takes Sightline's place at the other end.</summary>
internal abstract class LinkTest : IDisposable
{
    private readonly DirectoryInfo project = Directory.CreateTempSubdirectory("sightline");
    private readonly FakeSightline sightline = new();

    protected LinkTest()
    {
        StandIn.Open(project.FullName, "Yard");
        project.CreateSubdirectory("Assets");
        project.CreateSubdirectory("Packages/link/Resources");
        InstallData("{'Nobody': {}}");
        var host = new GameObject("Host");
        UnityEngine.Object.DontDestroyOnLoad(host);
        Client = new LinkClient(new UnityAdapter(host), sightline);
        host.AddComponent<LinkBehaviour>().Client = Client;
    }

    protected LinkClient Client { get; }

    /// <summary>What the game has sent during the latest <see cref="Play"/>.</summary>
    protected List<JsonObject> Sent => sightline.Received;

    /// <summary>The latest message of each entity, by its name.</summary>
    protected Dictionary<string, JsonObject> Entities { get; } = [];
    protected Dictionary<double, JsonObject> Shapes { get; } = [];
    protected List<string> Notes { get; } = [];
    protected bool IsOpen => sightline.IsOpen;

    public void Dispose() => project.Delete(true);

    protected static double[] Floats(JsonObject message, string key) => Convert.FromBase64String(message.Text(key) ?? "")
        .Chunk(4)
        .Select(bytes => (double)BitConverter.ToSingle(bytes))
        .ToArray();

    protected void WriteFile(string path, string text) => File.WriteAllText(Path.Combine(project.FullName, path), text);

    protected void InstallData(string scripts) =>
        WriteFile("Packages/link/Resources/SightlineWatchers.json", ("{'version': 1, 'scripts': " + scripts + "}").Replace('\'', '"'));

    /// <summary>Greets the game, and plays until it has sent its level.</summary>
    protected void Connect()
    {
        Send("{'type': 'hello', 'protocol': 1}");
        Play(2);
    }

    protected void Send(string json) => sightline.ToGame.Enqueue(JsonReader.Parse(json.Replace('\'', '"')));

    protected void Disconnect() => sightline.Close();

    protected void Play(int frames = 1, float seconds = 0.02f, bool mayWarn = false)
    {
        Sent.Clear();
        for (int i = 0; i < frames; i++)
        {
            StandIn.PlayFrame(seconds);
        }
        Check.That(mayWarn || StandIn.Warnings.Count == 0, "there is no warning, such as " + StandIn.Warnings.FirstOrDefault());
        OfType("entity").ForEach(entity => Entities[entity.Text("name")!] = entity);
        OfType("shape").ForEach(shape => Shapes.Add(shape.Number("id")!.Value, shape));
        Notes.AddRange(OfType("note").Select(note => note.Text("text")!));
    }

    protected List<JsonObject> OfType(string type) => Sent.FindAll(message => message.Text("type") == type);

    protected double IdOf(string name) => Entities[name].Number("id")!.Value;

    protected List<JsonObject> CollidersOf(string name) => Entities[name].Items<JsonObject>("colliders");

    protected JsonObject ShapeOf(JsonObject collider) => Shapes[collider.Number("shape")!.Value];

    protected void CheckNote(string part) =>
        Check.That(Notes.Count(note => note.Contains(part, StringComparison.Ordinal)) == 1, $"one note has \"{part}\" among: {string.Join(" | ", Notes)}");

    private sealed class FakeSightline : IConnector, IChannel
    {
        private bool isTaken;

        public List<JsonObject> Received { get; } = [];
        public Queue<JsonObject> ToGame { get; } = new();
        public bool IsOpen { get; private set; } = true;

        public IChannel? TakeConnection()
        {
            IChannel? channel = isTaken ? null : this;
            isTaken = true;
            return channel;
        }

        public void Send(JsonObject message) => Received.Add(JsonReader.Parse(JsonWriter.Write(message)));

        public JsonObject? Receive() => ToGame.TryDequeue(out JsonObject? message) ? message : null;

        public void Close() => IsOpen = false;

        public void Dispose() => Close();
    }
}
