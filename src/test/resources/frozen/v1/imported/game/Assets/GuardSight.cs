using UnityEngine;

public class GuardSight : MonoBehaviour
{
    public float viewDistance = 12f;
    public float viewAngle = 90f;
    public LayerMask obstacleMask;
    public Transform[] waypoints;
    public bool seesPlayer;

    void Update()
    {
        Vector3 player = GameObject.FindWithTag("Player").transform.position;
        Vector3 toPlayer = player - transform.position;
        seesPlayer = toPlayer.magnitude < viewDistance
            && Vector3.Angle(transform.forward, toPlayer) < viewAngle / 2
            && !Physics.Linecast(transform.position, player, obstacleMask);
    }
}
