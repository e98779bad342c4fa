import java.time.Duration;

class Jobs {
    Gate gate;
    Store store;

    void throughGate(String owner, Runnable work) {
        if (gate.enter("export", owner)) {
            try {
                work.run();
            } finally {
                gate.leave("export");
            }
        }
    }

    void throughPair(Runnable work) {
        if (store.occupy("import")) {
            try {
                work.run();
            } finally {
                store.vacate("import");
            }
        }
    }

    void builtByHand(String owner, Runnable work) {
        if (store.putNew("report", owner, Duration.ofSeconds(30))) {
            try {
                work.run();
            } finally {
                store.drop("report"); // expect: unsafe-lock-release
            }
        }
    }

    void lockOnce(String order, Runnable work) {
        if (store.putNew("paid:" + order, "1", Duration.ofMinutes(5))) {
            try {
                work.run();
            } catch (RuntimeException e) {
                store.drop("paid:" + order);
                throw e;
            }
        }
    }
}
