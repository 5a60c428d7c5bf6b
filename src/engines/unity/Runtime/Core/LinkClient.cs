#nullable enable

using System;
using System.Globalization;

namespace Sightline.Core
{
    /// <summary>Runs a session for each connection. With nobody listening, a frame costs the check of an empty queue.</summary>
    internal sealed class LinkClient : IDisposable
    {
        public const int DefaultPort = 24816;

        private readonly IEngine engine;
        private readonly IConnector connector;
        private Session? session;

        public LinkClient(IEngine engine, IConnector connector)
        {
            this.engine = engine;
            this.connector = connector;
        }

        /// <summary>The port for a value of SIGHTLINE_PORT, or null if that is set to something else than a port.</summary>
        public static int? PortFrom(string? variable)
        {
            if (string.IsNullOrWhiteSpace(variable))
            {
                return DefaultPort;
            }
            bool isNumber = int.TryParse(variable, NumberStyles.Integer, CultureInfo.InvariantCulture, out int port);
            return isNumber && port >= 1 && port <= 65535 ? port : (int?)null;
        }

        /// <summary>Call it in each rendered frame, with a clock that a pause does not stop.</summary>
        public void Update(double realSeconds)
        {
            try
            {
                if (session == null && connector.TakeConnection() is IChannel channel)
                {
                    session = new Session(engine, channel);
                }
                session?.Update(realSeconds);
                if (session?.Refusal != null)
                {
                    Stop("The link to Sightline has ended: " + session.Refusal);
                }
                else if (session != null && session.HasEnded)
                {
                    EndSession();
                }
            }
            catch (Exception failure)
            {
                Fail(failure);
            }
        }

        /// <summary>Call it before each physics step.</summary>
        public void FixedUpdate()
        {
            try
            {
                session?.FixedUpdate();
            }
            catch (Exception failure)
            {
                Fail(failure);
            }
        }

        public void Report(object script, object? target, bool seen)
        {
            session?.Report(script, target, seen);
        }

        public void Dispose()
        {
            connector.Dispose();
            EndSession();
        }

        /// <summary>A fault of the link must not fill the game's console in every frame.</summary>
        private void Fail(Exception failure)
        {
            Stop("The link to Sightline has failed: " + failure);
        }

        private void Stop(string reason)
        {
            Dispose();
            engine.Warn(reason + "\nIt stays off until the game is started again.");
        }

        private void EndSession()
        {
            session?.Dispose();
            session = null;
        }
    }
}
