package uses;

import java.time.Duration;
import org.springframework.data.redis.core.RedisTemplate;

class Spellings {
    record Book(long id, String isbn, long parentId) {}

    @org.springframework.beans.factory.annotation.Value("${application}")
    private String application;

    private RedisTemplate<String, Object> redis;

    void store(long id, Book book) {
        redis.opsForValue().set("book:by-id:" + id, book, Duration.ofHours(1));
    }

    Object otherSeparator(long id) {
        return redis.opsForValue().get("book:by_id:" + id); // expect: key-mismatch
    }

    void lacksSegment(long id) {
        redis.delete("book:" + id); // expect: key-mismatch
    }

    void otherProperty(Book book) {
        redis.delete("book:by-id:" + book.isbn()); // expect: key-mismatch
    }

    void sameProperty(Book book) {
        redis.delete("book:by-id:" + book.id());
    }

    void parent(Book book) {
        redis.delete("book:by-id:" + book.parentId());
    }

    void storeCover(long id, byte[] image) {
        redis.opsForValue().set(application + ":cover:" + id, image, Duration.ofHours(1));
    }

    void otherSeparatorAfterSetting(long id) {
        redis.delete(application + ":cover_" + id); // expect: key-mismatch
    }

    void star() {
        redis.delete("book:by-id:*"); // expect: key-mismatch
    }

    Object writtenByAnotherProgram(long id) {
        return redis.opsForValue().get("ledger:" + id);
    }

    void shelve(String shelf, long id) {
        redis.opsForSet().add("shelf:" + shelf, "book/" + id);
        redis.expire("shelf:" + shelf, Duration.ofDays(1));
    }

    void unshelve(String shelf, long id) {
        redis.opsForSet().remove("shelf:" + shelf, id); // expect: key-mismatch
    }

    void unshelveWholeMember(String shelf, String entry) {
        redis.opsForSet().remove("shelf:" + shelf, entry);
    }
}
