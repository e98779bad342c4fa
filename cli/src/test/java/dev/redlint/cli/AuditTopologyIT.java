package dev.redlint.cli;

import static dev.redlint.cli.RedisProcess.HOST;
import static dev.redlint.cli.RedisProcess.NEWEST;
import static dev.redlint.cli.RedisProcess.await;
import static dev.redlint.cli.RedisProcess.freePort;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class AuditTopologyIT {
    private static final String QUICK_SYNC = "repl-diskless-sync-delay 0\nrepl-ping-replica-period 1\nsave \"\"\n";

    @RegisterExtension
    final RedisProcess.Starter starter = new RedisProcess.Starter();

    @TempDir
    Path folder;

    @Test
    void aSentinelWithNoPasswordLeadsToTheReplica() throws Exception {
        String secured = QUICK_SYNC + "requirepass hunter2\nmasterauth hunter2\n";
        RedisProcess primary = starter.start(NEWEST, folder, secured);
        primary.send("AUTH hunter2");
        primary.lua("for i = 1, 500 do r('SET', 'price:' .. i, i) end");
        RedisProcess replica = starter.start(NEWEST, folder, secured + "replicaof " + HOST + " " + primary.port());
        replica.send("AUTH hunter2");
        await(() -> replica.text("INFO replication").contains("master_link_status:up"));
        RedisProcess sentinel = starter.start(
                NEWEST,
                folder,
                "sentinel monitor main " + HOST + " " + primary.port() + " 1\nsentinel auth-pass main hunter2",
                "--sentinel");
        await(() -> replica.calls().containsKey("publish")
                && replica.text("CLIENT LIST").contains("name=sentinel"));

        AuditReply audit = AuditReply.of(AuditReply.withPassword("hunter2", folder, sentinel.address()));

        assertThat(audit.totals().keys()).isEqualTo(500);
        assertThat(audit.sources()).containsExactly(HOST + ":" + replica.port() + " (replica)");
        assertThat(primary.calls()).doesNotContainKey("scan").containsKey("slowlog|get");
        assertThat(audit.found("server-config"))
                .anyMatch(alert -> alert.message().contains("a quorum of 1"));
        assertThat(Reply.of(folder, "audit", sentinel.address(), "--master", "mian")
                        .err())
                .contains("did you mean \"main\"?");

        // Given by itself, a server leads to no other.
        replica.send("CONFIG RESETSTAT");
        assertThat(AuditReply.of(AuditReply.withPassword("hunter2", folder, primary.address()))
                        .totals()
                        .keys())
                .isEqualTo(500);
        assertThat(replica.calls()).doesNotContainKeys("scan", "hello");
    }

    @Test
    void aClusterIsReadOnceAndWholeOrNotAtAll() throws Exception {
        int bus = freePort();
        RedisProcess first = clusterNode(bus);
        RedisProcess second = clusterNode(freePort());
        RedisProcess replica = clusterNode(freePort());
        first.send("CLUSTER ADDSLOTSRANGE 0 8000");
        assertThat(Reply.of(folder, "audit", first.address()).err()).contains("knows no node for 8383 slots");
        second.send("CLUSTER ADDSLOTSRANGE 8001 16383");
        List.of(second, replica).forEach(node -> node.send("CLUSTER MEET " + HOST + " " + first.port() + " " + bus));
        await(() -> List.of(first, second, replica).stream()
                .allMatch(node -> node.text("CLUSTER INFO").contains("cluster_state:ok")));
        for (int i = 0; i < 600; i++) {
            ((Long) first.send("CLUSTER KEYSLOT price:" + i) <= 8000 ? first : second).send("SET price:" + i + " v");
        }
        replica.send("CLUSTER REPLICATE " + first.text("CLUSTER MYID"));
        await(() -> replica.text("INFO replication").contains("master_link_status:up")
                && ((List<?>) second.send("CLUSTER SLOTS")).stream().anyMatch(range -> ((List<?>) range).size() == 4));

        AuditReply audit = AuditReply.of(folder, second.address());

        assertThat(audit.row("price:*").keys()).isEqualTo(600);
        assertThat(audit.row("price:*").withoutTtl()).isEqualTo(600);
        assertThat(first.calls()).doesNotContainKey("scan");
        assertThat(AuditReply.of(folder, second.address(), "--primary").sources())
                .containsExactly(HOST + ":" + first.port(), HOST + ":" + second.port());
        assertThat(AuditReply.of(folder, first.save().toString(), second.save().toString())
                        .row("price:*")
                        .keys())
                .isEqualTo(600);

        // The second shard closes idle connections while the first is read, from its primary.
        second.send("CONFIG SET timeout 1");
        replica.kill();
        assertThat(AuditReply.of(folder, second.address(), "--rate", "100")
                        .totals()
                        .keys())
                .isEqualTo(600);
        first.kill();
        assertThat(Reply.of(folder, "audit", second.address()).status()).isEqualTo(2);
    }

    @Test
    void tlsChecksTheServerAndShowsAClientCertificate() throws Exception {
        int port = freePort();
        certificate("right", "IP:" + HOST);
        certificate("other", "DNS:other.invalid");
        RedisProcess server = starter.start(
                NEWEST,
                folder,
                "tls-port " + port
                        + "\ntls-cert-file ../right.crt\ntls-key-file ../right.key\ntls-ca-cert-file ../right.crt");
        server.send("SET greeting hello");
        String address = "rediss://" + HOST + ":" + port;

        assertThat(AuditReply.of(
                                folder,
                                address,
                                "--cacert",
                                "right.crt",
                                "--cert",
                                "right.crt",
                                "--cert-key",
                                "right.key")
                        .totals()
                        .keys())
                .isEqualTo(1);
        assertThat(Reply.of(folder, "audit", address).err()).contains("its certificate is not trusted");
        assertThat(Reply.of(folder, "audit", address, "--cacert", "right.crt").err())
                .contains("client certificate");
        assertThat(Reply.of(folder, "audit", address.replace("rediss", "redis")).err())
                .contains("write rediss://");

        server.send("CONFIG SET tls-cert-file ../other.crt tls-key-file ../other.key tls-auth-clients no");
        assertThat(Reply.of(folder, "audit", address, "--cacert", "other.crt").err())
                .contains("No subject alternative names matching");
    }

    private RedisProcess clusterNode(int bus) throws Exception {
        return starter.start(NEWEST, folder, QUICK_SYNC + "cluster-enabled yes\ncluster-port " + bus);
    }

    private void certificate(String name, String host) throws Exception {
        String command =
                "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=NAME -keyout NAME.key -out NAME.crt -addext subjectAltName="
                        + host;
        assertThat(new ProcessBuilder(command.replace("NAME", name).split(" ", -1))
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
    }
}
