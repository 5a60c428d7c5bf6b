package dev.sightline.ui.controls;

import dev.sightline.scene.Entity;
import dev.sightline.scene.Light;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The icons of hearing, noises, alarms, lamps, hiding places and doors, which the menus, outliner and inspector share. */
public final class StealthIcons {
    public static final Ikon HEARING = MaterialDesignE.EAR_HEARING;
    public static final Ikon NOISE = MaterialDesignV.VOLUME_HIGH;
    public static final Ikon ALARM = MaterialDesignA.ALARM_LIGHT_OUTLINE;
    public static final Ikon LAMP = MaterialDesignL.LIGHTBULB_ON_OUTLINE;
    public static final Ikon SPOT_LAMP = MaterialDesignS.SPOTLIGHT_BEAM;
    public static final Ikon DOOR = MaterialDesignD.DOOR;

    private StealthIcons() {}

    public static Ikon of(Light light) {
        return light.get(Light.ANGLE) < 360 ? SPOT_LAMP : LAMP;
    }

    public static Ikon of(Entity.Conceals conceals) {
        return conceals == Entity.Conceals.ALWAYS ? MaterialDesignL.LOCKER : MaterialDesignG.GRASS;
    }
}
