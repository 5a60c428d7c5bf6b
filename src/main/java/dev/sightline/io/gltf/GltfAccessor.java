package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.text.Phrases;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of a glTF accessor, dense or sparse, straight from its buffer. The accessor's declared size is
 * first checked against the bytes that are really there.
 */
final class GltfAccessor {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;

    /** Elements that lie {@code stride} bytes apart. */
    private record StridedView(ByteBuffer bytes, int stride, int type, boolean normalised) {
        double get(int element, int component) {
            int byteOffset = element * stride + component * sizeOf(type);
            return switch (type) {
                case BYTE -> normalise(bytes.get(byteOffset), Byte.MAX_VALUE);
                case UNSIGNED_BYTE -> normalise(Byte.toUnsignedInt(bytes.get(byteOffset)), 0xFF);
                case SHORT -> normalise(bytes.getShort(byteOffset), Short.MAX_VALUE);
                case UNSIGNED_SHORT -> normalise(Short.toUnsignedInt(bytes.getShort(byteOffset)), 0xFFFF);
                case FLOAT -> bytes.getFloat(byteOffset);
                default -> (double) Integer.toUnsignedLong(bytes.getInt(byteOffset));
            };
        }

        private double normalise(int value, double max) {
            return normalised ? Math.max(-1, value / max) : value;
        }
    }

    private final GltfContainer container;
    private final int count;
    private final String name;
    private final Optional<StridedView> dense;
    private final Map<Integer, Integer> sparseSlots = new HashMap<>();
    private Optional<StridedView> sparse = Optional.empty();

    /** The accessor must have {@code width} components in each element. */
    GltfAccessor(GltfContainer container, @Nullable Integer index, int width) throws FileException {
        this.container = container;
        name = "accessor " + index;
        Accessor accessor = container.itemAt(container.gltf().getAccessors(), index, "accessor");
        if (accessor.getCount() == null
                || accessor.getCount() < 0
                || !(width == 1 ? "SCALAR" : "VEC" + width).equals(accessor.getType())) {
            throw container.damaged(name + " has no count, or is of the wrong type");
        }
        count = accessor.getCount();
        boolean normalised = Boolean.TRUE.equals(accessor.isNormalized());
        dense = accessor.getBufferView() == null
                ? Optional.empty()
                : Optional.of(stridedView(
                        accessor.getBufferView(),
                        accessor.getByteOffset(),
                        accessor.getComponentType(),
                        count,
                        width,
                        normalised));
        AccessorSparse sparseInfo = accessor.getSparse();
        if (sparseInfo != null) {
            if (sparseInfo.getCount() == null || sparseInfo.getIndices() == null || sparseInfo.getValues() == null) {
                throw container.damaged(name + " is sparse, but lacks its indices or values");
            }
            StridedView sparseIndices = stridedView(
                    sparseInfo.getIndices().getBufferView(),
                    sparseInfo.getIndices().getByteOffset(),
                    sparseInfo.getIndices().getComponentType(),
                    sparseInfo.getCount(),
                    1,
                    false);
            sparse = Optional.of(stridedView(
                    sparseInfo.getValues().getBufferView(),
                    sparseInfo.getValues().getByteOffset(),
                    accessor.getComponentType(),
                    sparseInfo.getCount(),
                    width,
                    normalised));
            InputLimits.requireTriangles(container.file(), sparseInfo.getCount() / 3);
            for (int i = 0; i < sparseInfo.getCount(); i++) {
                sparseSlots.put((int) sparseIndices.get(i, 0), i);
            }
        }
        if (dense.isEmpty() && count > 100_000 + 100L * sparseSlots.size()) {
            throw container.damaged(
                    name + " is said to have " + Phrases.count(count, "element") + ", but has no data for them");
        }
    }

    private static int sizeOf(int type) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            default -> 4;
        };
    }

    private StridedView stridedView(
            @Nullable Integer viewIndex,
            @Nullable Integer offset,
            @Nullable Integer type,
            int elements,
            int width,
            boolean normalised)
            throws FileException {
        BufferView view = container.itemAt(container.gltf().getBufferViews(), viewIndex, "buffer view");
        if (type == null || type < BYTE || type > FLOAT || view.getByteLength() == null) {
            throw container.damaged(name + " has no component type, or its view no length");
        }
        ByteBuffer buffer = container.buffer(view.getBuffer());
        int size = width * sizeOf(type);
        int stride = Math.max(size, Objects.requireNonNullElse(view.getByteStride(), 0));
        long viewStart = Objects.requireNonNullElse(view.getByteOffset(), 0);
        long start = viewStart + Objects.requireNonNullElse(offset, 0);
        long end = elements == 0 ? start : start + (elements - 1L) * stride + size;
        if (start < 0 || elements < 0 || end > Math.min(buffer.limit(), viewStart + view.getByteLength())) {
            throw container.damaged(name + " is said to have " + Phrases.count(elements, "element")
                    + ", which is more than its buffer holds");
        }
        return new StridedView(
                buffer.slice((int) start, (int) (end - start)).order(ByteOrder.LITTLE_ENDIAN),
                stride,
                type,
                normalised);
    }

    int count() {
        return count;
    }

    double get(int element, int component) {
        Integer slot = sparse.isEmpty() ? null : sparseSlots.get(element);
        if (slot != null) {
            return sparse.orElseThrow().get(slot, component);
        }
        return dense.isPresent() ? dense.get().get(element, component) : 0;
    }

    Vec3 vector(int element) {
        return new Vec3(get(element, 0), get(element, 1), get(element, 2));
    }
}
