using UnityEngine;
using UnityEngine.Serialization;

namespace Sightline.Tests.Game
{
    /// <summary>Holds fields of every kind, for tests that give the watcher data themselves.</summary>
    public class Lookout : Sentry
    {
        [FormerlySerializedAs("fov")]
        public float angle = 30;
        public int reach = 10;
        public bool isAwake = true;
        public bool sees;
        public LayerMask prey;
        public Senses senses;
        public Senses[] moods = new Senses[2];
        public Vector3 shift;
        public Transform? eye;
        public List<Transform> visible = [];
    }

    public class Sentry : MonoBehaviour
    {
        private readonly float secret = 4;

        public float Secret => secret;
    }

    public struct Senses
    {
        public float range;
    }
}
