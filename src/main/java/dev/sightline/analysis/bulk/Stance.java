package dev.sightline.analysis.bulk;

/** Which way a figure faces, and whether it crouches. */
public record Stance(double yaw, boolean crouched) {}
