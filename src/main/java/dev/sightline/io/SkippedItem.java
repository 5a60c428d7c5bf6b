package dev.sightline.io;

/** An item that could not be imported or exported, with the reason and any workaround. */
public record SkippedItem(String item, String reason) {}
