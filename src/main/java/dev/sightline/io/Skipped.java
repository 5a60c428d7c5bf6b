package dev.sightline.io;

/** Something that did not cross between two programs, with why, and the way round it if there is one. */
public record Skipped(String item, String reason) {}
