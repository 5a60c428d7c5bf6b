#nullable enable

using Sightline.Core;
using UnityEngine;

namespace Sightline
{
    /// <summary>Passes Unity's frames on to the link. It runs first, so a tick shows the world as the last frame left it.</summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(-32000)]
    internal sealed class LinkBehaviour : MonoBehaviour
    {
        /// <summary>Null once scripts have been recompiled during play.</summary>
        internal LinkClient? Client { get; set; }

        private void FixedUpdate() => Client?.FixedUpdate();

        private void Update() => Client?.Update(Time.realtimeSinceStartup);

        private void OnDisable() => Client?.Dispose();
    }
}
