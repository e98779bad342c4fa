package dev.redlint.audit.live;

import static dev.redlint.audit.live.Node.fields;
import static dev.redlint.audit.live.Node.list;
import static dev.redlint.audit.live.Node.text;

import dev.redlint.audit.census.Survey;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.JedisClientConfig;

/** The servers behind an address: the one itself, or those that it names as a sentinel or a node of a cluster. */
final class Deployment implements AutoCloseable {
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int SLOTS = 16_384;

    private final Options options;
    private final Set<String> skipped;
    private final JedisClientConfig config;
    private final Map<Address, Node> nodes = new LinkedHashMap<>();
    private final List<Survey.Server> sentinels = new ArrayList<>();

    /**
     * A part of the data.
     *
     * @param reader the node to scan, which is a replica where a sound one answers
     */
    record Shard(Node primary, Node reader, boolean clustered) {}

    Deployment(Address address, Options options, Set<String> skipped) {
        this.options = options;
        this.skipped = skipped;
        config = config(address, options.tls());
    }

    List<Shard> shards(Address address) {
        Node first = connect(address);
        // A sentinel often has no password, though its servers do.
        boolean loggedIn = first.logIn(options.password().get());
        String mode;
        try {
            mode = mode(first);
        } catch (BadInputException e) {
            throw loggedIn ? e : refused(address);
        }
        if (mode.equals("sentinel")) {
            return List.of(watchedBy(first));
        }
        if (!loggedIn) {
            throw refused(address);
        }
        if (options.master().isPresent()) {
            throw new BadInputException(
                    "--master chooses among a sentinel's masters, and " + address + " is no sentinel");
        }
        first.ask(Read.NAME, Node.CLIENT_NAME);
        return mode.equals("cluster") ? cluster(first) : List.of(new Shard(first, first, false));
    }

    /** A new connection to a shard's reader. The server may have closed the old one as idle, while other shards were read. */
    Node reconnect(Shard shard) {
        close();
        nodes.clear();
        Node node = open(shard.reader.address);
        if (shard.clustered && shard.reader != shard.primary) {
            node.ask(Read.READONLY);
        }
        return node;
    }

    List<Survey.Server> sentinels() {
        return sentinels;
    }

    @Override
    public void close() {
        nodes.values().forEach(Node::close);
    }

    /** Every user may send HELLO, which Redis has from version 6. */
    private static String mode(Node node) {
        return node.ask(Read.HELLO, "2")
                .map(hello -> text(fields(hello).get("mode")))
                .orElseGet(() -> node.info().getOrDefault("redis_mode", ""));
    }

    private Shard watchedBy(Node sentinel) {
        Map<String, Map<String, Object>> masters = new TreeMap<>();
        for (Object master : list(required(sentinel, Read.MASTERS))) {
            masters.put(text(fields(master).get("name")), fields(master));
        }
        if (masters.isEmpty() || (masters.size() > 1 && options.master().isEmpty())) {
            throw new BadInputException("the sentinel " + sentinel.address + " watches "
                    + (masters.isEmpty()
                            ? "no master"
                            : String.join(", ", masters.keySet()) + "; choose one with --master"));
        }
        String name = options.master().orElse(masters.keySet().iterator().next());
        Map<String, Object> master = masters.get(name);
        if (master == null) {
            throw new BadInputException(Names.unknown("master", name, masters.keySet()));
        }
        List<String> monitor = List.of(
                "sentinel",
                "monitor",
                name,
                text(master.get("ip")),
                text(master.get("port")),
                text(master.get("quorum")));
        sentinels.add(new Survey.Server(sentinel.address.toString(), Map.of(), List.of(monitor), List.of(), List.of()));
        List<Address> replicas = list(sentinel.ask(Read.REPLICAS, name).orElse(null)).stream()
                .map(Node::fields)
                .filter(replica -> text(replica.get("flags")).equals("slave")
                        && text(replica.get("master-link-status")).equals("ok"))
                .map(replica -> named(sentinel, replica.get("ip"), replica.get("port")))
                .toList();
        return shard(named(sentinel, master.get("ip"), master.get("port")), replicas, false);
    }

    private List<Shard> cluster(Node first) {
        Map<Address, List<Address>> replicas = new LinkedHashMap<>();
        long slots = 0;
        for (Object each : list(required(first, Read.SLOTS))) {
            List<?> range = list(each);
            slots += (Long) range.get(1) - (Long) range.get(0) + 1;
            List<Address> holders = range.stream()
                    .skip(2)
                    .map(Node::list)
                    .map(node -> named(first, node.get(0), node.get(1)))
                    .toList();
            replicas.put(holders.get(0), holders.subList(1, holders.size()));
        }
        if (slots < SLOTS) {
            throw first.failure("knows no node for " + (SLOTS - slots) + " slots of its cluster");
        }
        return replicas.entrySet().stream()
                .map(shard -> shard(shard.getKey(), shard.getValue(), true))
                .toList();
    }

    private Shard shard(Address address, List<Address> replicas, boolean clustered) {
        Node primary = open(address);
        for (Address each : options.primaries() ? List.<Address>of() : replicas) {
            try {
                Node replica = open(each);
                // A replica that has lost its primary has old keys, or none. A sentinel has vouched for its own.
                boolean linked = replica.info()
                        .getOrDefault("master_link_status", clustered ? "unknown" : "up")
                        .equals("up");
                if (linked && (!clustered || replica.ask(Read.READONLY).isPresent())) {
                    return new Shard(primary, replica, clustered);
                }
            } catch (BadInputException e) {
                skipped.add("reading from a replica: " + e.getMessage());
            }
        }
        return new Shard(primary, primary, clustered);
    }

    private Node open(Address address) {
        Node node = nodes.get(address);
        if (node == null) {
            node = connect(address);
            if (!node.logIn(options.password().get())) {
                throw refused(address);
            }
            node.ask(Read.NAME, Node.CLIENT_NAME);
        }
        return node;
    }

    private Node connect(Address address) {
        Node node = new Node(address, config, skipped);
        nodes.put(address, node);
        return node;
    }

    private static Object required(Node node, Read read) {
        return node.ask(read)
                .orElseThrow(() -> new BadInputException(
                        node.address + " refuses " + read.name() + ", without which its servers cannot be found"));
    }

    private static Address named(Node by, @Nullable Object host, @Nullable Object port) {
        return by.address.at(text(host), Integer.parseInt(text(port)));
    }

    private BadInputException refused(Address address) {
        return new BadInputException(
                options.password().get().isEmpty()
                        ? address + " needs the user's password; put it in REDISCLI_AUTH"
                        : address
                                + " refused the login: the user or the password in REDISCLI_AUTH is wrong, or it has no password");
    }

    @SuppressWarnings(
            "deprecation") // Jedis's newer options take key stores in files, and Redis's certificates are PEM.
    private static JedisClientConfig config(Address address, Tls tls) {
        DefaultJedisClientConfig.Builder config = DefaultJedisClientConfig.builder()
                .serverDefaultProtocol()
                .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
                .timeoutMillis(TIMEOUT_MILLIS);
        if (address.tls()) {
            SSLParameters checksHost = new SSLParameters();
            checksHost.setEndpointIdentificationAlgorithm("HTTPS");
            config.ssl(true).sslSocketFactory(tls.sockets()).sslParameters(checksHost);
        } else if (tls.isGiven()) {
            throw new BadInputException("certificates are for TLS, so the address must start with rediss://");
        }
        return config.build();
    }
}
