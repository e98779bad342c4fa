package example.tables;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.annotation.Transactional;

/** An entity and SQL that name one table, dirty checking, and a transaction by hand. */
public class Ships {
    @Entity
    @Table(name = "vessel")
    public static class Ship {
        @Id
        long id;

        String flag;
        int crew;

        public String getFlag() {
            return flag;
        }

        public void hoist(String other) {
            flag = other;
        }

        public void hire(int hands) {
            crew += hands;
        }
    }

    public interface Fleet extends JpaRepository<Ship, Long> {}

    private StringRedisTemplate redis;
    private JdbcTemplate jdbc;
    private Fleet fleet;
    private PlatformTransactionManager transactions;

    public String flag(long id) {
        String flag = redis.opsForValue().get("flag:" + id);
        if (flag == null) {
            flag = fleet.findById(id).orElseThrow().getFlag();
            redis.opsForValue().set("flag:" + id, flag, Duration.ofHours(2));
        }
        return flag;
    }

    public void sink(long id) {
        redis.delete("flag:" + id); // expect: cache-before-db
        jdbc.update("delete from vessel where id = ?", id);
    }

    public void scrapModel(long id) {
        redis.delete("flag:" + id);
        jdbc.update("delete from toy_vessel where id = ?", id);
    }

    public void log(long id, String table) {
        redis.delete("flag:" + id);
        jdbc.update("delete from " + table + " where id = ?", id);
    }

    @Transactional
    public void reflag(long id, String flag) {
        Ship ship = fleet.findById(id).orElseThrow();
        ship.hoist(flag);
        redis.delete("flag:" + id); // expect: evict-before-commit
    }

    @Transactional
    public void capture(long id) {
        Ship ship = fleet.findById(id).orElseThrow();
        ship.hoist("black"); // expect: missing-eviction
    }

    @Transactional
    public void man(long id) {
        Ship ship = fleet.findById(id).orElseThrow();
        ship.hire(2);
    }

    @Transactional(readOnly = true)
    public Ship disguised(long id) {
        Ship ship = fleet.findById(id).orElseThrow();
        ship.hoist("white");
        return ship;
    }

    public void sell(long id) {
        TransactionStatus status = transactions.getTransaction(null);
        fleet.deleteById(id);
        redis.delete("flag:" + id); // expect: evict-before-commit
        transactions.commit(status);
    }

    public void sellInOrder(long id) {
        TransactionStatus status = transactions.getTransaction(null);
        fleet.deleteById(id);
        transactions.commit(status);
        redis.delete("flag:" + id);
    }

    public void retire(long id) {
        fleet.deleteById(id); // expect: missing-eviction
        List<String> sailors = jdbc.queryForList("select name from sailor where ship = ?", String.class, id);
        if (!sailors.isEmpty()) {
            redis.delete("flag:" + id);
        }
    }
}
