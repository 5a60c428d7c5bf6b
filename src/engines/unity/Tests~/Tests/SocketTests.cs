using System.Net;
using System.Net.Sockets;
using System.Text;
using Sightline.Core;

namespace Sightline.Tests;

internal sealed class SocketTests : LinkTest
{
    public static void ItConnectsOnceSomeoneListensAndAgainAfterThat()
    {
        // A port that is bound but not listened on refuses connections, and no other program can take it.
        using Socket server = Bind();
        using SocketConnector connector = ConnectorTo(server);
        Thread.Sleep(50);
        Check.That(connector.TakeConnection() == null);
        server.Listen();
        for (int round = 0; round < 2; round++)
        {
            using var peer = new NetworkStream(server.Accept(), true);
            IChannel channel = Await(connector.TakeConnection);
            channel.Send(new JsonObject("note") { ["text"] = "Wächter\n" });
            using var reader = new StreamReader(peer);
            Check.That(reader.ReadLine() == "{\"type\":\"note\",\"text\":\"W\\u00e4chter\\u000a\"}");
            peer.Write(Encoding.UTF8.GetBytes("{\"type\": \"hello\"}\n{\"message\": \"警"));
            peer.Write(Encoding.UTF8.GetBytes("備\"}\r\n"));
            peer.Close();
            Check.That(Await(channel.Receive).Text("type") == "hello" && Await(channel.Receive).Text("message") == "警備");
            Await(() => channel.IsOpen ? null : channel);
        }
    }

    public static void AListenerThatReadsNothingHoldsUpNoFrameAndIsDropped()
    {
        using Socket server = Bind();
        server.Listen();
        using SocketConnector connector = ConnectorTo(server);
        using Socket peer = server.Accept();
        IChannel channel = Await(connector.TakeConnection);
        float[] poses = new float[100_000];
        for (int tick = 0; tick < 10_000; tick++)
        {
            channel.Send(new JsonObject("frame") { ["poses"] = poses });
        }
        Check.That(!channel.IsOpen);
    }

    public static void AnotherProgramsAnswerIsAnError()
    {
        using Socket server = Bind();
        server.Listen();
        using SocketConnector connector = ConnectorTo(server);
        using Socket peer = server.Accept();
        peer.Send("HTTP/1.1 400 Bad Request\r\n"u8);
        Check.That(Await(Await(connector.TakeConnection).Receive).Text("type") == "error");
    }

    public static void JsonIsReadBackAsItWasWrittenAndNonsenseIsRefused()
    {
        JsonObject json = JsonReader.Parse(""" { "a": [1, -2.5e-3, true, null, {}], "b\t": "\u00e9\"\\\/" } """);
        Check.That(JsonWriter.Write(json) == """{"a":[1,-0.0025,true,null,{}],"b\u0009":"\u00e9\u0022\u005c/"}""");
        string[] nonsense = ["", "[]", "{", "{} x", "{\"a\":}", "{\"a\":1,}", "{\"a\":1e999}", "{\"a\":\"\\uzzzz\"}", "{\"a\":" + new string('[', 100_000)];
        Check.That(nonsense.All(IsRefused));
    }

    private static bool IsRefused(string text)
    {
        try
        {
            JsonReader.Parse(text);
            return false;
        }
        catch (FormatException)
        {
            return true;
        }
    }

    private static Socket Bind()
    {
        var server = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { ReceiveTimeout = 60_000 };
        server.Bind(new IPEndPoint(IPAddress.Loopback, 0));
        return server;
    }

    private static SocketConnector ConnectorTo(Socket server) => new(((IPEndPoint)server.LocalEndPoint!).Port, TimeSpan.FromMilliseconds(10));

    private static T Await<T>(Func<T?> poll)
        where T : class
    {
        T? result = null;
        Check.That(SpinWait.SpinUntil(() => (result = poll()) != null, TimeSpan.FromMinutes(1)));
        return result!;
    }
}
