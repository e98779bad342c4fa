// Only a cache that is known to be remote counts.
package example;

import com.alicp.jetcache.Cache;
import com.alicp.jetcache.CacheManager;
import com.alicp.jetcache.anno.CacheType;
import com.alicp.jetcache.anno.CreateCache;
import com.alicp.jetcache.template.QuickConfig;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

public class Prices {
    private static final Duration LIFE = Duration.ofHours(1);

    @CreateCache(name = "offer:", expire = 60)
    private Cache<Long, String> offers;

    @CreateCache(name = "hint:", cacheType = CacheType.LOCAL)
    private Cache<Long, String> hints;

    private final Cache<Long, String> prices;
    private final Cache<Long, String> labels;

    public Prices(CacheManager caches) {
        prices = caches.getOrCreateCache(QuickConfig.newBuilder("price:").expire(LIFE).build());
        labels = caches.getOrCreateCache(QuickConfig.newBuilder("label:").cacheType(CacheType.LOCAL).build());
    }

    public void keep(long id, String text) {
        prices.put(id, text);
        offers.put(id, text);
    }

    public void keepForAnHour(long id, String text, Cache<Long, String> unknown) {
        prices.put(id, text, LIFE.toMillis(), TimeUnit.SECONDS); // expect: ttl-unit-mismatch
        offers.put(id, text, LIFE.toMillis(), TimeUnit.SECONDS); // expect: ttl-unit-mismatch
        labels.put(id, text, LIFE.toMillis(), TimeUnit.SECONDS);
        hints.put(id, text, LIFE.toMillis(), TimeUnit.SECONDS);
        unknown.put(id, text, LIFE.toMillis(), TimeUnit.SECONDS);
    }
}
