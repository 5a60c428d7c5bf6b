package dev.sightline.bench;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxCookingParams;
import physx.cooking.PxMeshMidPhaseEnum;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxMeshGeometryFlagEnum;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMesh;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxBVHBuildStrategyEnum;
import physx.physics.PxPhysics;
import physx.physics.PxPruningStructureTypeEnum;
import physx.physics.PxRaycastBuffer10;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.support.NativeArrayHelpers;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;
import physx.support.PxU32Ptr;

/**
 * Holds the one PhysX foundation that a process may have, and converts Sightline's shapes to PhysX's. Native objects
 * are never released.
 */
final class PhysX {
    private static final int VERSION = PxTopLevelFunctions.getPHYSICS_VERSION();
    private static final PxTolerancesScale SCALE = new PxTolerancesScale();

    static final PxPhysics PHYSICS = PxTopLevelFunctions.CreatePhysics(
            VERSION,
            PxTopLevelFunctions.CreateFoundation(VERSION, new PxDefaultAllocator(), new PxDefaultErrorCallback()),
            SCALE);

    private PhysX() {}

    /**
     * Creates a scene that is used only for queries. Its BVHs are built with SAH, because the fast build strategy
     * gives slower queries. Other leaf sizes are no faster.
     */
    static PxScene scene() {
        PxSceneDesc description = new PxSceneDesc(SCALE);
        description.setCpuDispatcher(PxTopLevelFunctions.DefaultCpuDispatcherCreate(0));
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setStaticStructure(PxPruningStructureTypeEnum.eSTATIC_AABB_TREE);
        description.setStaticBVHBuildStrategy(PxBVHBuildStrategyEnum.eSAH);
        description.setDynamicBVHBuildStrategy(PxBVHBuildStrategyEnum.eSAH);
        description.setStaticNbObjectsPerNode(4);
        return PHYSICS.createScene(description);
    }

    static PxVec3 vector(Vec3 vector) {
        return new PxVec3((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    static PxGeometry geometry(Shape shape) {
        if (shape instanceof Box box) {
            return new PxBoxGeometry(
                    (float) box.halfExtents().x(), (float) box.halfExtents().y(), (float)
                            box.halfExtents().z());
        }
        if (shape instanceof Capsule capsule) {
            return capsule.halfLength() == 0
                    ? new PxSphereGeometry((float) capsule.radius())
                    : new PxCapsuleGeometry((float) capsule.radius(), (float) capsule.halfLength());
        }
        PxTriangleMeshGeometry geometry = new PxTriangleMeshGeometry(cook((MeshInstance) shape));
        geometry.getMeshFlags().raise(PxMeshGeometryFlagEnum.eDOUBLE_SIDED);
        return geometry;
    }

    /**
     * A shape's PhysX pose. PhysX capsules lie along X, and meshes are cooked in world space, so their pose is the
     * identity.
     */
    static PxTransform pose(Shape shape) {
        Basis axes = shape.isConvex() ? shape.obbAxes() : Basis.WORLD;
        int first = shape instanceof Capsule ? 1 : 0;
        Quaterniond rotation = new Matrix3d(
                        axes.axis(first).mutable(),
                        axes.axis(first + 1).mutable(),
                        axes.axis((first + 2) % 3).mutable())
                .getNormalizedRotation(new Quaterniond());
        return new PxTransform(
                vector(shape.isConvex() ? shape.obbCenter() : Vec3.ZERO),
                new PxQuat((float) rotation.x, (float) rotation.y, (float) rotation.z, (float) rotation.w));
    }

    private static PxTriangleMesh cook(MeshInstance mesh) {
        PxArray_PxVec3 points = new PxArray_PxVec3();
        PxArray_PxU32 indices = new PxArray_PxU32();
        for (int i = 0; i < 3 * mesh.mesh().triangleCount(); i++) {
            points.pushBack(vector(mesh.triangle(i / 3).corner(i % 3)));
            indices.pushBack(i);
        }
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        description.setPoints(triples(points.begin(), points.size()));
        description.setTriangles(triples(indices.begin(), indices.size() / 3));
        PxCookingParams cooking = new PxCookingParams(SCALE);
        cooking.getMidphaseDesc().setToDefault(PxMeshMidPhaseEnum.eBVH34);
        cooking.getMidphaseDesc().getMBVH34Desc().setNumPrimsPerLeaf(4);
        return PxTopLevelFunctions.CreateTriangleMesh(cooking, description);
    }

    private static PxBoundedData triples(NativeObject data, int count) {
        PxBoundedData triples = new PxBoundedData();
        triples.setData(data);
        triples.setCount(count);
        triples.setStride(3 * Float.BYTES);
        return triples;
    }

    /**
     * A buffer for true closest-hit and any-hit queries. The stock buffers have capacity for touching hits, which
     * makes PhysX gather every hit along the ray. The bindings cannot set that capacity, so it is zeroed in native
     * memory, where it directly follows the pointer to the hits.
     */
    static PxRaycastBuffer10 blockingBuffer() {
        PxRaycastBuffer10 buffer = new PxRaycastBuffer10();
        PxU32Ptr words = NativeArrayHelpers.voidToU32Ptr(buffer);
        for (int word = 0; word < PxRaycastBuffer10.SIZEOF / Integer.BYTES - 2; word++) {
            if (NativeArrayHelpers.getU32At(words, word)
                    == (int) buffer.getTouches().getAddress()) {
                NativeArrayHelpers.setU32At(buffer, word + 2, 0);
                break;
            }
        }
        ResultRow.require(buffer.getMaxNbTouches() == 0, "PhysX's hit buffer is not laid out as expected");
        return buffer;
    }
}
