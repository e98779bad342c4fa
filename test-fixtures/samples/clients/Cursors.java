import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.data.redis.core.ConvertingCursor;
import org.springframework.data.redis.core.Cursor;
import org.springframework.data.redis.core.ScanOptions;
import org.springframework.data.redis.core.StringRedisTemplate;

class Cursors {
    StringRedisTemplate redis;

    List<String> drained() {
        List<String> keys = new ArrayList<>();
        Cursor<String> cursor = redis.scan(ScanOptions.NONE); // expect: connection-leak
        while (cursor.hasNext()) {
            keys.add(cursor.next());
        }
        return keys;
    }

    void closedOnlyOnSuccess() {
        Cursor<Map.Entry<Object, Object>> cursor = fields("a"); // expect: connection-leak
        cursor.forEachRemaining(System.out::println);
        cursor.close();
    }

    void withResources() {
        try (Cursor<Map.Entry<Object, Object>> cursor = fields("b")) {
            cursor.forEachRemaining(System.out::println);
        }
    }

    long throughStream() {
        try (Stream<String> keys = redis.scan(ScanOptions.NONE).stream()) {
            return keys.count();
        }
    }

    boolean sticky() {
        Cursor<String> cursor = redis.executeWithStickyConnection(connection ->
                new ConvertingCursor<>(connection.scan(ScanOptions.NONE), String::new)); // expect: connection-leak
        return cursor.hasNext();
    }

    boolean stickyAndClosed() {
        try (Cursor<byte[]> cursor = redis.executeWithStickyConnection(connection -> connection.scan(ScanOptions.NONE))) {
            return cursor.hasNext();
        }
    }

    Cursor<String> stickyAndReturned() {
        return redis.executeWithStickyConnection(
                connection -> new ConvertingCursor<>(connection.scan(ScanOptions.NONE), String::new));
    }

    private Cursor<Map.Entry<Object, Object>> fields(String key) {
        return redis.opsForHash().scan(key, ScanOptions.NONE);
    }
}
