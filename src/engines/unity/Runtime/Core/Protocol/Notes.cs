#nullable enable

using System.Collections.Generic;

namespace Sightline.Core
{
    /// <summary>Tells the designer what could not be sent as it is, once for each level.</summary>
    internal sealed class Notes
    {
        private const int MaxNotes = 100;

        private readonly IChannel channel;
        private readonly HashSet<string> sent = new HashSet<string>();

        public Notes(IChannel channel)
        {
            this.channel = channel;
        }

        /// <summary>Sightline lists it as a problem.</summary>
        public void Add(string text) => Send(text, new JsonObject("note"));

        /// <summary>For what needs no mending.</summary>
        public void Inform(string text) => Send(text, new JsonObject("note") { ["kind"] = "information" });

        private void Send(string text, JsonObject note)
        {
            if (sent.Count <= MaxNotes && sent.Add(text))
            {
                note["text"] = sent.Count > MaxNotes ? $"The game has more than {MaxNotes} notes, and the rest are left out." : text;
                channel.Send(note);
            }
        }
    }
}
