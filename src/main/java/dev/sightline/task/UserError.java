package dev.sightline.task;

/** Marks an exception that is caused by the input, not by a bug. Its message is written for the user. */
public interface UserError {}
