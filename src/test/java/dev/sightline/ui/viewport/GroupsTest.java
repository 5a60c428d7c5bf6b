package dev.sightline.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GroupsTest {
    @Property(seed = "1", tries = 50)
    void settingChildrenGivesThemInOrderAndLeavesThoseThatStayInPlace(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        List<Group> all = Stream.generate(Group::new).limit(12).toList();
        Group parent = new Group();
        Groups.setChildren(
                parent, all.stream().filter(node -> random.nextBoolean()).toList());
        List<Group> wanted = new ArrayList<>(
                all.stream().filter(node -> random.nextBoolean()).toList());
        List<Group> removed = new ArrayList<>();
        wanted.stream()
                .filter(parent.getChildren()::contains)
                .forEach(node -> node.parentProperty().addListener((property, before, now) -> removed.add(node)));

        Groups.setChildren(parent, wanted);
        assertThat(parent.getChildren()).containsExactlyElementsOf(wanted);
        assertThat(removed).isEmpty();

        Collections.reverse(wanted);
        Groups.setChildren(parent, wanted);
        assertThat(parent.getChildren()).containsExactlyElementsOf(wanted);
    }
}
