#nullable enable

namespace Sightline.Core
{
    /// <summary>A collider, and what was last sent of it.</summary>
    internal sealed class TrackedCollider
    {
        public TrackedCollider(object component, object node)
        {
            Component = component;
            Node = node;
        }

        public object Component { get; }
        public object Node { get; }

        /// <summary>Null until the collider is first enabled, so that an unused pool of objects is not sent.</summary>
        public Entity? Entity { get; set; }
        public bool IsEnabled { get; set; }
        public ColliderSettings Settings { get; set; }
        public Matrix Frame { get; set; }

        /// <summary>The tick until which its changes of shape so far would last, if they had come at the steady rate.</summary>
        public int NextChangeTick { get; set; }
    }
}
