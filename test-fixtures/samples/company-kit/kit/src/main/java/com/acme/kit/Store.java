package com.acme.kit;

import java.time.Duration;
import java.util.Map;

public interface Store {
    void put(String key, String value);

    void put(String key, String value, Duration lifetime);

    boolean claim(String key, String token);

    void expire(String key, Duration lifetime);

    void setField(String key, String field, String value);

    Map<String, String> fields(String key);

    long visit(String key);
}
