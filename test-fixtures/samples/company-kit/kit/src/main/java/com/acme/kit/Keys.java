package com.acme.kit;

public enum Keys {
    CART("cart"),
    SESSION("session"),
    VIEWS("views");

    public static final String BUYERS = "buyers";

    private final String prefix;

    Keys(String prefix) {
        this.prefix = prefix;
    }

    public String of(String id) {
        return String.format("%s:%s", prefix, id);
    }
}
