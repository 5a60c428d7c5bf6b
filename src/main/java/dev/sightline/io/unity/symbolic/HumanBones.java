package dev.sightline.io.unity.symbolic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Unity's enum HumanBodyBones. A scene stores a field of that type as a number. */
final class HumanBones {
    private static final List<String> FINGERS = Stream.of("Left", "Right")
            .flatMap(side -> Stream.of("Thumb", "Index", "Middle", "Ring", "Little")
                    .flatMap(finger ->
                            Stream.of("Proximal", "Intermediate", "Distal").map(joint -> side + finger + joint)))
            .toList();
    private static final List<String> NAMES = Stream.of(
                    List.of("Hips", "LeftUpperLeg", "RightUpperLeg", "LeftLowerLeg", "RightLowerLeg"),
                    List.of("LeftFoot", "RightFoot", "Spine", "Chest", "Neck", "Head", "LeftShoulder", "RightShoulder"),
                    List.of("LeftUpperArm", "RightUpperArm", "LeftLowerArm", "RightLowerArm", "LeftHand", "RightHand"),
                    List.of("LeftToes", "RightToes", "LeftEye", "RightEye", "Jaw"),
                    FINGERS,
                    List.of("UpperChest"))
            .flatMap(List::stream)
            .toList();

    private HumanBones() {}

    static Optional<Value> valueOf(String name) {
        return NAMES.contains(name) ? Optional.of(Scalar.of(Amount.integer(NAMES.indexOf(name)))) : Optional.empty();
    }

    static Optional<String> nameOf(Value bone) {
        return Optional.of(bone)
                .flatMap(value -> value instanceof Scalar number ? number.known() : Optional.empty())
                .map(Amount::value)
                .filter(index -> index >= 0 && index < NAMES.size())
                .map(index -> NAMES.get(index.intValue()));
    }
}
