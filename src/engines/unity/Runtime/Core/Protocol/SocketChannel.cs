#nullable enable

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Net.Sockets;
using System.Text;
using System.Threading;

namespace Sightline.Core
{
    /// <summary>A connection whose messages are encoded, written and read on other threads than the game's.</summary>
    internal sealed class SocketChannel : IChannel
    {
        /// <summary>A minute of frames. A listener that is further behind than this has hung, and the game lets it go.</summary>
        private const int MaxQueuedFrames = 3000;

        /// <summary>Sightline's own messages are short and few, so more than this comes from some other program.</summary>
        private const int MaxLineLength = 1 << 16;
        private const int MaxUnreadMessages = 100_000;

        private readonly NetworkStream stream;
        private readonly Queue<JsonObject> outgoing = new Queue<JsonObject>();
        private readonly ConcurrentQueue<JsonObject> incoming = new ConcurrentQueue<JsonObject>();
        private int queuedFrames;
        private volatile bool isOpen = true;

        public SocketChannel(Socket socket)
        {
            stream = new NetworkStream(socket, true);
            new Thread(() => UntilFailure(Write)) { IsBackground = true, Name = "Sightline writer" }.Start();
        }

        public bool IsOpen => isOpen;

        public void Send(JsonObject message)
        {
            lock (outgoing)
            {
                if (EndsATick(message) && ++queuedFrames > MaxQueuedFrames)
                {
                    Dispose();
                }
                if (isOpen)
                {
                    outgoing.Enqueue(message);
                    Monitor.Pulse(outgoing);
                }
            }
        }

        public JsonObject? Receive() => incoming.TryDequeue(out JsonObject? message) ? message : null;

        public void Dispose()
        {
            lock (outgoing)
            {
                isOpen = false;
                outgoing.Clear();
                Monitor.Pulse(outgoing);
            }
            stream.Dispose();
        }

        public void ReadUntilClosed()
        {
            UntilFailure(Read);
            Dispose();
        }

        private static bool EndsATick(JsonObject message) => message.Text("type") == "frame" || message.Text("type") == "paused";

        /// <summary>A failed write does not close the channel, because the error that caused it may still be unread.</summary>
        private void UntilFailure(Action work)
        {
            try
            {
                work();
            }
            catch (Exception failure) when (!isOpen || failure is IOException)
            {
                // One end has closed the connection. Each runtime has its own exceptions for that.
            }
            catch (Exception failure)
            {
                incoming.Enqueue(new JsonObject("error") { ["message"] = "The connection has failed: " + failure });
            }
        }

        private void Read()
        {
            using var reader = new StreamReader(stream, Encoding.UTF8, false, 4096, true);
            var line = new StringBuilder();
            for (int next = reader.Read(); next >= 0; next = reader.Read())
            {
                if (next != '\n' && line.Length < MaxLineLength)
                {
                    line.Append((char)next);
                    continue;
                }
                try
                {
                    incoming.Enqueue(JsonReader.Parse(line.ToString()));
                    line.Clear();
                }
                catch (FormatException)
                {
                    incoming.Enqueue(new JsonObject("error") { ["message"] = "The program on the port does not speak its protocol." });
                    return;
                }
                if (incoming.Count > MaxUnreadMessages)
                {
                    return;
                }
            }
        }

        private void Write()
        {
            // It is not disposed of, as that would flush to a stream that is closed by then.
            var buffer = new BufferedStream(stream, 1 << 16);
            while (TakeNext(out bool isLast) is JsonObject message)
            {
                byte[] line = Encoding.ASCII.GetBytes(JsonWriter.Write(message));
                buffer.Write(line, 0, line.Length);
                buffer.WriteByte((byte)'\n');
                if (isLast)
                {
                    buffer.Flush();
                }
            }
        }

        private JsonObject? TakeNext(out bool isLast)
        {
            lock (outgoing)
            {
                while (isOpen && outgoing.Count == 0)
                {
                    Monitor.Wait(outgoing);
                }
                JsonObject? message = isOpen ? outgoing.Dequeue() : null;
                queuedFrames -= message != null && EndsATick(message) ? 1 : 0;
                isLast = outgoing.Count == 0;
                return message;
            }
        }
    }
}
