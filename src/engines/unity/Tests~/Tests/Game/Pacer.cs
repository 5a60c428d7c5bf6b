using UnityEngine;

namespace Sightline.Tests.Game
{
    /// <summary>Walks to and fro along X.</summary>
    public class Pacer : MonoBehaviour
    {
        private float speed = 6;

        private void Update()
        {
            transform.localPosition += new Vector3(speed * Time.deltaTime, 0, 0);
            speed = transform.localPosition.x > 12 ? -6 : transform.localPosition.x < -12 ? 6 : speed;
        }
    }
}
