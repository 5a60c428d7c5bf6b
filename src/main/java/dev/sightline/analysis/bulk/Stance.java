package dev.sightline.analysis.bulk;

/** Which way a proxy faces, as a yaw in degrees, and whether it crouches. */
public record Stance(double yaw, boolean crouched) {}
