#nullable enable

using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;

namespace Sightline.Core
{
    /// <summary>Tries a port of 127.0.0.1 on a thread of its own, which then reads the connection until that ends.</summary>
    internal sealed class SocketConnector : IConnector
    {
        private readonly int port;
        private readonly TimeSpan retryAfter;
        private readonly object gate = new object();
        private bool isDisposed;
        private SocketChannel? current;
        private SocketChannel? untaken;

        public SocketConnector(int port, TimeSpan retryAfter)
        {
            this.port = port;
            this.retryAfter = retryAfter;
            new Thread(Run) { IsBackground = true, Name = "Sightline reader" }.Start();
        }

        public IChannel? TakeConnection() => Interlocked.Exchange(ref untaken, null);

        public void Dispose()
        {
            lock (gate)
            {
                isDisposed = true;
                current?.Dispose();
                untaken = null;
                Monitor.Pulse(gate);
            }
        }

        private void Run()
        {
            do
            {
                using SocketChannel? channel = TryConnect();
                if (channel != null)
                {
                    lock (gate)
                    {
                        if (isDisposed)
                        {
                            return;
                        }
                        current = channel;
                        untaken = channel;
                    }
                    channel.ReadUntilClosed();
                }
            }
            while (WaitToRetry());
        }

        private bool WaitToRetry()
        {
            lock (gate)
            {
                if (!isDisposed)
                {
                    Monitor.Wait(gate, retryAfter);
                }
                return !isDisposed;
            }
        }

        private SocketChannel? TryConnect()
        {
            Socket? socket = null;
            try
            {
                socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
                socket.Connect(new IPEndPoint(IPAddress.Loopback, port));
                // With nobody listening on a high port, a socket that is given that very port connects to itself.
                if (!Equals(socket.LocalEndPoint, socket.RemoteEndPoint))
                {
                    return new SocketChannel(socket);
                }
            }
            catch (Exception failure) when (failure is SocketException || failure is IOException)
            {
                // Sightline is not listening, which is the usual case.
            }
            socket?.Dispose();
            return null;
        }
    }
}
