package dev.schedlint.text;

/** Replaces the text at a location. */
public record TextEdit(Location location, String text) {}
