package com.acme.orders;

import com.acme.kit.Keys;
import com.acme.kit.Store;
import java.time.Duration;
import java.util.Map;

public class Orders {
    private final Store store;

    public Orders(Store store) {
        this.store = store;
    }

    public void saveCart(String visitor, String cart) {
        store.put(Keys.CART.of(visitor), cart); // expect: missing-ttl
    }

    public void saveSession(String visitor, String session) {
        store.put(Keys.SESSION.of(visitor), session, Duration.ofMinutes(30));
    }

    public long view(String product) {
        return store.visit(Keys.VIEWS.of(product)); // expect: missing-ttl
    }

    public boolean startExport(String shop, String token) {
        if (store.claim("export:" + shop, token)) { // expect: setnx-then-expire
            store.expire("export:" + shop, Duration.ofMinutes(1));
            return true;
        }
        return false;
    }

    public void remember(String userId, String order) {
        store.setField(Keys.BUYERS, userId, order);
        store.expire(Keys.BUYERS, Duration.ofMinutes(30));
    }

    public Map<String, String> buyers() {
        return store.fields(Keys.BUYERS); // expect: full-collection-read
    }
}
