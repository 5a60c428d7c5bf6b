#nullable enable

using System;

namespace Sightline.Core
{
    /// <summary>One connection to Sightline. No method waits.</summary>
    internal interface IChannel : IDisposable
    {
        bool IsOpen { get; }

        /// <summary>Another thread encodes the message later, so nothing in it may be changed afterwards.</summary>
        void Send(JsonObject message);

        /// <summary>The next message that has come, if there is one.</summary>
        JsonObject? Receive();
    }

    /// <summary>Keeps trying to connect until it is disposed of.</summary>
    internal interface IConnector : IDisposable
    {
        IChannel? TakeConnection();
    }
}
