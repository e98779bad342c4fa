package com.acme.kit;

/** Nothing that reaches Redis needs this. */
public record Money(long cents) {}
