using UnityEngine;

namespace Sightline.Tests.Game
{
    /// <summary>
    /// The guard of the game that is played against a real Sightline, which also reads this file for its rule. It has a
    /// copy of its squared range, a cosine in a shared asset, and a mask of what does not block.
    /// </summary>
    public class Warden : MonoBehaviour
    {
        public Transform head = null!;
        public WardenSettings settings = null!;
        public float range;
        public LayerMask seeThrough;

        private float squaredRange;
        private Transform player = null!;

        public bool SeesPlayer { get; private set; }

        private void Start()
        {
            player = GameObject.FindWithTag("Player")!.transform;
            squaredRange = range * range;
        }

        private void Update()
        {
            Vector3 toPlayer = player.position - head.position;
            SeesPlayer = toPlayer.sqrMagnitude < squaredRange
                && Vector3.Dot(head.forward, toPlayer.normalized) > settings.leastCosine
                && !Physics.Linecast(head.position, player.position, ~seeThrough);
        }
    }
}
