using UnityEngine;

namespace Sightline.Tests.Game
{
    public class WardenSettings : ScriptableObject
    {
        public float leastCosine;
    }
}
