package dev.sightline.bench;

import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Bvh;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import physx.common.PxVec3;
import physx.physics.PxFilterData;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxMaterial;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxQueryFlags;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxRaycastHit;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxShape;
import physx.physics.PxShapeFlagEnum;
import physx.physics.PxShapeFlags;

/** A world's bodies in a PhysX scene: static bodies as static actors, and dynamic ones as kinematic actors. */
final class PhysXWorld {
    final PxScene scene = PhysX.scene();

    private final Map<Long, Integer> entityOfActor = new HashMap<>();
    private final Map<Integer, PxRigidActor> actors = new HashMap<>();
    private final PxRaycastBuffer10 buffer = PhysX.blockingBuffer();
    private final PxRaycastHit hit = buffer.getBlock();

    /** These flags request neither the hit point nor the normal. */
    private final PxHitFlags nearestOnly = new PxHitFlags((short) 0);

    @SuppressWarnings("deprecation") // The bindings do not offer its successor, which has the same value.
    private final PxHitFlags anyTriangle = new PxHitFlags((short) PxHitFlagEnum.eMESH_ANY.value);

    PhysXWorld(World world) {
        PxMaterial material = PhysX.PHYSICS.createMaterial(0.5f, 0.5f, 0.5f);
        PxShapeFlags forQueries = new PxShapeFlags((byte) PxShapeFlagEnum.eSCENE_QUERY_SHAPE.value);
        for (Body body : world.bodiesIn(AabbFilter.EVERYWHERE, Bvh.ALL_LAYERS)) {
            PxRigidActor actor = world.level().isDynamic(body.entity())
                    ? kinematic(body)
                    : PhysX.PHYSICS.createRigidStatic(PhysX.pose(body.shape()));
            PxShape shape = PhysX.PHYSICS.createShape(PhysX.geometry(body.shape()), material, true, forQueries);
            shape.setQueryFilterData(new PxFilterData(body.layer(), 0, 0, 0));
            actor.attachShape(shape);
            scene.addActor(actor);
            actors.put(body.entity(), actor);
            entityOfActor.put(actor.getAddress(), body.entity());
        }
        scene.forceDynamicTreeRebuild(true, true);
    }

    private static PxRigidActor kinematic(Body body) {
        PxRigidDynamic actor = PhysX.PHYSICS.createRigidDynamic(PhysX.pose(body.shape()));
        actor.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
        return actor;
    }

    static PxQueryFilterData filter(int mask, PxQueryFlagEnum... flags) {
        int bits = Arrays.stream(flags).mapToInt(flag -> flag.value).sum();
        return new PxQueryFilterData(new PxFilterData(mask, 0, 0, 0), new PxQueryFlags((short) bits));
    }

    PxRigidActor actorOf(int entity) {
        return actors.get(entity);
    }

    int entityOf(PxRigidActor actor) {
        return entityOfActor.get(actor.getAddress());
    }

    boolean hitsAny(PxVec3 from, PxVec3 direction, float length, PxQueryFilterData anyHit) {
        return scene.raycast(from, direction, length, buffer, anyTriangle, anyHit);
    }

    /** The entity hit first, or -1. */
    int firstHit(PxVec3 from, PxVec3 direction, float length, PxQueryFilterData filter) {
        return scene.raycast(from, direction, length, buffer, nearestOnly, filter) ? entityOf(hit.getActor()) : -1;
    }

    /** The distance along the last ray that hit, in metres. */
    double hitDistance() {
        return hit.getDistance();
    }
}
