package example.consistency;

import org.apache.ibatis.annotations.Mapper;
import org.springframework.cache.Cache;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.CacheConfig;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.cache.annotation.CachePut;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.Caching;
import org.springframework.transaction.annotation.Transactional;

@CacheConfig(cacheNames = Banners.CACHE)
public class Banners {
    static final String CACHE = "banners";

    public record Banner(long id, String text) {}

    @Mapper
    public interface BannerMapper {
        Banner selectById(long id);

        void updateById(Banner banner);

        void deleteById(long id);
    }

    private BannerMapper banners;
    private CacheManager caches;

    @Cacheable(sync = true)
    public Banner find(long id) {
        return banners.selectById(id);
    }

    @Cacheable(unless = "#result == null") // expect: uncached-miss, unguarded-rebuild
    public Banner findPresent(long id) {
        return banners.selectById(id);
    }

    @Transactional
    @CacheEvict(key = "#id")
    public void remove(long id) {
        banners.deleteById(id);
    }

    @CacheEvict(key = "#id", beforeInvocation = true) // expect: spring-cache-evict-first
    public void evictsFirst(long id) {
        banners.deleteById(id);
    }

    @CacheEvict(key = "#id", beforeInvocation = true)
    public void writesNothing(long id) {}

    @Caching(evict = {@CacheEvict(key = "#id", beforeInvocation = true), @CacheEvict(key = "#id")})
    public void evictsTwice(long id) {
        banners.deleteById(id);
    }

    @Caching(evict = @CacheEvict(cacheNames = "slogans", allEntries = true)) // expect: spring-cache-clear-keys
    public void resetSlogans() {}

    @CacheEvict(allEntries = true) // expect: spring-cache-clear-keys
    public void reset() {}

    @CacheEvict(cacheManager = "inMemory", allEntries = true)
    public void resetInMemory() {}

    @CachePut(key = "#banner.id") // expect: update-instead-of-evict
    public Banner rewrite(Banner banner) {
        banners.updateById(banner);
        return banner;
    }

    public void forgetsTheCopy(Banner banner) {
        banners.updateById(banner); // expect: missing-eviction
    }

    public void clearByHand() {
        caches.getCache(CACHE).clear(); // expect: spring-cache-clear-keys
    }

    public void clearAValue() {
        caches.getCache(CACHE).get("all", java.util.ArrayList.class).clear();
    }

    @Transactional
    public void evictByHand(long id) {
        banners.deleteById(id);
        Cache cache = caches.getCache(CACHE);
        cache.evict(id); // expect: evict-before-commit
    }

    @Transactional
    public Banner fillsByHand(Banner changed, long otherId) {
        banners.deleteById(changed.id()); // expect: missing-eviction
        Cache cache = caches.getCache(CACHE);
        Banner other = cache.get(otherId, Banner.class);
        if (other == null) {
            other = banners.selectById(otherId);
            cache.put(otherId, other);
        }
        return other;
    }

    static class Campaigns {
        private Banners banners;

        @Transactional
        public void end(long bannerId) {
            banners.remove(bannerId); // expect: evict-before-commit
        }

        public void endWithNoTransaction(long bannerId) {
            banners.remove(bannerId);
        }
    }
}
