/**
 * Reads FBX 7 files, binary and text. The two parsers give the same tree of records. {@link
 * dev.sightline.io.fbx.FbxFile} turns that into nodes that are placed as Unity places them, and decodes a mesh only when
 * it is asked for.
 */
@NullMarked
package dev.sightline.io.fbx;

import org.jspecify.annotations.NullMarked;
