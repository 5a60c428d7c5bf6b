package dev.sightline.bench;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.World;
import java.util.Arrays;
import java.util.List;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.physics.PxOverlapResult;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;
import physx.physics.PxRigidActor;

/**
 * The {@code closestPoint} scan implemented on PhysX: an overlap query, then a closest-point query, an angle test and
 * a raycast for each candidate. Whatever does not depend on the targets is precomputed.
 */
final class PhysXScan {
    private record Guard(Vec3 eye, Vec3 forward, PxVec3 origin, PxGeometry box, PxTransform boxPose) {}

    private final PhysXWorld physX;
    private final List<Guard> guards;
    private final int[] targets;
    private final PxRigidActor[] actors;

    // Geometries are indexed by entity, and poses by frame and then by entity.
    private final PxGeometry[] geometries;
    private final PxTransform[][] poses;

    private final PxQueryFilterData targetsOnly;
    private final PxQueryFilterData bothMasks;
    private final PxOverlapResult overlaps = new PxOverlapResult();
    private final PxVec3 nearest = new PxVec3();
    private final PxVec3 direction = new PxVec3();
    private final double minCosine;

    /** Receives each sighting. It may receive the same one more than once. */
    interface Listener {
        void onSighting(int frame, int guard, int target);
    }

    PhysXScan(ScanFixture fixture) {
        World first = fixture.worlds.get(0);
        ResolvedSensor firstSensor = fixture.sensors.get(0);
        physX = new PhysXWorld(first);
        guards = fixture.sensors.stream()
                .map(sensor -> sensor.viewIn(first))
                .map(view -> new Guard(
                        view.eye(),
                        view.frame().forward(),
                        PhysX.vector(view.eye()),
                        PhysX.geometry(view.overlapBox()),
                        PhysX.pose(view.overlapBox())))
                .toList();
        targets = first.level().dynamicEntityIndices().toArray();
        actors = Arrays.stream(targets).mapToObj(physX::actorOf).toArray(PxRigidActor[]::new);
        geometries = new PxGeometry[first.level().size()];
        poses = new PxTransform[fixture.worlds.size()][geometries.length];
        for (int target : targets) {
            geometries[target] = PhysX.geometry(first.body(target).orElseThrow().shape());
            for (int frame = 0; frame < poses.length; frame++) {
                poses[frame][target] = PhysX.pose(
                        fixture.worlds.get(frame).body(target).orElseThrow().shape());
            }
        }
        targetsOnly = PhysXWorld.filter(firstSensor.targetMask(), PxQueryFlagEnum.eDYNAMIC, PxQueryFlagEnum.eNO_BLOCK);
        bothMasks = PhysXWorld.filter(
                firstSensor.targetMask() | firstSensor.blockMask(), PxQueryFlagEnum.eSTATIC, PxQueryFlagEnum.eDYNAMIC);
        minCosine = Degrees.cos(firstSensor.volume().horizontalAngle() / 2);
    }

    void scanAll(Listener listener) {
        for (int frame = 0; frame < poses.length; frame++) {
            for (int i = 0; i < targets.length; i++) {
                actors[i].setGlobalPose(poses[frame][targets[i]], false);
            }
            for (int guard = 0; guard < guards.size(); guard++) {
                scan(frame, guard, listener);
            }
        }
    }

    private void scan(int frame, int index, Listener listener) {
        Guard guard = guards.get(index);
        int count =
                physX.scene.overlap(guard.box(), guard.boxPose(), overlaps, targetsOnly) ? overlaps.getNbTouches() : 0;
        for (int i = 0; i < count; i++) {
            int target = physX.entityOf(overlaps.getTouch(i).getActor());
            PxGeometryQuery.pointDistance(guard.origin(), geometries[target], poses[frame][target], nearest);
            double x = nearest.getX() - guard.eye().x();
            double z = nearest.getZ() - guard.eye().z();
            double distance = Vec3.length(x, 0, z);
            if (guard.forward().dot(x, 0, z) >= minCosine * distance) {
                direction.setX((float) (x / distance));
                direction.setZ((float) (z / distance));
                int hit = physX.firstHit(
                        guard.origin(), direction, (float) BenchmarkLevelBuilder.SIGHT_DISTANCE, bothMasks);
                if (hit >= 0 && geometries[hit] != null) {
                    listener.onSighting(frame, index, hit);
                }
            }
        }
    }
}
