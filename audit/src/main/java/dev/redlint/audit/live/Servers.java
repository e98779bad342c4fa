package dev.redlint.audit.live;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Survey;
import dev.redlint.audit.live.Deployment.Shard;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a live deployment, one shard after the other. A server that goes away fails the whole reading. */
public final class Servers {
    private static final Pattern KEYSPACE = Pattern.compile("db(\\d+):keys=(\\d+).*");
    private static final int MAX_PROBED_DATABASES = 256;

    private final Options options;
    private final Census census;
    private final Set<String> skipped = new LinkedHashSet<>();
    private final List<Survey.Server> servers = new ArrayList<>();
    private final List<Database> databases = new ArrayList<>();
    private volatile long expectedKeys;

    private record Database(Shard shard, int number, long keys, boolean lfu) {}

    public Servers(Options options, Census census) {
        this.options = options;
        this.census = census;
    }

    /** How many keys the scan will read, or 0 while that is unknown. */
    public long expectedKeys() {
        return expectedKeys;
    }

    public Survey read(Address address) {
        try (Deployment deployment = new Deployment(address, options, skipped)) {
            List<Shard> shards = deployment.shards(address);
            shards.forEach(this::prepare);
            servers.addAll(deployment.sentinels());
            long total = databases.stream().mapToLong(Database::keys).sum();
            long wanted = Math.min(total, options.sample().orElse(total));
            expectedKeys = wanted;
            for (Database database : databases) {
                scan(
                        database,
                        deployment,
                        wanted < total ? (long) Math.ceil((double) wanted * database.keys / total) : Long.MAX_VALUE);
            }
            List<String> sources = shards.stream()
                    .map(shard -> shard.reader().address + (shard.reader() == shard.primary() ? "" : " (replica)"))
                    .toList();
            return new Survey(
                    sources,
                    wanted < total ? Math.max(total, census.keys()) : census.keys(),
                    servers,
                    List.copyOf(skipped));
        }
    }

    private void scan(Database database, Deployment deployment, long maxKeys) {
        Node node = deployment.reconnect(database.shard);
        if (!node.select(database.number)) {
            throw node.failure(
                    "refuses SELECT " + database.number + " (add /0 to the address to read that database alone)");
        }
        boolean noTouch = node.ask(Read.NO_TOUCH, "ON").isPresent();
        new Scan(node, database.number, census, new Pace(options.rate()), database.lfu, noTouch).run(maxKeys);
    }

    /** Takes the servers' state before the scan can disturb it. */
    private void prepare(Shard shard) {
        Node node = shard.reader();
        if (node != shard.primary()) {
            servers.add(ServerState.of(shard.primary()));
        }
        Survey.Server state = ServerState.of(node);
        servers.add(state);
        if (state.unknownSettings().contains("maxmemory-policy")) {
            skipped.add("hot keys: neither INFO nor CONFIG GET tells whether the server keeps LFU counts");
        }
        boolean lfu = state.settings().stream()
                .anyMatch(line ->
                        line.get(0).equals("maxmemory-policy") && line.get(1).endsWith("lfu"));
        if (lfu && node != shard.primary()) {
            skipped.add("keys that are hot on a primary: a replica counts only its own reads; use --primary");
        }
        sizes(shard, state.info()).forEach((number, keys) -> databases.add(new Database(shard, number, keys, lfu)));
    }

    /** The number of keys in each database that is to be read. */
    private Map<Integer, Long> sizes(Shard shard, Map<String, String> info) {
        Node node = shard.reader();
        Map<Integer, Long> sizes = new TreeMap<>();
        if (node.address.database().isPresent()) {
            int only = node.address.database().getAsInt();
            sizes.put(only, node.select(only) ? size(node) : 0);
        } else if (!info.isEmpty()) {
            info.forEach((name, value) -> {
                Matcher line = KEYSPACE.matcher(name + ":" + value);
                if (line.matches()) {
                    sizes.put(Integer.valueOf(line.group(1)), Long.valueOf(line.group(2)));
                }
            });
        } else {
            for (int number = 0; number < MAX_PROBED_DATABASES && node.select(number); number++) {
                sizes.put(number, size(node));
            }
            if (sizes.size() == 1 && !shard.clustered()) {
                skipped.add("the databases after 0: INFO and SELECT are refused");
            }
        }
        return sizes;
    }

    private long size(Node node) {
        Optional<Object> size = node.ask(Read.SIZE);
        if (size.isEmpty() && options.sample().isPresent()) {
            throw node.failure("refuses DBSIZE, which a sample needs");
        }
        return (Long) size.orElse(0L);
    }
}
