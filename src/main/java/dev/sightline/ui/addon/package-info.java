/** The dialog that installs the add-on of the live link into a game's project. */
@NullMarked
package dev.sightline.ui.addon;

import org.jspecify.annotations.NullMarked;
