package example.replies;

import java.util.List;
import org.redisson.api.RBatchReactive;
import org.redisson.api.RedissonReactiveClient;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

class Reactive {
    private ReactiveStringRedisTemplate redis;

    Mono<Long> evict(long id) {
        return redis.delete("page:" + id);
    }

    void dropsHelper(long id) {
        evict(id).retry(2); // expect: reactive-misuse
    }

    void subscribes(long id) {
        evict(id).retry(2).subscribe();
    }

    Mono<String> returnsToConsumer(Mono<String> key) {
        return key.doOnNext(each -> redis.delete(each)); // expect: reactive-misuse
    }

    Mono<Long> returnsToFlatMap(Mono<String> key) {
        return key.flatMap(each -> redis.delete(each));
    }

    Mono<Void> inBatch(RedissonReactiveClient redisson, String key) {
        RBatchReactive batch = redisson.createBatch();
        batch.getBucket(key).delete();
        return batch.execute().then();
    }

    String read(String key) {
        return redis.opsForValue().get(key).block();
    }

    Mono<String> blocksInHelper(Mono<String> key) {
        return key.map(each -> read(each)); // expect: reactive-misuse
    }

    Mono<String> blocksElsewhere(Mono<String> key) {
        return key.publishOn(Schedulers.boundedElastic()).map(each -> read(each));
    }

    List<String> blocksInStream(List<String> keys) {
        return keys.stream().map(each -> read(each)).toList();
    }
}
