package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.GltfConstants;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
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
final class GltfValues {
    /** Elements that lie {@code stride} bytes apart. */
    private record Run(ByteBuffer bytes, int stride, int type, boolean normalised) {
        double get(int element, int component) {
            int at = element * stride + component * sizeOf(type);
            return switch (type) {
                case GltfConstants.GL_BYTE -> scaled(bytes.get(at), Byte.MAX_VALUE);
                case GltfConstants.GL_UNSIGNED_BYTE -> scaled(Byte.toUnsignedInt(bytes.get(at)), 0xFF);
                case GltfConstants.GL_SHORT -> scaled(bytes.getShort(at), Short.MAX_VALUE);
                case GltfConstants.GL_UNSIGNED_SHORT -> scaled(Short.toUnsignedInt(bytes.getShort(at)), 0xFFFF);
                case GltfConstants.GL_FLOAT -> bytes.getFloat(at);
                default -> (double) Integer.toUnsignedLong(bytes.getInt(at));
            };
        }

        private double scaled(int value, double most) {
            return normalised ? Math.max(-1, value / most) : value;
        }
    }

    private final GltfContainer container;
    private final int count;
    private final String name;
    private final Optional<Run> dense;
    private final Map<Integer, Integer> sparsePlaces = new HashMap<>();
    private Optional<Run> sparse = Optional.empty();

    /** The accessor must have {@code width} components in each element. */
    GltfValues(GltfContainer container, @Nullable Integer index, int width) throws FileRefusal {
        this.container = container;
        name = "accessor " + index;
        Accessor accessor = container.item(container.gltf().getAccessors(), index, "accessor");
        if (accessor.getCount() == null
                || accessor.getCount() < 0
                || !(width == 1 ? "SCALAR" : "VEC" + width).equals(accessor.getType())) {
            throw container.damaged(name + " has no count, or is of the wrong type");
        }
        count = accessor.getCount();
        boolean normalised = Boolean.TRUE.equals(accessor.isNormalized());
        dense = accessor.getBufferView() == null
                ? Optional.empty()
                : Optional.of(run(
                        accessor.getBufferView(),
                        accessor.getByteOffset(),
                        accessor.getComponentType(),
                        count,
                        width,
                        normalised));
        AccessorSparse changes = accessor.getSparse();
        if (changes != null) {
            if (changes.getCount() == null || changes.getIndices() == null || changes.getValues() == null) {
                throw container.damaged(name + " is sparse, but lacks its indices or values");
            }
            Run places = run(
                    changes.getIndices().getBufferView(),
                    changes.getIndices().getByteOffset(),
                    changes.getIndices().getComponentType(),
                    changes.getCount(),
                    1,
                    false);
            sparse = Optional.of(run(
                    changes.getValues().getBufferView(),
                    changes.getValues().getByteOffset(),
                    accessor.getComponentType(),
                    changes.getCount(),
                    width,
                    normalised));
            Limits.requireHeap(container.file(), 80L * changes.getCount());
            for (int i = 0; i < changes.getCount(); i++) {
                sparsePlaces.put((int) places.get(i, 0), i);
            }
        }
        if (dense.isEmpty() && count > 100_000 + 100L * sparsePlaces.size()) {
            throw container.damaged(
                    name + " is said to have " + Phrases.count(count, "element") + ", but has no data for them");
        }
    }

    private static int sizeOf(int type) {
        return switch (type) {
            case GltfConstants.GL_BYTE, GltfConstants.GL_UNSIGNED_BYTE -> 1;
            case GltfConstants.GL_SHORT, GltfConstants.GL_UNSIGNED_SHORT -> 2;
            default -> 4;
        };
    }

    private Run run(
            @Nullable Integer viewIndex,
            @Nullable Integer offset,
            @Nullable Integer type,
            int elements,
            int width,
            boolean normalised)
            throws FileRefusal {
        BufferView view = container.item(container.gltf().getBufferViews(), viewIndex, "buffer view");
        if (type == null
                || type < GltfConstants.GL_BYTE
                || type > GltfConstants.GL_FLOAT
                || view.getByteLength() == null) {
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
        return new Run(
                buffer.slice((int) start, (int) (end - start)).order(ByteOrder.LITTLE_ENDIAN),
                stride,
                type,
                normalised);
    }

    int count() {
        return count;
    }

    double get(int element, int component) {
        Integer place = sparse.isEmpty() ? null : sparsePlaces.get(element);
        if (place != null) {
            return sparse.orElseThrow().get(place, component);
        }
        return dense.isPresent() ? dense.get().get(element, component) : 0;
    }

    Vec3 vector(int element) {
        return new Vec3(get(element, 0), get(element, 1), get(element, 2));
    }
}
