package dev.redlint.project.setup;

import dev.redlint.project.source.Span;

/** A name and its value as a file has them. */
record Definition(String name, String text, Span span) {}
