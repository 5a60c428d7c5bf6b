package dev.sightline.io.unity.writeback;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a value of the scene into the text of a Unity field, and refuses one that the field's type cannot hold. */
record FieldEncoder(ValueSource.Stored field, List<String> unityLayers) {
    private static final String BITS = ".m_Bits";

    /** A converted number that is this near to a whole one only has the error of the conversion. */
    private static final double WHOLE_TOLERANCE = 1e-6;

    private static final double MIN_SPOT_ANGLE = 1;
    private static final double MAX_SPOT_ANGLE = 179;

    /** {@code imported} is the value that the field gives now, which may come from its C# initialiser. */
    Stream<PropertyAssignment> assignments(Object imported, Object value) throws UnwritableEditException {
        PropertyLocation location = field.location();
        if (value instanceof Collider.Axis axis) {
            return PropertyAssignment.number(
                    location, List.of(Collider.Axis.values()).indexOf(axis));
        } else if (value instanceof Number number && field.encoding() == Encoding.NUMBER) {
            return number(number.doubleValue());
        } else if (value instanceof Boolean flag && field.encoding() == Encoding.FLAG) {
            return number(flag ? 1 : 0);
        } else if (value instanceof List<?> names && imported instanceof List<?> before && isMask()) {
            return mask(before, names);
        } else if (value instanceof Vec3 vector && imported instanceof Vec3 before) {
            return vector(before, vector);
        }
        throw new UnwritableEditException(EditTranslator.DECIDED_BY_CODE);
    }

    private boolean isMask() {
        return field.encoding() == Encoding.MASK || field.encoding() == Encoding.INVERTED_MASK;
    }

    private String name() {
        return Phrases.quote(field.location().path());
    }

    private double stored(double value) throws UnwritableEditException {
        double stored = field.toStored().applyAsDouble(value);
        if (!Float.isFinite((float) stored) || (field.wholeNumber() && Math.abs(stored) > Integer.MAX_VALUE)) {
            throw new UnwritableEditException("No value of " + name() + " gives " + Numbers.rounded(value, 4)
                    + " in the game. Its type, its formula or a scale of 0 rules that out.");
        }
        return stored;
    }

    private Stream<PropertyAssignment> number(double value) throws UnwritableEditException {
        PropertyLocation location = field.location();
        double stored = stored(value);
        if (location.path().equals("m_SpotAngle") && (stored < MIN_SPOT_ANGLE || stored > MAX_SPOT_ANGLE)) {
            throw new UnwritableEditException("It is a Light's spot angle, which Unity keeps between 1° and 179°.");
        }
        if (!field.wholeNumber()) {
            return PropertyAssignment.number(location, stored);
        }
        long whole = Math.round(stored);
        if (Math.abs(stored - (double) whole) > WHOLE_TOLERANCE * Math.max(1, Math.abs(stored))) {
            throw new UnwritableEditException("The field " + name() + " holds only whole numbers, and would need "
                    + Numbers.rounded(stored, 4) + "." + nearestWholeValues(value, stored));
        }
        return location.number().stream().anyMatch(current -> current == (double) whole)
                ? Stream.empty()
                : Stream.of(new PropertyAssignment(location, Long.toString(whole)));
    }

    /** Suggests the two nearest values that fit, if the field is a multiple of the value. */
    private String nearestWholeValues(double value, double stored) {
        double above = Math.ceil(stored) * value / stored;
        double below = Math.floor(stored) * value / stored;
        return Math.abs(field.toStored().applyAsDouble(above) - Math.ceil(stored)) < WHOLE_TOLERANCE
                ? " Set " + Numbers.rounded(below, 6) + " or " + Numbers.rounded(above, 6) + " here."
                : "";
    }

    private Stream<PropertyAssignment> vector(Vec3 before, Vec3 vector) throws UnwritableEditException {
        return switch (field.encoding()) {
            case QUATERNION -> PropertyAssignment.quaternion(field.location(), vector);
            case VECTOR ->
                PropertyAssignment.vector(
                        field.location(), new Vec3(stored(vector.x()), stored(vector.y()), stored(vector.z())), 0);
            case HEIGHT, YAW -> {
                if (!vector.withY(0).equals(before.withY(0))) {
                    throw new UnwritableEditException("The script has one number for it, the "
                            + (field.encoding() == Encoding.YAW ? "yaw" : "height") + ". Leave X at "
                            + Numbers.rounded(before.x(), 6) + " and Z at " + Numbers.rounded(before.z(), 6) + ".");
                }
                yield number(vector.y());
            }
            case NUMBER, FLAG, MASK, INVERTED_MASK -> throw new UnwritableEditException(EditTranslator.DECIDED_BY_CODE);
        };
    }

    /**
     * Sets the bits of the layers that have names, and keeps the others. A mask that was Everything has the others only
     * for that reason, so it loses them.
     */
    private Stream<PropertyAssignment> mask(List<?> before, List<?> names) throws UnwritableEditException {
        PropertyLocation location = field.location();
        int flip = field.encoding() == Encoding.INVERTED_MASK ? -1 : 0;
        int named = IntStream.range(0, unityLayers.size())
                .filter(bit -> !unityLayers.get(bit).isEmpty())
                .map(bit -> 1 << bit)
                .sum();
        boolean present = location.bits().exists();
        if (present && ((location.mask() ^ flip ^ bitsOf(before)) & named) != 0) {
            throw new UnwritableEditException(
                    "The script uses " + name() + " together with other layers. Change it in Unity.");
        }
        int bits = bitsOf(names) ^ flip;
        if (!names.contains(Scene.EVERY_LAYER)) {
            int unnamed = present && location.mask() != -1 ? location.mask() & ~named : 0;
            bits &= named;
            // A list of all the named layers must not become Everything, which would be imported again as "*".
            bits |= ((bits | unnamed) ^ flip) == -1 ? 0 : unnamed;
            if ((bits ^ flip) == -1) {
                throw new UnwritableEditException("In Unity these layers are all that there are. Choose Everything.");
            }
        }
        if (present && bits == location.mask()) {
            return Stream.empty();
        }
        PropertyLocation target =
                present || field.wholeNumber() || location.path().endsWith(BITS)
                        ? location.bits()
                        : location.child(BITS);
        return Stream.of(new PropertyAssignment(
                target, target.path().endsWith(BITS) ? Integer.toUnsignedString(bits) : Integer.toString(bits)));
    }

    private int bitsOf(List<?> names) throws UnwritableEditException {
        int bits = 0;
        for (Object name : names) {
            if (!name.equals(Scene.EVERY_LAYER) && !unityLayers.contains(name.toString())) {
                throw new UnwritableEditException(
                        "Unity has no layer " + Phrases.quote(name.toString()) + ". Add it there, and import again.");
            }
            bits |= name.equals(Scene.EVERY_LAYER) ? -1 : 1 << unityLayers.indexOf(name.toString());
        }
        return bits;
    }
}
