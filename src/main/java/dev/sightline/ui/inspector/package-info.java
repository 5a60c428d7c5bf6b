/**
 * The property inspector, which edits the selected entities, or the scene's settings while nothing is
 * selected. Its controls are generated from the schema's field descriptions. Start at {@link Inspector},
 * which decides when to rebuild the form. {@link EntityForm} and {@link SceneForm} lay out the sections,
 * {@link GuardParts} finds the sensors and awareness that belong to a guard, and {@link FieldRows} chooses the controls
 * for each field.
 */
@NullMarked
package dev.sightline.ui.inspector;

import org.jspecify.annotations.NullMarked;
