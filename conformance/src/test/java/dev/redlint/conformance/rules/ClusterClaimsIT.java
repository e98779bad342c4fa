package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.conformance.RedisServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.params.ScanParams;

/** For the commands that cross-slot says a cluster's client refuses. */
class ClusterClaimsIT extends LiveRedis {
    private HostAndPort node;

    @BeforeEach
    void startCluster(@TempDir Path directory) throws Exception {
        node = new HostAndPort(
                RedisServer.HOST, closing(RedisServer.startCluster(directory)).port());
    }

    @Test
    void springRefusesATransactionAndRunsAScript() {
        LettuceConnectionFactory factory =
                new LettuceConnectionFactory(new RedisClusterConfiguration(List.of(node.toString())));
        factory.afterPropertiesSet();
        closing(factory::destroy);
        StringRedisTemplate redis = new StringRedisTemplate(factory);

        assertThatThrownBy(redis::multi).hasMessageContaining("not supported in cluster mode");
        assertThatThrownBy(() -> redis.watch("{hall}:free")).hasMessageContaining("not supported in cluster mode");
        assertThat(redis.execute(
                        RedisScript.of("return redis.call('incr', KEYS[1])", Long.class), List.of("{hall}:free")))
                .isOne();
    }

    @Test
    void jedisScansOnlyByAHashTagOrNodeByNode() {
        RedisClusterClient cluster = closing(RedisClusterClient.create(node));
        cluster.set("price:1", "v");
        cluster.set("{prices}:1", "v");

        assertThatThrownBy(() -> cluster.scan("0", new ScanParams().match("price:*")))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(cluster.scan("0", new ScanParams().match("{prices}:*")).getResult())
                .containsExactly("{prices}:1");
        assertThat(cluster.scanIteration(10, "price:*").collect(new ArrayList<>()))
                .containsExactly("price:1");
    }
}
