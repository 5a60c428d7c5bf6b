#nullable enable

using System;
using Sightline.Core;
using UnityEngine;

namespace Sightline
{
    /// <summary>The live link to Sightline. It starts by itself in play mode and in a development build.</summary>
    public static class Link
    {
        private static LinkClient? client;

        /// <summary>
        /// Tells Sightline what a sight script has just decided, to be compared with its own verdict. It does nothing
        /// while Sightline is not connected, and in a release build.
        /// </summary>
        /// <param name="script">The script that the import shows as seeing.</param>
        /// <param name="target">The target's GameObject, or any of its components.</param>
        /// <param name="seen">Whether the script sees the target.</param>
        /// <returns><paramref name="seen"/>, so that the call can stand in a condition or a return statement.</returns>
        public static bool Report(Component script, UnityEngine.Object? target, bool seen)
        {
            if (client != null && script != null)
            {
                client.Report(script, target, seen);
            }
            return seen;
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        private static void Start()
        {
            // A static field outlives play mode where the editor does not reload its domain.
            client = null;
            if (!Debug.isDebugBuild || Application.platform == RuntimePlatform.WebGLPlayer)
            {
                return;
            }
            string? variable = Environment.GetEnvironmentVariable("SIGHTLINE_PORT");
            if (!(LinkClient.PortFrom(variable) is int port))
            {
                Debug.LogWarning($"SIGHTLINE_PORT is \"{variable}\", which is not a port from 1 to 65535. The link to Sightline is off.");
                return;
            }
            var host = new GameObject("Sightline Link") { hideFlags = HideFlags.HideInHierarchy };
            UnityEngine.Object.DontDestroyOnLoad(host);
            client = new LinkClient(new UnityAdapter(host), new SocketConnector(port, TimeSpan.FromSeconds(1)));
            host.AddComponent<LinkBehaviour>().Client = client;
        }
    }
}
