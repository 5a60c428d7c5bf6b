package dev.sightline;

import dev.sightline.world.Level;

/**
 * A player walks along the z axis at 2 m/s: out of smoke, under a lamp, over grass and through a gate. A camera sees it
 * from the start and calls the guard that is near. A bell rings on tick 20, which only a dog hears.
 */
public final class StealthScene {
    private StealthScene() {}

    public static Level withChecks(String checks) {
        return Scenes.level("'checks': [" + checks + "], " + """
            'ambient': 0.1, 'entities': [
            {'id': 'player', 'layer': 'Player', 'collider': {'type': 'sphere', 'radius': 0.3},
             'agent': {'footsteps': 1, 'route': {'mode': 'once', 'waypoints': [{'position': [0, 0, 20]}]}}},
            {'id': 'smoke', 'conceals': 'always', 'collider': {'type': 'box', 'size': [2, 2, 2.02], 'trigger': true}},
            {'id': 'lamp', 'position': [0, 0, 4], 'light': {'range': 2}},
            {'id': 'grass', 'position': [0, 0, 6], 'conceals': 'crouching', 'collider': {'type': 'box', 'trigger': true}},
            {'id': 'gate', 'layer': 'Wall', 'position': [0, 0, 10], 'collider': {'type': 'box', 'size': [2, 2, 0.2]}, 'door': {}},
            {'id': 'bell', 'position': [3, 0, 20], 'noises': [{'tick': 20, 'radius': 5}]},
            {'id': 'dog', 'position': [6, 0, 20], 'hearing': {}},
            {'id': 'camera', 'position': [2, 0, 0],
             'sensors': [{'id': 's', 'shape': 'cone', 'angle': 360, 'gain': 1000, 'revealWithin': 5, 'targetMask': ['Player']}],
             'behaviour': {'type': 'raiseAlarm', 'radius': 6}},
            {'id': 'near', 'position': [6, 0, 0], 'awareness': {}, 'hearing': {}},
            {'id': 'far', 'position': [10, 0, 0], 'awareness': {}},
            {'id': 'spare', 'active': false}]""");
    }
}
