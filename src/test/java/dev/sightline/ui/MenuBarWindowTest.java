package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class MenuBarWindowTest extends EditorDriver {
    private List<Menu> menus() {
        return lookup(".menu-bar").<MenuBar>query().getMenus();
    }

    /** An armed menu bar has the focus, and opens a menu when Down is pressed. */
    private boolean downOpensAMenu() {
        push(KeyCode.DOWN);
        return onFx(() -> menus().stream().anyMatch(Menu::isShowing));
    }

    @Test
    void altArmsTheMenuBarOnlyWhenItIsTappedAlone() {
        double yaw = onFx(() -> view().camera().yaw());
        moveTo("#viewport").press(KeyCode.ALT).press(MouseButton.PRIMARY).moveBy(80, 0);
        release(MouseButton.PRIMARY).release(KeyCode.ALT);
        assertThat(onFx(() -> view().camera().yaw())).isGreaterThan(yaw);
        assertThat(downOpensAMenu()).as("after an orbit").isFalse();
        push(KeyCode.V);
        assertThat(menus()).as("a plain letter is no mnemonic").noneMatch(Menu::isShowing);

        push(KeyCode.ALT, KeyCode.UP);
        assertThat(downOpensAMenu()).as("after a shortcut with Alt").isFalse();

        push(KeyCode.ALT);
        assertThat(downOpensAMenu()).as("after a tap").isTrue();
        push(KeyCode.ESCAPE).push(KeyCode.ESCAPE).push(KeyCode.ALT, KeyCode.F);
        assertThat(menus().get(0).isShowing()).as("after Alt+F").isTrue();
        push(KeyCode.ESCAPE).push(KeyCode.ESCAPE).push(KeyCode.ALT, KeyCode.V);
        assertThat(menus())
                .filteredOn(Menu::isShowing)
                .extracting(Menu::getText)
                .containsExactly("_View");
    }

    @Test
    void thereIsOneViewMenuAndNoCommandIsInTwoMenus() {
        assertThat(lookup(".menu-button").<MenuButton>queryAll())
                .filteredOn(button -> button.getText().matches("_?View"))
                .hasSize(1);
        assertThat(menus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .map(MenuItem::getText)
                        .filter(Objects::nonNull))
                .contains("Frame selection", "Plan view", "Legend", "Guard’s own view", "Light theme")
                .doesNotHaveDuplicates();
    }

    @Test
    void theMenusStayOutOfAMacsOwnBarWhichWouldRunEachShortcutAgain() {
        assertThat(lookup(".menu-bar").<MenuBar>query().isUseSystemMenuBar()).isFalse();
    }
}
