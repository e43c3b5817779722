package dev.schedlint.text;

/** A place in a file. Lines and columns start at 1, and columns count UTF-16 units. */
public record Position(int line, int column) {}
