package dev.sightline.io.link;

/** The game's own property behind a setting, with its value in the game's units. */
public record GameProperty(String name, String value) {}
